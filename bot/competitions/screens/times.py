"""When a competition starts and how it repeats, as its screens write it."""

import html
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.lists import format_list

from bot.competitions.screens.wording import ChatLocale, heading
from bot.competitions.screens.zones import city
from bot.locales import Texts
from bot.screens.parts import lines
from bot.screens.wording import duration, local_time, written_date
from engine.competitions.calendar.recurrence import LAST, SHORTEST_MONTH, Monthly, Once, Repeating, Weekly
from engine.competitions.calendar.when import LocalTime
from engine.competitions.model import Competition

NEXT_YEAR_DAYS = 180  # further off than this, a date comes with its year
_NAMED_SETS = {(0, 1, 2, 3, 4): "repeat-working-days", (5, 6): "repeat-weekends"}


def moment(competition: Competition, at: float, locale: ChatLocale) -> str:
    """A start by the clocks of the schedule, how far off it is, and the same by each reader's own clock."""
    t = locale.t
    ahead = local_time(at, t("event-in", time=span(at - locale.now, t)), "r")
    own = t("event-your-time", time=local_time(at)) if _zone(competition, locale) else None
    return " · ".join(filter(None, [written_time(competition, at, locale), ahead, own]))


def _zone(competition: Competition, locale: ChatLocale) -> str | None:
    recurrence = competition.plan.recurrence
    return locale.zone if isinstance(recurrence, Once) else recurrence.zone


def written_time(competition: Competition, at: float, locale: ChatLocale) -> str:
    """A date and time in the schedule's zone or, if it has none, in each reader's own."""
    t, zone = locale.t, _zone(competition, locale)
    if zone is None:
        return local_time(at, style="wDt")
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    day = written_date(local.date(), t, "weekday", year=at - locale.now > NEXT_YEAR_DAYS * 86400)
    return f"{day}, {local:%H:%M} ({html.escape(city(zone, t.locale), quote=False)})"


def timetable(competition: Competition, locale: ChatLocale) -> str:
    """When it starts, and how it repeats."""
    t, recurrence = locale.t, competition.plan.recurrence
    start = (
        t("event-is-halted" if competition.is_halted else "event-under-way")
        if competition.has_started
        else f"🗓 {moment(competition, competition.starts_at, locale)}"
    )
    if isinstance(recurrence, Once):
        return start
    return lines(start, repeat_line(recurrence, t))


def dated_heading(competition: Competition, locale: ChatLocale) -> str:
    return lines(heading(competition, locale), timetable(competition, locale))


def span(seconds: float, t: Texts) -> str:
    """A length of time, no finer than people plan by."""
    minutes = round(seconds / 60)
    if seconds < 60:
        return duration(seconds, t)
    if minutes >= 48 * 60:
        return t("event-days", count=round(minutes / (24 * 60)))
    return " ".join(duration(60 * part, t) for part in (minutes - minutes % 60, minutes % 60) if part)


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
