"""A time as a person gives it, typed or by buttons, and what it means at a given moment in a given zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from engine.competitions.calendar import recurrence
from engine.games import Refusal

HORIZON = timedelta(days=366)

Period = Literal["daily", "weekly", "monthly"]


def too_far() -> Refusal:
    return Refusal("time-too-far", days=HORIZON.days)


@dataclass(frozen=True, slots=True)
class Delay:
    """A start that is given as a length of time from now."""

    length: timedelta

    def resolve(self, now: datetime, zone: str | None = None) -> recurrence.Recurrence:
        return recurrence.Once(at=now.astimezone(UTC) + self.length)


@dataclass(frozen=True, slots=True)
class LocalTime:
    """A day or a repeat, and a time of day. Parts may still be missing."""

    clock: time | None = None
    day: date | None = None  # a repeat begins no earlier
    near: date | None = None  # where to look for the day, if only its week or month is known
    period: Period | None = None
    interval: int = 1
    weekdays: tuple[int, ...] = ()  # of a repeat. Monday is 0
    number: int | None = None  # of a monthly repeat: the date, or which of the month's such weekdays
    zone: str | None = None  # if it is not the group's

    @property
    def missing(self) -> str | None:
        """The wizard's step that asks for the first missing part."""
        if self.period is None and self.day is None:
            return "date" if self.near else "days"
        if self.period == "weekly" and not self.weekdays:
            return "weekday" if self.interval == 1 else "date"
        if self.period == "monthly" and self.number is None:
            return "monthly" if self.day else "date"
        return "hour" if self.clock is None else None

    def resolve(self, now: datetime, zone: str | None = None) -> recurrence.Recurrence:
        if self.missing or self.clock is None:
            raise Refusal("time-missing")
        if (zone := self.zone or zone) is None:
            raise Refusal("zone-needed")
        local = recurrence.time_zone(zone)
        if self.period is None and self.day is not None:
            return recurrence.Once(at=_start(self.day, self.clock, now.astimezone(UTC), local))
        rule = self._rule(zone, self.clock)
        if self.day is None and self.interval == 1:
            return rule
        # Intervals count from the first start that is still to come.
        first = next(rule.model_copy(update={"since": self.day}).occurrences(now))
        if first - now > HORIZON:
            raise too_far()
        return rule.model_copy(update={"since": first.astimezone(local).date(), "interval": self.interval})

    def _rule(self, zone: str, clock: time) -> recurrence.Repeating:
        if self.period == "weekly":
            return recurrence.Weekly(zone=zone, clock=clock, weekday=self.weekdays[0], also=self.weekdays[1:])
        if self.number is not None:
            return recurrence.Monthly(
                zone=zone, clock=clock, number=self.number, weekday=next(iter(self.weekdays), None)
            )
        return recurrence.Daily(zone=zone, clock=clock)


def _start(day: date, clock: time, now: datetime, zone: ZoneInfo) -> datetime:
    """The instant at which a zone shows this day and time. Refuses one that is past, skipped or too far off."""
    local_now = now.astimezone(zone).replace(tzinfo=None)
    if day - local_now.date() > HORIZON:
        raise too_far()
    starts = recurrence.instants_at(day, clock, zone)
    if not starts and datetime.combine(day, clock) > local_now:
        raise Refusal("time-skipped", date=day.isoformat(), time=f"{clock:%H:%M}", zone=zone.key)
    for start in starts:
        # The minute that is running has not passed yet.
        if now - start < timedelta(minutes=1):
            return max(start, now)
    raise Refusal("time-past", date=day.isoformat(), time=f"{clock:%H:%M}")


When = Delay | LocalTime
