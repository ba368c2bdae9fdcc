"""A tournament's names, times, points and buttons, as all its screens write them."""

import html
import math
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.buttons import EventButton, EventOption, EventVerb, OptionVerb
from bot.games import game_title
from bot.locales import Texts
from bot.screens.names import plain_name
from bot.screens.parts import Button, Style, button, lines
from bot.screens.tournaments.repeats import repeat_line
from bot.screens.wording import duration, html_name, linked, local_time, names_in_order
from bot.screens.zones import city
from engine.tournaments.event import LONGEST_NAME, Event
from engine.tournaments.recurrence import Once
from engine.tournaments.schedules import schedule, smallest_field

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNFOLDED_LINES = 10
_SAMPLE_FIELD = 4  # stands in for a field that has yet to gather
_NEXT_YEAR_DAYS = 180  # further off than this, a date comes with its year


@dataclass(frozen=True, slots=True)
class Setting:
    """Where and when a screen is read."""

    t: Texts
    now: float
    zone: str | None  # the group's
    title: str = ""  # the group's, for a screen in a DM


def event_button(event: Event, label: str, verb: EventVerb, style: Style | None = None) -> Button:
    return button(label, EventButton(verb=verb, event_id=event.id), style)


def option_button(event: Event, label: str, verb: OptionVerb, value: str, style: Style | None = None) -> Button:
    return button(label, EventOption(verb=verb, event_id=event.id, value=value), style)


def plain_group(setting: Setting) -> str:
    return plain_name(setting.title, LONGEST_NAME) if setting.title else ""


def plain_title(event: Event, t: Texts) -> str:
    return (
        plain_name(event.plan.name, LONGEST_NAME)
        if event.plan.name
        else t("league-title" if event.at_once else "event-title")
    )


def heading(event: Event, setting: Setting, detail: str | None = None) -> str:
    title = html.escape(plain_title(event, setting.t), quote=False)
    name = f"🏆 <b>{title}</b> · {game_title(event.plan.game, setting.t)}"
    where = " · ".join(filter(None, [setting.title and html_name(setting.title), detail]))
    return lines(name, f"<i>{where}</i>" if where else None)


def moment(event: Event, at: float, setting: Setting) -> str:
    """A start by the clocks of the schedule, how far off it is, and the same by each reader's own clock."""
    t = setting.t
    ahead = local_time(at, t("event-in", time=span(at - setting.now, t)), "r")
    own = t("event-your-time", time=local_time(at)) if _zone(event, setting) else None
    return " · ".join(filter(None, [written_time(event, at, setting), ahead, own]))


def _zone(event: Event, setting: Setting) -> str | None:
    recurrence = event.plan.recurrence
    return setting.zone if isinstance(recurrence, Once) else recurrence.zone


def written_time(event: Event, at: float, setting: Setting) -> str:
    """By the clocks of the schedule, or without a zone by each reader's own."""
    t, zone = setting.t, _zone(event, setting)
    if zone is None:
        return local_time(at, style="wDt")
    pattern = "EEEE, d MMMM y, HH:mm" if at - setting.now > _NEXT_YEAR_DAYS * 86400 else "EEEE, d MMMM, HH:mm"
    written = format_datetime(datetime.fromtimestamp(at, ZoneInfo(zone)), pattern, locale=t.locale)
    return f"{written} ({html.escape(city(zone, t.locale), quote=False)})"


def timetable(event: Event, setting: Setting) -> str:
    """When it starts, and how it repeats."""
    t, recurrence = setting.t, event.plan.recurrence
    start = (
        t("event-is-halted" if event.is_halted else "event-under-way")
        if event.has_started
        else f"🗓 {moment(event, event.starts_at, setting)}"
    )
    if isinstance(recurrence, Once):
        return start
    return lines(start, repeat_line(recurrence, t))


def dated_heading(event: Event, setting: Setting) -> str:
    return lines(heading(event, setting), timetable(event, setting))


def span(seconds: float, t: Texts) -> str:
    """A length of time, no finer than people plan by."""
    minutes = round(seconds / 60)
    if seconds < 60:
        return duration(seconds, t)
    if minutes >= 48 * 60:
        return t("event-days", count=round(minutes / (24 * 60)))
    return " ".join(duration(60 * part, t) for part in (minutes - minutes % 60, minutes % 60) if part)


def outlook(event: Event, t: Texts) -> str:
    """The format, the number of rounds and a guess at the time, which takes half the cap for a round."""
    plan = event.plan
    players = len(event.entrants) if len(event.entrants) > 1 else _SAMPLE_FIELD
    tables = plan.format_for(players)
    players = max(players, smallest_field(tables))
    rounds = len(schedule(players, tables))
    seconds = rounds * plan.cap_seconds / 2 + (rounds - 1) * plan.clocks.pause
    return lines(
        t("event-format", tables=tables),
        t("event-outlook", players=players, rounds=rounds, time=span(300 * math.ceil(seconds / 300), t)),
        t("event-clocks", turn=duration(plan.turn_seconds, t), cap=span(plan.cap_seconds, t)),
    )


def plain_names(event: Event, t: Texts) -> list[str]:
    """By entrant."""
    return names_in_order(event.entrants, t)


def html_names(event: Event, t: Texts) -> list[str]:
    return [html.escape(name, quote=False) for name in plain_names(event, t)]


def mentions(event: Event, t: Texts) -> list[str]:
    return [
        name if entrant.user_id is None else linked(entrant.user_id, name)
        for entrant, name in zip(event.entrants, html_names(event, t), strict=True)
    ]


def points(value: Fraction | float, t: Texts) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace(".", t("event-decimal-mark"))


def folded(rows: list[str], shown: int = _UNFOLDED_LINES) -> str:
    """A long list's tail opens with a tap."""
    if len(rows) <= shown + 2:
        return lines(*rows)
    return lines(*rows[:shown], f"<blockquote expandable>{lines(*rows[shown:])}</blockquote>")
