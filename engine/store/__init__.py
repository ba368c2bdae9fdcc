"""Redis: every key, script and format version. Private."""
