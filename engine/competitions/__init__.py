"""What all competitions share: the roster, schedules, standings, seasons and the archive. Private."""
