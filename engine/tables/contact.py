"""Clocks run only while players can be heard."""

from typing import NamedTuple, Self

GAP_SECONDS = 5.0
OUTAGE_SECONDS = 300.0
# What a gap that is no outage guarantees. Restarting a day-long clock at every hiccup could keep it going for ever.
_AFTER_GAP_SECONDS = 900.0
_RECHECK_SECONDS = 0.25


class Contact(NamedTuple):
    """The bot has been in touch with Telegram without a gap from `since`, and has applied every tap up to `last`."""

    since: float
    last: float
    outage_ended: float = 0
    began: float = 0  # when this record was first made, as it is again after a restore

    def after_gap(self, now: float, last: float) -> Self:
        return type(self)(now, last, now if now - self.last > OUTAGE_SECONDS else self.outage_ended, self.began or now)

    def held_until(self, moment: float) -> Self:
        """As if an outage lasted until then."""
        return self._replace(outage_ended=max(self.outage_ended, moment))

    def end_of(self, start: float, length: float) -> float:
        return max(max(start, self.outage_ended) + length, self.since + min(length, _AFTER_GAP_SECONDS))

    def has_run_out(self, start: float, length: float) -> bool:
        """A tap made in time always counts, however late it reaches us."""
        return self.last >= self.end_of(start, length)

    def next_check(self, start: float, length: float, now: float) -> float:
        """When to ask `has_run_out` again."""
        end = self.end_of(start, length)
        if end > now:
            return end
        # After a gap the clock will start anew, so there is no hurry.
        return now + (min(length, _AFTER_GAP_SECONDS) / 2 if now - self.last > GAP_SECONDS else _RECHECK_SECONDS)
