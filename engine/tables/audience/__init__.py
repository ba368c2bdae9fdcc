"""Who looks at a table, where, and which phone sounds. No I/O. Private."""
