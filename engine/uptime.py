"""The time in which players can be heard. Clocks run only then.

After a gap, which includes every start of the bot, a clock of up to 15 minutes restarts in full. A longer one gets at
least 15 minutes more, and restarts in full after an outage or a restore.
"""

from typing import NamedTuple, Self

SHORT_POLL_SECONDS = 1
POLL_SECONDS = 3  # Telegram holds a shorter poll this long anyway, if it soon repeats an offset
SLOW_REPLY_SECONDS = 4
# A poll that brings updates vouches only for the moment when it was sent, and a short one follows it.
GAP_SECONDS = POLL_SECONDS + SHORT_POLL_SECONDS + SLOW_REPLY_SECONDS
OUTAGE_SECONDS = 300.0
# The least time left on a slow clock after a short gap. Restarting it in full could keep it going for ever.
_AFTER_GAP_SECONDS = 900.0
_RECHECK_SECONDS = 0.25


class Uptime(NamedTuple):
    """The bot has been in touch with Telegram without a gap from `since`, and has applied every tap up to `last`."""

    since: float
    last: float
    outage_ended: float = 0
    began: float = 0  # when this record was first made, as it is again after a restore
    stepped_at: float = 0  # when the time last went back, which makes the age of earlier moments unknown

    @classmethod
    def read(cls, stored: bytes | None) -> Self:
        return cls(*map(float, stored.split())) if stored else cls(0, 0)

    def written(self) -> str:
        return " ".join(map(str, self))

    def after_gap(self, now: float, last: float) -> Self:
        outage_ended = now if now - self.last > OUTAGE_SECONDS else self.outage_ended
        return self._replace(since=now, last=last, outage_ended=outage_ended, began=self.began or now)

    def after_step(self, now: float) -> Self:
        """The record after the time has gone back. That counts as a gap, and nothing is left in the future."""
        return type(self)(*(min(moment, now - 2 * GAP_SECONDS) for moment in self))._replace(stepped_at=now)

    def is_fresh(self, now: float) -> bool:
        return now - self.last <= GAP_SECONDS

    def end_of(self, start: float, length: float) -> float:
        return max(max(start, self.outage_ended) + length, self.since + min(length, _AFTER_GAP_SECONDS))

    def has_run_out(self, start: float, length: float) -> bool:
        """Whether every tap up to a clock's end has been applied, so that one made in time always counts."""
        return self.last >= self.end_of(start, length)

    def next_check(self, start: float, length: float, now: float) -> float:
        """When to ask `has_run_out` again."""
        end = self.end_of(start, length)
        if end > now:
            return end
        # After a gap the clock will start anew, so there is no hurry.
        return now + (min(length, _AFTER_GAP_SECONDS) / 2 if not self.is_fresh(now) else _RECHECK_SECONDS)
