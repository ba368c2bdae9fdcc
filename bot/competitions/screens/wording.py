"""A competition's names, times, points and buttons, as all its screens write them."""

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
from engine.competitions.model import LONGEST_NAME, Competition

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNFOLDED_LINES = 10
NEXT_YEAR_DAYS = 180  # further off than this, a date comes with its year


@dataclass(frozen=True, slots=True)
class ChatLocale:
    """Where and when a screen is read."""

    t: Texts
    now: float
    zone: str | None  # the group's
    title: str = ""  # the group's, for a screen in a DM


def competition_button(
    competition: Competition, label: str, verb: CompetitionVerb, style: Style | None = None
) -> Button:
    return button(label, CompetitionButton(verb=verb, event_id=competition.id), style)


def competition_option(
    competition: Competition, label: str, verb: CompetitionOptionVerb, value: str, style: Style | None = None
) -> Button:
    return button(label, CompetitionOption(verb=verb, event_id=competition.id, value=value), style)


def plain_group(locale: ChatLocale) -> str:
    return plain_name(locale.title, LONGEST_NAME) if locale.title else ""


def plain_title(competition: Competition, t: Texts) -> str:
    name = competition.plan.name
    return plain_name(name, LONGEST_NAME) if name else t(f"{competition.life_cycle}-title")


def heading(competition: Competition, locale: ChatLocale, detail: str | None = None) -> str:
    title = html.escape(plain_title(competition, locale.t), quote=False)
    name = f"🏆 <b>{title}</b> · {game_title(competition.plan.game, locale.t)}"
    where = " · ".join(filter(None, [locale.title and html_name(locale.title), detail]))
    return lines(name, f"<i>{where}</i>" if where else None)


def note(competition: Competition, key: str, locale: ChatLocale, *rows: list[Button], **values: str | float) -> Screen:
    """One text under the competition's heading, with any rows of buttons."""
    return Screen(paragraphs(heading(competition, locale), locale.t(key, **values)), list(rows))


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
    pattern = "EEEE, d MMMM y, HH:mm" if at - locale.now > NEXT_YEAR_DAYS * 86400 else "EEEE, d MMMM, HH:mm"
    written = format_datetime(datetime.fromtimestamp(at, ZoneInfo(zone)), pattern, locale=t.locale)
    return f"{written} ({html.escape(city(zone, t.locale), quote=False)})"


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


def plain_names(competition: Competition, t: Texts) -> list[str]:
    """The entrants' names, in the order of their numbers."""
    return names_in_order(competition.entrants, t)


def html_names(competition: Competition, t: Texts) -> list[str]:
    return [html.escape(name, quote=False) for name in plain_names(competition, t)]


def mentions(competition: Competition, t: Texts) -> list[str]:
    return [
        name if entrant.user_id is None else linked(entrant.user_id, name)
        for entrant, name in zip(competition.entrants, html_names(competition, t), strict=True)
    ]


def points(value: Fraction | float, t: Texts) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace(".", t("event-decimal-mark"))


def folded(rows: list[str], shown: int = _UNFOLDED_LINES) -> str:
    """Joins rows into lines. The tail of a long list is hidden until it is tapped."""
    if len(rows) <= shown + 2:
        return lines(*rows)
    return lines(*rows[:shown], f"<blockquote expandable>{lines(*rows[shown:])}</blockquote>")
