"""/stats and /top. Private."""
