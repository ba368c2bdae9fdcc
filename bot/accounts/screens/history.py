"""/games: a person's running and past games, and their record against each rival."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from bot.accounts.buttons import HistoryButton
from bot.locales import Texts, without_icon
from bot.screens.fitting import fitting_rows
from bot.screens.pages import Page
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.screens.wording import html_names_by_id, local_time, signed
from bot.tables.screens.app_link import replay_row
from bot.tables.screens.menus import game_buttons, panel_button, running_game, table_heading
from bot.tables.screens.parts import table_button
from engine.accounts.history import Rival
from engine.tables import TableView

GAMES_ON_A_PAGE = 5
RIVALS_ON_A_PAGE = 20
_RIVALS_AT_A_GLANCE = 5


class Listed(NamedTuple):
    number: int
    view: TableView  # from the reader's seat
    title: str  # its group's, or nothing
    ended_at: float | None


def games_are_private(t: Texts, bot_name: str) -> Screen:
    link = deep_link(bot_name, HistoryButton(verb="games", page=0))
    return Screen(t("history-private"), [[Button(t("button-my-games"), url=link)]])


def games_screen(
    games: Sequence[Listed], page: Page, rivals: Mapping[int, Rival], t: Texts, app_url: str | None = None
) -> Screen:
    """One page of /games. The first also has the most frequent rivals."""
    running, past = ([each for each in games if (each.ended_at is None) == wanted] for wanted in (True, False))
    at_a_glance = _records(rivals)[:_RIVALS_AT_A_GLANCE] if page.number == 0 else []
    text = paragraphs(
        page.titled(t("menu-my-games"), t),
        *(running_game(each.number, each.view, each.title, t) for each in running),
        t("history-past") if past else None,
        *(_past_game(each, t) for each in past),
        None if games else t("menu-no-games"),
        lines(t("history-rivals"), t("history-legend"), *at_a_glance) if at_a_glance else None,
    )
    keyboard = [[panel_button(each.number, each.view, each.title, t)] for each in running]
    keyboard += (row for each in past for row in _afterwards(each, t, app_url))
    keyboard = (keyboard or game_buttons(t)) + _turning("games", page, t)
    if len(rivals) > _RIVALS_AT_A_GLANCE and at_a_glance:
        keyboard.append([button(t("button-all-rivals"), HistoryButton(verb="rivals", page=0))])
    return Screen(text, keyboard)


def rivals_screen(rivals: Mapping[int, Rival], page: Page, t: Texts) -> Screen:
    heading = lines(page.titled(t("history-rivals"), t), t("history-legend") if rivals else t("history-no-rivals"))
    back = button(t("button-my-games"), HistoryButton(verb="games", page=0))
    return Screen(paragraphs(heading, lines(*page.of(_records(rivals)))), [*_turning("rivals", page, t), [back]])


def _past_game(game: Listed, t: Texts) -> str:
    view = game.view
    assert view.own is not None and game.ended_at is not None
    day = local_time(game.ended_at, f"{datetime.fromtimestamp(game.ended_at, UTC):%d.%m}", "d")
    if view.places is None:
        outcome = t("history-no-result")
    elif view.own.number in view.forfeits:
        outcome = t("stats-forfeit")
    elif view.drawn:
        outcome = t("stats-draw")
    else:
        outcome = t("stats-place", place=view.places[view.own.number], players=len(view.players))
    rating = view.players[view.own.number].rating
    change = f" · <b>{signed(rating[1])}</b>" if rating else ""
    return lines(table_heading(game.number, view, game.title, t), f"{day} · {outcome}{change}")


def _afterwards(game: Listed, t: Texts, app_url: str | None) -> Keyboard:
    def label(verb: str) -> str:
        whole = t(f"button-{verb}")
        # Three in a row have no room for both a number and an icon.
        return f"{game.number}. {without_icon(whole) if app_url else whole}"

    replay = replay_row(game.view.game, game.view.id, app_url, label("replay"))
    review = table_button(game.view, label("review"), "review")
    export = table_button(game.view, label("export"), "export")
    return fitting_rows([*replay, review, export], 3)


def _records(rivals: Mapping[int, Rival]) -> list[str]:
    """The lines of rivals. Names are never links, as a rival may be a stranger."""
    names = html_names_by_id({user_id: rival.name for user_id, rival in rivals.items()})
    return [f"{names[user_id]} · <b>{each.won} – {each.lost} – {each.tied}</b>" for user_id, each in rivals.items()]


def _turning(verb: Literal["games", "rivals"], page: Page, t: Texts) -> Keyboard:
    row = [button(label, HistoryButton(verb=verb, page=to)) for label, to in page.neighbours(t)]
    return [row] if row else []
