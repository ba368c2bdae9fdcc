"""Each person's stats, rating and progress, and a group's ranking. Private."""
