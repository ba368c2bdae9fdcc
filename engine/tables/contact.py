"""Clocks run only while players can be heard."""

from typing import NamedTuple

GAP_SECONDS = 5.0
_RECHECK_SECONDS = 0.25


class Contact(NamedTuple):
    """The bot has been in touch with Telegram without a gap from `since`, and has applied every tap up to `last`."""

    since: float
    last: float

    def has_run_out(self, start: float, length: float) -> bool:
        """A gap restarts a clock in full, and a tap made in time always counts, however late it reaches us."""
        return self.last >= max(start, self.since) + length

    def next_check(self, start: float, length: float, now: float) -> float:
        """When to ask `has_run_out` again."""
        end = max(start, self.since) + length
        if end > now:
            return end
        # After a gap the clock will start anew, so there is no hurry.
        return now + (length / 2 if now - self.last > GAP_SECONDS else _RECHECK_SECONDS)
