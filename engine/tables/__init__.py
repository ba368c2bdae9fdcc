"""A table's life: lobby, seats, clocks, absence and rematch. No I/O; time and randomness are passed in. Private."""
