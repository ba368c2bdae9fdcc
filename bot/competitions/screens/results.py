"""What a tournament leaves: the podium with its crosstable, and the files."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.competitions.buttons import CompetitionOption, SeasonButton
from bot.competitions.screens.board import cut_short, next_time, standings_text
from bot.competitions.screens.crosstable import crosstable_png
from bot.competitions.screens.standings_files import standings_csv, standings_json
from bot.competitions.screens.wording import (
    MEDALS,
    ChatLocale,
    competition_option,
    heading,
    html_names,
    mentions,
    plain_names,
    points,
)
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.names import plain_name
from bot.screens.parts import Attachment, Button, Screen, button, deep_link, lines, paragraphs
from engine.competitions.model import Competition
from engine.competitions.season import season_ref

FILE_WRITERS = {"csv": standings_csv, "json": standings_json}
PICTURE = "png"
_MOST_ON_PODIUM = 8  # places may be shared, and a caption is short


def podium_screen(event: Competition, locale: ChatLocale, bot_name: str) -> Screen:
    """The podium with the crosstable. It draws a picture, so call it off the event loop."""
    title = heading(event, locale, locale.t("event-final"))
    return _results(event, title, mentions(event, locale.t), next_time(event, locale), locale, bot_name)


def past_screen(event: Competition, locale: ChatLocale, bot_name: str) -> Screen:
    """The podium as the archive shows it, which calls nobody and promises no next event."""
    title = heading(event, locale, locale.t("archive-results", date=date_text(event.starts_at, locale)))
    return _results(event, title, html_names(event, locale.t), None, locale, bot_name)


def _results(
    event: Competition, title: str, names: list[str], following: str | None, locale: ChatLocale, bot_name: str
) -> Screen:
    t, rows = locale.t, event.standings()
    podium = [
        f"{MEDALS[row.place]} {names[row.player]} · {points(row.points, t)}" for row in rows if row.place in MEDALS
    ]
    if len(podium) > _MOST_ON_PODIUM:
        podium[_MOST_ON_PODIUM:] = ["…"]
    keyboard = fitting_rows(file_buttons(event) + ([season_button(event, t)] if event.has_season else []), 3)
    title = paragraphs(title, cut_short(event, t))
    link = _private_file(t("button-event-crosstable"), event, PICTURE, bot_name)
    instead = Screen(paragraphs(title, standings_text(event, t), following), [[link], *keyboard])
    picture = Attachment("photo", _filename(event, locale, PICTURE), _crosstable(event, locale), instead)
    return Screen(paragraphs(title, lines(*podium), following), keyboard, picture)


def _private_file(label: str, event: Competition, kind: str, bot_name: str) -> Button:
    link = CompetitionOption(verb="tfile", event_id=event.id, value=kind)
    return Button(label, url=deep_link(bot_name, link))


def _crosstable(event: Competition, locale: ChatLocale) -> bytes:
    title = " · ".join(
        filter(None, [event.plan.name, locale.t(f"game-{event.plan.game}"), date_text(event.starts_at, locale)])
    )
    return crosstable_png(title, plain_names(event, locale.t), event.standings(), locale.t)


def file_buttons(event: Competition) -> list[Button]:
    return [competition_option(event, f"📄 {kind.upper()}", "tfile", kind) for kind in FILE_WRITERS]


def season_button(event: Competition, t: Texts) -> Button:
    """A button to the season that the event counted in or, until it has ended, to the one that is running."""
    ref = season_ref(event.plan.season_id, event.season_number) if event.ending else event.plan.season_id
    return button(t("button-event-season"), SeasonButton(verb="tseason", ref=ref))


def file_screen(event: Competition, kind: str, locale: ChatLocale, bot_name: str) -> Screen:
    """Sends the standings as a file or a picture. People's names go into a file in full."""
    t, filename = locale.t, _filename(event, locale, kind)
    title = heading(event, locale, t("event-final"))
    if kind == PICTURE:
        return Screen(title, attachment=Attachment("photo", filename, _crosstable(event, locale)))
    shown = zip(event.entrants, plain_names(event, t), strict=True)
    names = [
        name
        if entrant.user_id is None
        else entrant.name + (_namesake_number(entrant.name, name) if kind == "csv" else "")
        for entrant, name in shown
    ]
    link = _private_file(f"📄 {kind.upper()}", event, kind, bot_name)
    instead = Screen(paragraphs(title, t("event-files-forbidden")), [[link]])
    file = Attachment("document", filename, FILE_WRITERS[kind](names, event.standings()), instead)
    return Screen(title, attachment=file)


def _namesake_number(name: str, shown: str) -> str:
    """The " (2)" that the chat puts after a namesake. JSON needs none, as it has each player's number in the draw."""
    number = re.search(r" \(\d+\)$", shown)
    return number[0] if number and shown != plain_name(name) else ""


def date_text(at: float, locale: ChatLocale) -> str:
    return f"{_day(at, locale):%d.%m.%Y}"


def _day(at: float, locale: ChatLocale) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(locale.zone) if locale.zone else UTC)


def _filename(event: Competition, locale: ChatLocale, extension: str) -> str:
    return f"{event.plan.game}-{_day(event.starts_at, locale):%Y-%m-%d}.{extension}"
