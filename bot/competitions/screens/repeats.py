"""How a repeat is worded."""

from babel.lists import format_list

from bot.locales import Texts
from engine.competitions.calendar.recurrence import LAST, SHORTEST_MONTH, Monthly, Repeating, Weekly
from engine.competitions.calendar.when import LocalTime

_NAMED_SETS = {(0, 1, 2, 3, 4): "repeat-working-days", (5, 6): "repeat-weekends"}


def repeat_line(rule: Repeating, t: Texts) -> str:
    weekdays: tuple[int, ...] = ()
    number = rule.number if isinstance(rule, Monthly) else None
    if isinstance(rule, Weekly):
        weekdays = rule.weekdays
    elif isinstance(rule, Monthly) and rule.weekday is not None:
        weekdays = (rule.weekday,)
    days = repeat_words(LocalTime(period=rule.kind, interval=rule.interval, weekdays=weekdays, number=number), t)
    line = t("repeat-at", days=days, time=f"{rule.clock:%H:%M}")
    return t("repeat-or-last-day", repeat=line) if (number or 0) > SHORTEST_MONTH else line


def repeat_words(when: LocalTime, t: Texts) -> str:
    """Words as much of a repeat as is known, without the time of day."""
    period, weekdays = t(f"repeat-{when.period}", count=when.interval), when.weekdays
    if when.number is not None:
        return t("repeat-on", period=period, days=day_of_month(when, t))
    if not weekdays:
        return period
    names = format_list([t("repeat-weekday", day=f"day{day}") for day in weekdays], locale=t.locale)
    if when.interval > 1:
        return t("repeat-on-weekdays", period=period, days=names)
    if len(weekdays) == 7:
        return t("repeat-daily", count=1)
    return t(_NAMED_SETS[weekdays]) if weekdays in _NAMED_SETS else t("repeat-every-weekday", days=names)


def day_of_month(when: LocalTime, t: Texts) -> str:
    assert when.number is not None
    if when.weekdays:
        return t(
            "repeat-nth-weekday", nth="last" if when.number == LAST else f"n{when.number}", day=f"day{when.weekdays[0]}"
        )
    if when.number == LAST:
        return t("repeat-last-day")
    suffix = "th" if 11 <= when.number <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(when.number % 10, "th")
    return t("repeat-date", day=f"{when.number}{suffix}" if t.language == "en" else when.number)
