"""/admin. Private."""
