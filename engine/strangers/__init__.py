"""Finding a game with a stranger. Private."""
