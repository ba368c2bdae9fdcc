"""When a tournament takes place: once, or daily or weekly by the clocks of a time zone.

Instants come in with any time zone and go out in UTC.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, takewhile
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from engine.games import Refusal


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Refusal("zone-unknown", zone=name) from None


def instants_at(day: date, clock: time, zone: ZoneInfo) -> list[datetime]:
    """When a zone's clocks show this time: never if they skip it, and twice if they go back over it."""
    first, second = _readings(day, clock, zone)
    return [] if first > second else sorted({first, second})


def _readings(day: date, clock: time, zone: ZoneInfo) -> list[datetime]:
    """A local time read by the offset before a clock change, and by the one after. On most days they agree."""
    return [datetime.combine(day, clock.replace(fold=fold), zone).astimezone(UTC) for fold in (0, 1)]


class _Recurrence(BaseModel):
    model_config = ConfigDict(frozen=True)

    def occurrences(self, after: datetime) -> Iterator[datetime]:
        """Every start later than `after`, in order."""
        raise NotImplementedError

    def next_after(self, instant: datetime) -> datetime | None:
        return next(self.occurrences(instant), None)

    def missed(self, after: datetime, until: datetime) -> int:
        """How many starts lie later than `after` and no later than `until`."""
        return sum(1 for _ in takewhile(lambda start: start <= until, self.occurrences(after)))


class Once(_Recurrence):
    kind: Literal["once"] = "once"
    at: Annotated[AwareDatetime, AfterValidator(lambda at: at.astimezone(UTC))]

    def occurrences(self, after: datetime) -> Iterator[datetime]:
        if self.at > after:
            yield self.at


class _Repeating(_Recurrence):
    """Starts exactly once on each of its days, whatever the clocks do.

    A doubled time counts the first time round. A skipped time moves on with the clocks (02:30 becomes 03:30), or back
    if that would cross midnight.
    """

    zone: Annotated[str, AfterValidator(lambda name: time_zone(name).key)]
    clock: time

    def _falls_on(self, day: date) -> bool:
        return True

    def occurrences(self, after: datetime) -> Iterator[datetime]:
        zone = time_zone(self.zone)
        days = (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in count())
        for day in filter(self._falls_on, days):
            starts = [start for start in _readings(day, self.clock, zone) if start.astimezone(zone).date() == day]
            if starts and starts[0] > after:
                yield starts[0]


class Daily(_Repeating):
    kind: Literal["daily"] = "daily"


class Weekly(_Repeating):
    kind: Literal["weekly"] = "weekly"
    weekday: int = Field(ge=0, le=6)  # Monday is 0

    def _falls_on(self, day: date) -> bool:
        return day.weekday() == self.weekday


Recurrence = Annotated[Once | Daily | Weekly, Field(discriminator="kind")]
