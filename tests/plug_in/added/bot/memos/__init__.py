"""/memo."""
