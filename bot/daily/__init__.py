"""/daily. Private."""
