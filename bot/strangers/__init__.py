"""Find a game. Private."""
