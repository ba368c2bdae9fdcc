"""What a competition leaves: the podium with its crosstable, and the standings as CSV and JSON files."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime
from fractions import Fraction
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_month_names

from bot.competitions.buttons import CompetitionOption, SeasonButton
from bot.competitions.screens import wording
from bot.competitions.screens.board import next_time, outcome, passed_over, standings_text, why_it_ended
from bot.competitions.screens.crosstable import crosstable_png
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.names import plain_name, readable_name
from bot.screens.parts import Attachment, Button, Screen, button, deep_link, lines, paragraphs
from engine.competitions.model import Competition
from engine.competitions.season import season_ref
from engine.plain_text import inert_json
from engine.tournaments import Standing

PICTURE = "png"
_MOST_ON_PODIUM = 8  # places may be shared, and a caption is short
_JSON_VERSION = 1
# Attributes of a `Standing`, and so the columns and fields of files that people keep.
_TOTALS = ("points", "sonneborn_berger", "first_places", "played", "forfeits", "withdrawn", "struck")
_SPECIAL_STARTS = tuple("=+-−@#\"'")
_TRUTH_VALUES = {"true", "false", "истина", "ложь", "істина", "хибність", "wahr", "falsch"}
_TRUTH_VALUES |= {"verdadero", "verdadeiro", "falso"}


def podium_screen(event: Competition, locale: wording.ChatLocale, bot_name: str) -> Screen:
    """The podium with the crosstable. It draws a picture, so call it off the event loop."""
    title = wording.heading(event, locale, outcome(event, locale.t))
    return _results(event, title, wording.mentions(event, locale.t), next_time(event, locale), locale, bot_name)


def past_screen(event: Competition, locale: wording.ChatLocale, bot_name: str) -> Screen:
    """The podium as the archive shows it, which calls nobody and promises no next event."""
    dated = locale.t("archive-results", date=date_text(event.starts_at, locale))
    title = wording.heading(event, locale, f"{dated} · {outcome(event, locale.t)}" if event.cut_short else dated)
    return _results(event, title, wording.html_names(event, locale.t), None, locale, bot_name)


def _results(
    event: Competition, title: str, names: list[str], following: str | None, locale: wording.ChatLocale, bot_name: str
) -> Screen:
    t, rows = locale.t, event.standings()
    podium = [
        f"{wording.MEDALS[row.medal]} {names[row.player]} · {wording.points(row.points, t)}"
        for row in rows
        if row.medal
    ]
    if len(podium) > _MOST_ON_PODIUM:
        podium[_MOST_ON_PODIUM:] = ["…"]
    keyboard = fitting_rows(file_buttons(event) + ([season_button(event, t)] if event.has_season else []), 3)
    title = paragraphs(title, why_it_ended(event, locale))
    link = _private_file(t("button-event-crosstable"), event, PICTURE, bot_name)
    instead = Screen(paragraphs(title, standings_text(event, t), passed_over(event, t), following), [[link], *keyboard])
    picture = Attachment("photo", _filename(event, locale, PICTURE), _crosstable(event, locale), instead)
    return Screen(paragraphs(title, lines(*podium), passed_over(event, t), following), keyboard, picture)


def _private_file(label: str, event: Competition, kind: str, bot_name: str) -> Button:
    link = CompetitionOption(verb="tfile", event_id=event.id, value=kind)
    return Button(label, url=deep_link(bot_name, link))


def _crosstable(event: Competition, locale: wording.ChatLocale) -> bytes:
    about = event.plan.name, locale.t(f"game-{event.plan.game}"), date_text(event.starts_at, locale)
    title = " · ".join(filter(None, [locale.t("event-ended-early") if event.cut_short else None, *about]))
    return crosstable_png(title, wording.plain_names(event, locale.t), event.standings(), locale.t)


def file_buttons(event: Competition) -> list[Button]:
    return [wording.competition_option(event, f"📄 {kind.upper()}", "tfile", kind) for kind in FILE_WRITERS]


def season_button(event: Competition, t: Texts) -> Button:
    """A button to the season that the event counted in or, until it has ended, to the one that is running."""
    ref = season_ref(event.plan.season_id, event.season_number) if event.ending else event.plan.season_id
    return button(t("button-event-season"), SeasonButton(verb="tseason", ref=ref))


def file_screen(event: Competition, kind: str, locale: wording.ChatLocale, bot_name: str) -> Screen:
    """Sends the standings as a file or a picture. People's names go into a file in full."""
    t, filename = locale.t, _filename(event, locale, kind)
    title = wording.heading(event, locale, outcome(event, t))
    if kind == PICTURE:
        return Screen(title, attachment=Attachment("photo", filename, _crosstable(event, locale)))
    shown = zip(event.entrants, wording.plain_names(event, t), strict=True)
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


def date_text(at: float, locale: wording.ChatLocale) -> str:
    return f"{_day(at, locale):%d.%m.%Y}"


def _day(at: float, locale: wording.ChatLocale) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(locale.zone) if locale.zone else UTC)


def _filename(event: Competition, locale: wording.ChatLocale, extension: str) -> str:
    return f"{event.plan.game}-{_day(event.starts_at, locale):%Y-%m-%d}.{extension}"


def standings_csv(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """One line per player, best first; `vs_3` is the score against the player on row 3. `names` go by player."""
    text = io.StringIO()
    writer = csv.writer(text)
    rivals = rows if any(row.encounters for row in rows) else []
    writer.writerow(["row", "place", "name", *_TOTALS, *(f"vs_{number}" for number in range(1, len(rivals) + 1))])
    for number, row in enumerate(rows, 1):
        scores = {rival: _decimal(met.score) for rival, met in row.encounters.items()}
        totals = [_decimal(getattr(row, total)) for total in _TOTALS]
        against = [scores.get(rival.player) for rival in rivals]
        writer.writerow([number, row.place, _as_text(names[row.player]), *totals, *against])
    # Without the byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def standings_json(names: Sequence[str], rows: Sequence[Standing]) -> bytes:
    """The same table, with the names exactly as given. `names` go by player."""
    table = [
        {
            "player": row.player,
            "name": names[row.player],
            "place": row.place,
            **{total: getattr(row, total) for total in _TOTALS},
            "encounters": [{"rival": rival, **met._asdict()} for rival, met in row.encounters.items()],
        }
        for row in rows
    ]
    text = json.dumps({"version": _JSON_VERSION, "standings": table}, ensure_ascii=False, indent=2, default=float)
    return f"{inert_json(text)}\n".encode()


def _decimal(number: Fraction | int) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".")


def _as_text(name: str) -> str:
    """A name with an apostrophe before whatever a spreadsheet could take for a formula, number, date or truth value.

    Russian spreadsheets split a line at its semicolons, so what follows one could start a cell too.
    """
    parts = " ".join(readable_name(name).split()).split(";")
    return ";".join(f"'{part}" if _is_misread(part) else part for part in parts)


def _is_misread(cell: str) -> bool:
    seen = "".join(each for each in unicodedata.normalize("NFKC", cell) if unicodedata.category(each)[0] != "C")
    seen = seen.strip().lower()
    if seen in _TRUTH_VALUES or seen.startswith(_SPECIAL_STARTS):
        return True
    return any(map(str.isdigit, seen)) and all(word in _number_words() for word in re.findall(r"[^\W\d]+", seen))


@cache
def _number_words() -> set[str]:
    """The letters that a number, a sum of money, a time or a date can have."""
    months = {
        name.lower().rstrip(".")
        for locale in ("en", "ru")
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for name in get_month_names(width, context, locale).values()
    }
    return {*months, *(name[:3] for name in months), "sept", "e", "е", "a", "p", "am", "pm", "t", "z", "г", "р", "руб"}


FILE_WRITERS = {"csv": standings_csv, "json": standings_json}
