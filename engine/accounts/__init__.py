"""What a person has of their own: past games, rivals, and the right to be forgotten. Private."""
