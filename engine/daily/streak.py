"""A streak of days, for a person whose time zone is not known. No I/O.

It is counted in every zone at once, and the longest count stands. So whoever plays on each of their own days keeps it.
"""

from typing import NamedTuple

from pydantic import BaseModel

from engine.clock import DAY_SECONDS, day_of

_ZONES = range(0, DAY_SECONDS, 1800)  # as seconds ahead of UTC
_SAME_DAY_SECONDS = 12 * 3600 + 1800  # from 9 in the morning to 9 at night is likelier one day than two
_SITTING_SECONDS = 6 * 3600  # nobody sleeps between games that are closer
_OPEN_SECONDS = 2 * DAY_SECONDS  # a game that began this long ago may yet be finished, and fill a gap


class Run(NamedTuple):
    """Days in a row in one zone."""

    since: int  # the time of the first game
    days: int

    def days_passed(self, at: int) -> int:
        """A bound on `days`, as any two games have a midnight between them in some zone."""
        return 1 + (at - self.since + DAY_SECONDS - _SAME_DAY_SECONDS) // DAY_SECONDS


class Streak(BaseModel):
    """Times are those at which games began. Older ones are kept only as the runs that they have made."""

    runs: list[Run] = []  # by zone
    last: int = 0  # the time of the last game in `runs`
    later: list[int] = []  # the times of the games after that, in order

    def add(self, began_at: float, now: float) -> None:
        self.later = sorted([*self.later, int(began_at)])
        while self.later and self.later[0] < now - _OPEN_SECONDS:
            at = self.later.pop(0)
            self.runs, self.last = _extended(self.runs, self.last, at), at

    def days(self, now: float) -> int:
        """Its length. It stands until a whole day has been missed."""
        runs, last = self.runs, self.last
        for at in self.later:
            runs, last = _extended(runs, last, at), at
        alive = (run for zone, run in zip(_ZONES, runs, strict=False) if day_of(now + zone) <= day_of(last + zone) + 1)
        return max((min(run.days, run.days_passed(last)) for run in alive), default=0)


def _extended(runs: list[Run], last: int, at: int) -> list[Run]:
    """The runs after a game at `at`, where the one before was at `last`."""
    extended = [Run(at, 1)] * len(_ZONES)
    for number, (zone, run) in enumerate(zip(_ZONES, runs, strict=False)):
        if (step := day_of(at + zone) - day_of(last + zone)) <= 1:
            is_same_sitting = at - last < _SITTING_SECONDS and run.days >= run.days_passed(at)
            extended[number] = Run(run.since, run.days + (step == 1 and not is_same_sitting))
    return extended
