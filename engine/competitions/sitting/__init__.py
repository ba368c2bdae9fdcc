"""What live events and arenas share, as both are played in one sitting: the calendar, check-in and recalls. Private."""
