"""What a tournament leaves: the podium with its crosstable, the files, and the season's totals."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.locales import Texts
from bot.screens.games import game_title
from bot.screens.parts import Attachment, Button, Screen, button, lines, paragraphs
from bot.screens.tournaments.board import next_time
from bot.screens.tournaments.crosstable import Labels, crosstable_png
from bot.screens.tournaments.standings_files import standings_csv, standings_json
from bot.screens.tournaments.wording import MEDALS, Setting, folded, heading, mentions, plain_names, points
from bot.screens.wording import html_name
from engine.tournaments.event import Event
from engine.tournaments.season import Season

FILE_WRITERS = {"csv": standings_csv, "json": standings_json}
_MOST_ON_PODIUM = 8  # places may be shared, and a caption is short
_MOST_SEASON_ROWS = 40


def podium_screen(event: Event, setting: Setting) -> Screen:
    """Draws a picture, so call it off the event loop."""
    t, rows, names = setting.t, event.standings(), mentions(event, setting.t)
    podium = [
        f"{MEDALS[row.place]} {names[row.player]} · {points(row.points, t)}" for row in rows if row.place in MEDALS
    ]
    if len(podium) > _MOST_ON_PODIUM:
        podium[_MOST_ON_PODIUM:] = ["…"]
    labels = Labels(
        title=f"{t(f'game-{event.plan.game}')} · {_day(event, setting):%d.%m.%Y}",
        player=t("crosstable-player"),
        points=t("crosstable-points"),
        sonneborn_berger=t("crosstable-sonneborn-berger"),
        forfeit=t("crosstable-forfeit"),
        struck=t("crosstable-struck"),
        decimal_mark=t("event-decimal-mark"),
    )
    picture = Attachment("photo", _filename(event, setting, "png"), crosstable_png(plain_names(event, t), rows, labels))
    buttons = file_buttons(event) + ([season_button(event, t)] if event.plan.repeats else [])
    text = paragraphs(heading(event, setting, t("event-final")), lines(*podium), next_time(event, setting))
    return Screen(text, [buttons], picture)


def file_buttons(event: Event) -> list[Button]:
    return [button(f"📄 {kind.upper()}", "tfile", event.id, kind) for kind in FILE_WRITERS]


def season_button(event: Event, t: Texts) -> Button:
    return button(t("button-event-season"), "tseason", event.plan.season_id)


def file_screen(event: Event, kind: str, setting: Setting) -> Screen:
    """People's names go into a file in full."""
    shown = zip(event.entrants, plain_names(event, setting.t), strict=True)
    names = [name if entrant.user_id is None else entrant.name for entrant, name in shown]
    file = Attachment("document", _filename(event, setting, kind), FILE_WRITERS[kind](names, event.standings()))
    return Screen(heading(event, setting, setting.t("event-final")), attachment=file)


def season_screen(season: Season, t: Texts) -> Screen:
    rows = [
        f"{place}. {html_name(row.name)} · {t('season-points', points=points(row.points, t))}"
        + f" · {t('season-played', count=row.events)}"
        + (f" · 🥇\u00a0{row.titles}" if row.titles else "")
        for place, row in season.ranked()[:_MOST_SEASON_ROWS]
    ]
    title = f"📊 <b>{t('season-title')}</b> · {game_title(season.game, t)}"
    return Screen(paragraphs(lines(title, t("season-events", count=season.events)), folded(rows)))


def _day(event: Event, setting: Setting) -> datetime:
    return datetime.fromtimestamp(event.starts_at, ZoneInfo(setting.zone) if setting.zone else UTC)


def _filename(event: Event, setting: Setting, extension: str) -> str:
    return f"{event.plan.game}-{_day(event, setting):%Y-%m-%d}.{extension}"
