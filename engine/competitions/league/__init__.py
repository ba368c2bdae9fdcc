"""A league: a round-robin by correspondence, with all its games played at once. Private."""
