"""Each person's stats and rating, and a group's ranking. Private."""
