"""A tournament's screens. No I/O. Private."""
