"""A function for each command and button."""
