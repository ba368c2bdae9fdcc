"""What the words of a phrase say, before the calendar is consulted."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from datetime import date, timedelta
from typing import NamedTuple

from engine.competitions.calendar.vocabulary import DayPart
from engine.competitions.calendar.when import Period
from engine.games import Refusal


class TimeOfDay(NamedTuple):
    hour: int
    minute: int = 0
    exact: bool = False  # written as only a 24-hour clock would, like 08:30


class TypedDate(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None
    is_guess: bool = False  # the figures have another reading, so a day just gone is offered for next year

    def in_month(self, year: int, month: int) -> date | None:
        try:
            return date(year, month, self.day)
        except ValueError:
            return None

    @property
    def exists(self) -> bool:
        year = 2000 if self.year is None else self.year  # 2000 had a 29 February
        return self.in_month(year, 1 if self.month is None else self.month) is not None


@dataclass(frozen=True, slots=True)
class Said:
    """One way to read some words. What they leave unsaid is None."""

    delay: timedelta | None = None
    clock: TimeOfDay | None = None
    day_parts: tuple[DayPart, ...] | None = None
    on: TypedDate | None = None
    is_iso: bool | None = None  # whoever writes 2027-01-15 uses a 24-hour clock
    days_ahead: int | None = None
    weeks_ahead: int | None = None
    months_ahead: int | None = None
    months_later: int | None = None  # than today, where `months_ahead` names a whole month
    month: int | None = None  # named without a date
    weekdays: tuple[int, ...] | None = None
    is_next: bool | None = None
    nth: int | None = None  # of the weekday in its month, or with no weekday, of the day
    repeats: bool | None = None
    period: Period | None = None
    interval: int | None = None
    starting: bool | None = None  # the day that is named begins a repeat
    first_weekday: int | None = None  # as in "starting Monday", which is not one of `weekdays`
    zone: str | None = None

    def joined(self, other: "Said") -> "Said | None":
        """What this and `other` say together, or None if they disagree."""
        added = {field.name: value for field in fields(self) if (value := getattr(other, field.name)) is not None}
        agree = all(getattr(self, name) in (None, value) for name, value in added.items())
        return replace(self, **added) if agree else None


Options = list[Said]  # the ways to read the same words


def combined(parts: Iterable[Options]) -> Options:
    """Every way to take one option of each part without a contradiction."""
    whole = [Said()]
    for options in parts:
        whole = list(dict.fromkeys(both for one in whole for other in options if (both := one.joined(other))))
    if not whole:
        raise Refusal("time-conflict")
    if len(whole) == 1 and (on := whole[0].on):
        return [replace(whole[0], on=on._replace(is_guess=False))]
    return whole
