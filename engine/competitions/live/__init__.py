"""A live event: announcement, check-in, and rounds that follow each other. Private."""
