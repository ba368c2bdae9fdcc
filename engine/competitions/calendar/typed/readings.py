"""The times that a phrase can mean, by the calendar."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta, weekday

from engine.competitions.calendar.recurrence import LAST, time_zone
from engine.competitions.calendar.typed.said import Said, TimeOfDay, TypedDate
from engine.competitions.calendar.when import HORIZON, Delay, LocalTime, When, too_far
from engine.games import Refusal

# A date without a year that went by this recently is a slip, not a plan for next year.
_RECENT = timedelta(days=31)
_DAWN = 5  # the hour until which, for someone who is still up, the next day may not have begun
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


@dataclass(frozen=True, slots=True)
class TypedTime:
    options: tuple[Said, ...]

    @property
    def needs_zone(self) -> bool:
        """Whether the group's time zone must be known to read it."""
        return not all(said.zone or _is_delay(said) for said in self.options)

    def readings(self, now: datetime, zone: str | None) -> list[When]:
        """Every future time that the phrase can mean. If there is none, raises the `Refusal` that says why."""
        found: list[When] = []
        refusals: list[Refusal] = []
        for said in self.options:
            try:
                found += _readings(said, now, zone, refusals)
            except Refusal as refusal:
                refusals.append(refusal)
        if not found:
            raise refusals[-1]
        return list(dict.fromkeys(found))


def _is_delay(said: Said) -> bool:
    return said.delay is not None and replace(said, starting=None) in (Said(said.delay), Said(said.delay, days_ahead=0))


def _conflict() -> Refusal:
    return Refusal("time-conflict")


def _readings(said: Said, now: datetime, group_zone: str | None, refusals: list[Refusal]) -> Iterator[When]:
    if said.delay is not None and _is_delay(said):
        yield Delay(said.delay)
        return
    if said.first_weekday is not None and not said.repeats:
        if said.weekdays:
            raise _conflict()
        said = replace(said, weekdays=(said.first_weekday,))
    if (zone := said.zone or group_zone) is None:
        raise Refusal("zone-needed")
    if said.clock and said == Said(clock=said.clock) and _is_imminent(said.clock, now.astimezone(time_zone(zone))):
        said = Said(clock=said.clock._replace(exact=True))
    for today in _todays(said, now, zone, group_zone):
        try:
            for each in _counted(said, today):
                yield from _readings_on(today, each, now, zone, refusals)
        except Refusal as refusal:
            refusals.append(refusal)


def _todays(said: Said, now: datetime, zone: str, group_zone: str | None) -> Iterable[date]:
    """The days from which words such as "tomorrow" may count."""
    # Around midnight it is one day where they are typed, and another in the zone that they name.
    here = now.astimezone(time_zone(group_zone or zone))
    todays = [now.astimezone(time_zone(zone)).date(), here.date()]
    is_next = said.is_next or ((said.weeks_ahead or said.months_ahead) and (said.weekdays or said.on))
    if here.hour < _DAWN and (is_next or (said.days_ahead or 0) > 0):
        todays.insert(0, here.date() - _DAY)
    return dict.fromkeys(todays)


def _counted(said: Said, today: date) -> list[Said]:
    """Turns "in 2 weeks" or "in a month" into the days that it can mean beside the other words."""
    if said.months_later is not None:
        if said.delay is not None or said.months_ahead is not None:
            raise _conflict()
        if (said.on and said.on.month is None) or (said.nth and not said.repeats):
            return [replace(said, months_later=None, months_ahead=said.months_later)]
        ahead = (today + relativedelta(months=said.months_later) - today).days
    elif said.delay is None:
        return [said]
    elif not said.delay or said.delay % _DAY:
        raise _conflict()
    else:
        ahead = said.delay.days
    is_rough = said.delay is None or not said.delay % _WEEK
    if said.days_ahead is not None and not (is_rough and said.days_ahead >= 0):
        raise _conflict()
    days = [ahead + (said.days_ahead or 0)]
    if is_rough and said.weekdays and not said.repeats and said.days_ahead is None:
        own = (today + ahead * _DAY).weekday()
        later = (said.weekdays[0] - own) % 7
        # On a Friday, "Monday in 2 weeks" is to some that week's Monday, and to others the first after two weeks.
        is_unclear = later if said.delay is None else said.weekdays[0] < own
        days = [ahead + later - 7, ahead + later] if is_unclear else [ahead + later]
    return [replace(said, delay=None, months_later=None, days_ahead=each) for each in days]


def _readings_on(today: date, said: Said, now: datetime, zone: str, refusals: list[Refusal]) -> Iterator[When]:
    for shift, clock in _clocks(said):
        for days in _repeats(said, today, shift) if said.repeats else _single_days(said, today, shift):
            tries = [replace(each, clock=clock, zone=said.zone) for each in days]
            try:
                yield _first_to_come(tries, now, zone, _last_hour(said))
            except Refusal as refusal:
                refusals.append(refusal)


def _last_hour(said: Said) -> int:
    """The hour with which the part of the day that is named ends. That of a night lies in the next day."""
    last = min((max(part.hours) for part in said.day_parts or ()), default=23)
    return 23 if last == 24 else last


def _is_imminent(clock: TimeOfDay, now: datetime) -> bool:
    """Whether a time such as 10:30 is within the next hour. At 10:20, nobody means 22:30 by it."""
    return clock.hour >= 10 and 0 <= (clock.hour - now.hour) * 60 + clock.minute - now.minute <= 60


def _first_to_come(tries: list[LocalTime], now: datetime, zone: str, last_hour: int) -> LocalTime:
    local = now.astimezone(time_zone(zone))
    today = local.date()
    for when in tries:
        try:
            if when.day and when.day - today > HORIZON:
                raise too_far()
            if when.day and when.day < today and (when.missing or when.period):
                raise Refusal("date-past", date=when.day.isoformat())
            # In its last hour, "Sunday morning" is next week's already, while "this morning" can only be today's.
            is_over = local.hour > last_hour if when is tries[-1] else local.hour >= last_hour
            if is_over and when.day == today and when.clock is None and not when.period:
                raise Refusal("time-past", date=today.isoformat(), time=f"{last_hour:02}:00")
            if not when.missing:
                when.resolve(now, zone)
        except Refusal as refusal:
            if when is tries[-1] or refusal.reason not in ("time-past", "date-past"):
                raise
        else:
            break
    return when


def _clocks(said: Said) -> list[tuple[int, time | None]]:
    """Each time of day that may be meant, with the days by which it lies after the day that is named."""
    parts = said.day_parts or ()
    if said.clock is None:
        if any(part.needs_clock for part in parts):
            raise Refusal("time-missing")
        return [(0, None)]
    hour, minute, exact = said.clock
    if not parts:
        hours = [hour] if exact or said.is_iso or hour == 12 else [hour, hour + 12]
    else:
        step = 12 if 1 <= hour <= 12 else 24
        last = 30 if any(part.is_night for part in parts) else 24
        hours = [each for each in range(hour % step - 24, last, step) if all(each in part.hours for part in parts)]
    if not hours:
        raise Refusal("time-mismatch", time=f"{hour}:{minute:02}")
    if (hours, minute) == ([0], 0) and not said.is_iso and all(24 in part.hours for part in parts):
        hours = [0, 24]  # a day has a midnight at either end
    return [(each // 24, time(each % 24, minute)) for each in hours]


def _single_days(said: Said, today: date, shift: int) -> list[list[LocalTime]]:
    """The days of a start that does not repeat: a list for each reading, whose first future entry is the one meant."""
    if readings := _named_days(said, today, shift):
        return [[LocalTime(day=day + shift * _DAY) for day in days] for days in readings]
    if near := _named_stretch(said, today):
        if shift:
            raise _conflict()
        return [[LocalTime(near=near)]]
    return [[LocalTime()] if said.clock is None else [LocalTime(day=today), LocalTime(day=today + _DAY)]]


def _named_stretch(said: Said, today: date) -> date | None:
    """The first day of a week or a month that is named."""
    if sum(each is not None for each in (said.weeks_ahead, said.months_ahead, said.month)) > 1:
        raise _conflict()
    if said.weeks_ahead is not None:
        return today + said.weeks_ahead * _WEEK - today.weekday() * _DAY
    months = said.months_ahead if said.month is None else (said.month - today.month) % 12
    return None if months is None else today + relativedelta(months=months, day=1)


def _named_days(said: Said, today: date, shift: int = 0) -> list[list[date]]:
    """The dates that the words can name, a list for each reading. All else said of a day must agree with it."""
    stretch = _named_stretch(said, today)
    start = stretch or today - max(shift, 0) * _DAY
    if said.on is not None:
        days = _dates(said.on, start)
    elif said.days_ahead is not None:
        days = [today + said.days_ahead * _DAY]
    elif said.nth is not None:
        nth = weekday(said.weekdays[0], said.nth) if said.weekdays else None
        days = [start + relativedelta(months=n, day=31 if said.nth == LAST else 1, weekday=nth) for n in (0, 1)]
    elif said.weekdays:
        coming = start + relativedelta(weekday=said.weekdays[0])
        if said.is_next and stretch is None:
            return [[day] for day in _next(said.weekdays[0], today)]
        if stretch and said.weeks_ahead is None:
            return [[day] for week in range(5) if (day := coming + week * _WEEK).month == coming.month]
        days = [coming, coming + _WEEK]
    else:
        return []
    end = stretch and stretch + (relativedelta(months=1) if said.weeks_ahead is None else relativedelta(weeks=1))
    days = [
        day
        for day in days
        if day.weekday() in (said.weekdays or range(7))
        and said.days_ahead in (None, (day - today).days)
        and (stretch is None or end is None or stretch <= day < end)
    ]
    if not days or (said.on and said.nth):
        raise _conflict()
    return [days]


def _next(day: int, today: date) -> list[date]:
    """The dates that "next Saturday" can mean: to some the first to come, and to others next week's."""
    coming = today + relativedelta(days=1, weekday=day)
    return [coming, coming + _WEEK] if day > today.weekday() or coming == today + _DAY else [coming]


def _dates(on: TypedDate, start: date) -> list[date]:
    if not on.exists:
        raise Refusal("date-impossible", date=".".join(f"{part:02}" for part in on[:3] if part is not None))
    if on.month is None:
        months = (start + relativedelta(months=ahead) for ahead in range(3))
        return [day for month in months if (day := on.in_month(month.year, month.month)) and day >= start][:2]
    years = range(start.year - 1, start.year + 9) if on.year is None else [on.year]
    days = [day for year in years if (day := on.in_month(year, on.month))]
    if days[-1] < start - HORIZON:
        raise Refusal("date-past", date=days[-1].isoformat())
    if days[0] > start + HORIZON:
        raise too_far()
    return [day for day in days if day >= (start if on.is_guess else start - _RECENT)][:1] or days


def _repeats(said: Said, today: date, shift: int) -> list[list[LocalTime]]:
    if said.on and said.on.month is None and said.period in (None, "monthly") and not (said.weekdays or said.nth):
        _dates(said.on, today)
        said = replace(said, on=None, nth=said.on.day)
    return [[when] for first in _first_days(said, today) for when in _repeats_from(first, said, shift)]


def _repeats_from(first: date | None, said: Said, shift: int) -> list[LocalTime]:
    weekdays, number = said.weekdays or (), said.nth
    period = said.period or ("monthly" if number else "weekly" if weekdays else None)
    if period is None:
        raise Refusal("weekday-missing")
    if period == "daily" and weekdays and said.interval == 1 and len(weekdays) > 1:
        period = "weekly"  # "every day, Monday to Friday"
    if (period == "daily" and weekdays) or (period != "monthly" and number):
        raise _conflict()
    if period == "monthly" and (shift or len(weekdays) > 1):
        raise Refusal("repeat-unclear")
    if period == "weekly" and first and not weekdays and not said.weeks_ahead:
        weekdays = (first.weekday(),)
    weekdays = tuple(sorted((day + shift) % 7 for day in weekdays))
    when = LocalTime(
        day=first and first + shift * _DAY, period=period, interval=said.interval or 1, weekdays=weekdays, number=number
    )
    if period == "monthly" and weekdays and number is None:
        return [replace(when, number=nth) for nth in (1, 2, 3, 4, LAST)]
    return [when]


def _first_days(said: Said, today: date) -> list[date | None]:
    """Where a repeat may begin, or None if that is not said."""
    weekdays = None if said.first_weekday is None else (said.first_weekday,)
    firsts = [days[0] for days in _named_days(replace(said, weekdays=weekdays, nth=None), today)]
    if not firsts and (stretch := _named_stretch(said, today)):
        firsts = [max(stretch, today)]
    if (firsts and not said.starting) or (said.is_next and weekdays is None):
        raise _conflict()
    return [*firsts] or [None]
