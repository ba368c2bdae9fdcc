"""State in, text and keyboard out. No I/O."""
