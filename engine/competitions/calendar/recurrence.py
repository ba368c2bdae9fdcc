"""When a tournament takes place: once, or by a rule of the calendar and the clocks of a time zone.

Instants come in with any time zone and go out in UTC.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from itertools import islice, takewhile
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from dateutil import rrule
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from engine.games import Refusal

LAST = -1  # as a day of the month, or as the count of a weekday in it
SHORTEST_MONTH = 28
_STARTS_COMPARED = 14

Weekday = Annotated[int, Field(ge=0, le=6)]  # Monday is 0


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

    def is_like(self, other: "_Recurrence", now: datetime) -> bool:
        """Whether both have the same starts from now on, though they may have begun on different days."""
        mine, theirs = (list(islice(each.occurrences(now), _STARTS_COMPARED)) for each in (self, other))
        return mine == theirs if mine else self == other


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
    interval: int = Field(default=1, ge=1)  # 2 is every other day, week or month
    since: date | None = None  # no start is earlier, and intervals are counted from it

    def _days(self, first: date) -> rrule.rrule:
        raise NotImplementedError

    def occurrences(self, after: datetime) -> Iterator[datetime]:
        zone = time_zone(self.zone)
        today = after.astimezone(zone).date()
        # The rule gives only the days, as it knows nothing of times that are skipped or doubled.
        for midnight in self._days(self.since or today).xafter(datetime.combine(today, time()), inc=True):
            day = midnight.date()
            starts = [start for start in _readings(day, self.clock, zone) if start.astimezone(zone).date() == day]
            if starts and starts[0] > after:
                yield starts[0]


class Daily(_Repeating):
    kind: Literal["daily"] = "daily"

    def _days(self, first: date) -> rrule.rrule:
        return rrule.rrule(rrule.DAILY, first, self.interval)


class Weekly(_Repeating):
    kind: Literal["weekly"] = "weekly"
    weekday: Weekday
    also: tuple[Weekday, ...] = ()  # further days of the same week

    @property
    def weekdays(self) -> tuple[int, ...]:
        return (self.weekday, *self.also)

    def _days(self, first: date) -> rrule.rrule:
        return rrule.rrule(rrule.WEEKLY, first, self.interval, rrule.MO, byweekday=self.weekdays)


class Monthly(_Repeating):
    """On a date, or with `weekday` on the first, second or last such day. A month without the date uses its last."""

    kind: Literal["monthly"] = "monthly"
    number: Annotated[int, Field(ge=1, le=31)] | Literal[-1]
    weekday: Weekday | None = None

    def _days(self, first: date) -> rrule.rrule:
        if self.weekday is not None:
            return rrule.rrule(rrule.MONTHLY, first, self.interval, byweekday=rrule.weekday(self.weekday, self.number))
        dates = range(min(self.number, SHORTEST_MONTH), self.number + 1)
        return rrule.rrule(rrule.MONTHLY, first, self.interval, bymonthday=dates, bysetpos=LAST)


Repeating = Daily | Weekly | Monthly
Recurrence = Annotated[Once | Repeating, Field(discriminator="kind")]
