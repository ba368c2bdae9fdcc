"""The pages of a group's past events and seasons. Each entry has a numbered button."""

import html
from collections.abc import Sequence
from typing import Literal

from bot.buttons import ButtonData
from bot.competitions.buttons import ArchiveButton, CompetitionButton, SeasonButton
from bot.competitions.screens.results import date_text
from bot.competitions.screens.seasons import champions, season_title
from bot.competitions.screens.wording import ChatLocale, html_names, plain_title
from bot.games import game_title
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.pages import Page
from bot.screens.parts import Screen, button, lines, paragraphs
from engine.competitions.model import Competition
from engine.competitions.season import Season

_MOST_WINNERS = 3  # the first place may be shared


def past_events_screen(events: Sequence[Competition], page: Page, locale: ChatLocale) -> Screen:
    entries = [(_event(event, locale), CompetitionButton(verb="tview", event_id=event.id)) for event in events]
    return _page("tpast", entries, page, locale.t)


def seasons_screen(seasons: Sequence[Season], page: Page, locale: ChatLocale) -> Screen:
    entries = [(_season(season, locale), SeasonButton(verb="tseason", ref=season.ref)) for season in seasons]
    return _page("tseasons", entries, page, locale.t)


def _event(event: Competition, locale: ChatLocale) -> str:
    t, names = locale.t, html_names(event, locale.t)
    winners = [names[row.player] for row in event.standings() if row.place == 1]
    winners[_MOST_WINNERS:] = ["…"] * (len(winners) > _MOST_WINNERS)
    return lines(
        f"<b>{html.escape(plain_title(event, t), quote=False)}</b> · {game_title(event.plan.game, t)}",
        f"{date_text(event.starts_at, locale)} · {t('event-entrants', count=len(event.entrants))}",
        f"🥇 {', '.join(winners)}" if winners else None,
    )


def _season(season: Season, locale: ChatLocale) -> str:
    t = locale.t
    closed = season.closed_at and t("season-closed-on", date=date_text(season.closed_at, locale))
    return lines(season_title(season, t), closed or t("season-events", count=season.events), champions(season, t))


def _page(
    verb: Literal["tpast", "tseasons"], entries: Sequence[tuple[str, ButtonData]], page: Page, t: Texts
) -> Screen:
    numbered = list(enumerate(entries, page.start + 1))
    title = page.titled(t(f"archive-{verb}"), t)
    listed = [f"{number}. {text}" for number, (text, _) in numbered] or [t(f"archive-no-{verb}")]
    opening = [button(f"🔎 {number}", data) for number, (_, data) in numbered]
    turning = [button(label, ArchiveButton(verb=verb, page=to)) for label, to in page.neighbours(t)]
    other = (
        button(t("button-archive-seasons"), ArchiveButton(verb="tseasons"))
        if verb == "tpast"
        else button(t("button-archive"), ArchiveButton(verb="tpast"))
    )
    return Screen(paragraphs(title, *listed), [*fitting_rows(opening, 3), *fitting_rows(turning, 2), [other]])
