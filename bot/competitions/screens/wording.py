"""A tournament's names, times, points and buttons, as all its screens write them."""

import html
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.competitions.buttons import CompetitionButton, CompetitionOption, CompetitionOptionVerb, CompetitionVerb
from bot.competitions.screens.repeats import repeat_line
from bot.competitions.screens.zones import city
from bot.games import game_title
from bot.locales import Texts
from bot.screens.names import plain_name
from bot.screens.parts import Button, Screen, Style, button, lines, paragraphs
from bot.screens.wording import duration, html_name, linked, local_time, names_in_order
from engine.competitions.calendar.recurrence import Once
from engine.competitions.model import LONGEST_NAME, Competition, Entrant

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNFOLDED_LINES = 10
_NEXT_YEAR_DAYS = 180  # further off than this, a date comes with its year


@dataclass(frozen=True, slots=True)
class ChatLocale:
    """Where and when a screen is read."""

    t: Texts
    now: float
    zone: str | None  # the group's
    title: str = ""  # the group's, for a screen in a DM


def competition_button(event: Competition, label: str, verb: CompetitionVerb, style: Style | None = None) -> Button:
    return button(label, CompetitionButton(verb=verb, event_id=event.id), style)


def competition_option(
    event: Competition, label: str, verb: CompetitionOptionVerb, value: str, style: Style | None = None
) -> Button:
    return button(label, CompetitionOption(verb=verb, event_id=event.id, value=value), style)


def entrant_key(entrant: Entrant) -> str:
    """Names an entrant in a button. Their number would not do, as it changes when others leave."""
    return str(entrant.user_id or entrant.name)


def plain_group(locale: ChatLocale) -> str:
    return plain_name(locale.title, LONGEST_NAME) if locale.title else ""


def plain_title(event: Competition, t: Texts) -> str:
    return plain_name(event.plan.name, LONGEST_NAME) if event.plan.name else t(f"{event.life_cycle}-title")


def heading(event: Competition, locale: ChatLocale, detail: str | None = None) -> str:
    title = html.escape(plain_title(event, locale.t), quote=False)
    name = f"🏆 <b>{title}</b> · {game_title(event.plan.game, locale.t)}"
    where = " · ".join(filter(None, [locale.title and html_name(locale.title), detail]))
    return lines(name, f"<i>{where}</i>" if where else None)


def note(event: Competition, key: str, locale: ChatLocale, **values: str | float) -> Screen:
    return Screen(paragraphs(heading(event, locale), locale.t(key, **values)))


def moment(event: Competition, at: float, locale: ChatLocale) -> str:
    """A start by the clocks of the schedule, how far off it is, and the same by each reader's own clock."""
    t = locale.t
    ahead = local_time(at, t("event-in", time=span(at - locale.now, t)), "r")
    own = t("event-your-time", time=local_time(at)) if _zone(event, locale) else None
    return " · ".join(filter(None, [written_time(event, at, locale), ahead, own]))


def _zone(event: Competition, locale: ChatLocale) -> str | None:
    recurrence = event.plan.recurrence
    return locale.zone if isinstance(recurrence, Once) else recurrence.zone


def written_time(event: Competition, at: float, locale: ChatLocale) -> str:
    """By the clocks of the schedule, or without a zone by each reader's own."""
    t, zone = locale.t, _zone(event, locale)
    if zone is None:
        return local_time(at, style="wDt")
    pattern = "EEEE, d MMMM y, HH:mm" if at - locale.now > _NEXT_YEAR_DAYS * 86400 else "EEEE, d MMMM, HH:mm"
    written = format_datetime(datetime.fromtimestamp(at, ZoneInfo(zone)), pattern, locale=t.locale)
    return f"{written} ({html.escape(city(zone, t.locale), quote=False)})"


def timetable(event: Competition, locale: ChatLocale) -> str:
    """When it starts, and how it repeats."""
    t, recurrence = locale.t, event.plan.recurrence
    start = (
        t("event-is-halted" if event.is_halted else "event-under-way")
        if event.has_started
        else f"🗓 {moment(event, event.starts_at, locale)}"
    )
    if isinstance(recurrence, Once):
        return start
    return lines(start, repeat_line(recurrence, t))


def dated_heading(event: Competition, locale: ChatLocale) -> str:
    return lines(heading(event, locale), timetable(event, locale))


def span(seconds: float, t: Texts) -> str:
    """A length of time, no finer than people plan by."""
    minutes = round(seconds / 60)
    if seconds < 60:
        return duration(seconds, t)
    if minutes >= 48 * 60:
        return t("event-days", count=round(minutes / (24 * 60)))
    return " ".join(duration(60 * part, t) for part in (minutes - minutes % 60, minutes % 60) if part)


def plain_names(event: Competition, t: Texts) -> list[str]:
    """By entrant."""
    return names_in_order(event.entrants, t)


def html_names(event: Competition, t: Texts) -> list[str]:
    return [html.escape(name, quote=False) for name in plain_names(event, t)]


def mentions(event: Competition, t: Texts) -> list[str]:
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
