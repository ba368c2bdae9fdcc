"""A group's past events and seasons: the pages that list them, and each season's table."""

import html
from collections.abc import Sequence
from typing import Literal

from bot.buttons import ButtonData
from bot.competitions.buttons import ArchiveButton, CompetitionButton, SeasonButton
from bot.competitions.screens.questions import Question
from bot.competitions.screens.results import date_text
from bot.competitions.screens.wording import ChatLocale, folded, html_names, plain_title, points
from bot.games import game_title
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.names import plain_name
from bot.screens.pages import Page
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.wording import html_names_by_id, linked
from engine.competitions.model import LONGEST_NAME, Competition
from engine.competitions.season import Season

_MOST_WINNERS = 3  # the first place may be shared
_MOST_ROWS = 40
_MOST_CHAMPIONS = 5  # the first place may be shared


def past_events_screen(events: Sequence[Competition], page: Page, locale: ChatLocale) -> Screen:
    entries = [(_event(event, locale), CompetitionButton(verb="tview", event_id=event.id)) for event in events]
    return _page("tpast", entries, page, locale.t)


def seasons_screen(seasons: Sequence[Season], page: Page, locale: ChatLocale) -> Screen:
    entries = [(_season(season, locale), SeasonButton(verb="tseason", ref=season.ref)) for season in seasons]
    return _page("tseasons", entries, page, locale.t)


def _event(event: Competition, locale: ChatLocale) -> str:
    t, names = locale.t, html_names(event, locale.t)
    winners = [names[row.player] for row in event.standings() if row.medal == 1]
    winners[_MOST_WINNERS:] = ["…"] * (len(winners) > _MOST_WINNERS)
    return lines(
        f"<b>{html.escape(plain_title(event, t), quote=False)}</b> · {game_title(event.plan.game, t)}",
        f"{date_text(event.starts_at, locale)} · {t('event-entrants', count=len(event.entrants))}",
        f"⏹ {t('event-ended-early')}" if event.cut_short else None,
        f"🥇 {', '.join(winners)}" if winners else None,
    )


def _season(season: Season, locale: ChatLocale) -> str:
    t = locale.t
    closed = season.closed_at and t("season-closed-on", date=date_text(season.closed_at, locale))
    return lines(
        season_title(season, t),
        closed or t("season-events", count=season.events),
        _early(season, t),
        champions(season, t),
    )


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


def season_screen(season: Season, t: Texts, just_closed: bool = False) -> Screen:
    """A season's table. Its champion is notified only when it closes, and not each time that it is looked up."""
    names = _names(season, t)
    rows = [
        f"{place}. {names[user_id]} · {t('season-points', points=points(row.points, t))}"
        + f" · {t('season-played', count=row.events)}"
        + (f" · 🥇\u00a0{row.titles}" if row.titles else "")
        for place, user_id, row in season.ranked()[:_MOST_ROWS]
    ]
    title = lines(season_title(season, t), t("season-events", count=season.events), _early(season, t))
    if season.closed_at is not None:
        return Screen(paragraphs(title, champions(season, t, just_closed), folded(rows)))
    close = button(t("button-season-close"), SeasonButton(verb="tseason-ask", ref=season.ref))
    return Screen(paragraphs(title, folded(rows)), [[close]])


def closing_question(season: Season, t: Texts) -> Question:
    cost = paragraphs(t("season-confirm", champion="yes" if season.leaders else "no"), champions(season, t))
    title = lines(season_title(season, t), t("season-events", count=season.events))
    return Question("tseason-close", season.ref, "-", title, cost)


def season_title(season: Season, t: Texts) -> str:
    name = html.escape(plain_name(season.name, LONGEST_NAME), quote=False) if season.name else None
    title = f"📊 <b>{t('season-title', number=season.number)}</b>"
    return " · ".join(filter(None, [title, name, game_title(season.game, t)]))


def champions(season: Season, t: Texts, called: bool = False) -> str | None:
    """Names a closed season's champions, or a running one's leaders. With `called`, the names notify them."""
    names, firsts = _names(season, t), season.leaders
    shown = [linked(each, names[each]) if called and each > 0 else names[each] for each in firsts[:_MOST_CHAMPIONS]]
    listed = ", ".join(shown + ["…"] * (len(firsts) > len(shown)))
    key = "season-leaders" if season.closed_at is None else "season-champions"
    return t(key, names=listed, count=len(firsts)) if firsts else None


def _early(season: Season, t: Texts) -> str | None:
    return t("season-ended-early", count=season.ended_early) if season.ended_early else None


def _names(season: Season, t: Texts) -> dict[int, str]:
    return html_names_by_id({user_id: row.name or t("former-player") for user_id, row in season.rows.items()})
