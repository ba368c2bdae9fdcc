"""A time as a person gives it, typed or by buttons, and what it means at a given moment in a given zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from engine.games import Refusal
from engine.tournaments.recurrence import Daily, Once, Recurrence, Weekly, instants_at, time_zone

HORIZON = timedelta(days=366)
# A date without a year that went by this recently is a slip, not a plan for next year.
_RECENT = timedelta(days=31)


class TypedDate(NamedTuple):
    day: int
    month: int
    year: int | None = None

    def in_year(self, year: int) -> date | None:
        try:
            return date(year, self.month, self.day)
        except (ValueError, OverflowError):
            return None

    @property
    def exists(self) -> bool:
        return self.in_year(2000 if self.year is None else self.year) is not None  # 2000 had a 29 February


def too_far() -> Refusal:
    return Refusal("time-too-far", days=HORIZON.days)


@dataclass(frozen=True, slots=True)
class Delay:
    """So long from now."""

    length: timedelta
    needs_zone = False

    def resolve(self, now: datetime, zone: str | None = None) -> Recurrence:
        return Once(at=now.astimezone(UTC) + self.length)


@dataclass(frozen=True, slots=True)
class LocalTime:
    """A time of day, on a day that may be named. If none is, it is the next time the clocks show it."""

    clock: time
    weekday: int | None = None  # Monday is 0
    days_ahead: int | None = None
    on: TypedDate | None = None
    repeats: bool = False  # weekly if there is a weekday, and otherwise daily
    needs_zone = True

    def resolve(self, now: datetime, zone: str | None = None) -> Recurrence:
        if zone is None:
            raise Refusal("zone-needed")
        local = time_zone(zone)
        if not self.repeats:
            return Once(at=self._first_start(now.astimezone(UTC), local))
        if self.weekday is None:
            return Daily(zone=zone, clock=self.clock)
        return Weekly(zone=zone, clock=self.clock, weekday=self.weekday)

    def _first_start(self, now: datetime, zone: ZoneInfo) -> datetime:
        local_now = now.astimezone(zone).replace(tzinfo=None)
        days = self._days(local_now.date())
        clock = f"{self.clock:%H:%M}"
        for day in days:
            if day - local_now.date() > HORIZON:
                raise too_far()
            if self.weekday not in (None, day.weekday()):
                raise Refusal("time-conflict")
            if day < local_now.date():
                continue
            starts = instants_at(day, self.clock, zone)
            if not starts and datetime.combine(day, self.clock) > local_now:
                raise Refusal("time-skipped", date=day.isoformat(), time=clock, zone=zone.key)
            for start in starts:
                # The minute that is running has not passed yet.
                if now - start < timedelta(minutes=1):
                    return max(start, now)
        raise Refusal("time-past", date=days[0].isoformat(), time=clock)

    def _days(self, today: date) -> list[date]:
        """The days that may be meant, the likeliest first."""
        if self.on is not None:
            years = range(today.year - 1, today.year + 9) if self.on.year is None else [self.on.year]
            dates = [day for year in years if (day := self.on.in_year(year))]
            return [day for day in dates if day >= today - _RECENT][:1] or dates
        if self.days_ahead is not None:
            return [today + timedelta(days=self.days_ahead)]
        week = (today + timedelta(days=ahead) for ahead in range(8))
        return [day for day in week if self.weekday in (None, day.weekday())]


When = Delay | LocalTime
