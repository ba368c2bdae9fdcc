"""A league's commands and buttons."""
