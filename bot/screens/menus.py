"""Short menus that lead to a table."""

from collections.abc import Sequence

from bot.locales import Texts
from bot.screens.games import game_title
from bot.screens.parts import Keyboard, Screen, button, lines, paragraphs
from bot.screens.seats import is_awaited_person
from bot.screens.wording import html_name, local_time, plain_name
from engine.games import GAMES
from engine.tables.views import TableView


def game_buttons(t: Texts) -> Keyboard:
    return [[button(game_title(game, t), "open", game, style="primary")] for game in GAMES]


def which_game(t: Texts) -> Screen:
    pitches = [lines(f"<b>{game_title(game, t)}</b>", t(f"pitch-{game}")) for game in GAMES]
    return Screen(paragraphs(t("menu-which-game"), *pitches), game_buttons(t))


def which_table(question: str, verb: str, tables: Sequence[tuple[TableView, str]], t: Texts) -> Screen:
    """`tables` are views, each with its group's title or nothing."""
    rows = [
        [button(_table_label(number, view, title, t), verb, view.id)] for number, (view, title) in enumerate(tables, 1)
    ]
    described = [
        f"{number}. {game_title(view.game, t)}: {', '.join(html_name(p.name) for p in view.players if p.user_id)}"
        for number, (view, _) in enumerate(tables, 1)
    ]
    return Screen(lines(question, *described), rows)


def my_games(tables: Sequence[tuple[TableView, str]], t: Texts) -> Screen:
    """A player's tables, from their own seat; those that wait for them come first."""
    ordered = sorted(tables, key=lambda each: not _waits_for_viewer(each[0]))
    described = [
        lines(f"{number}. {game_title(view.game, t)}" + (f" · {html_name(title)}" if title else ""), _state(view, t))
        for number, (view, title) in enumerate(ordered, 1)
    ]
    rows = [
        [button(_table_label(number, view, title, t), "panel", view.id, style="primary" if waits else None)]
        for number, (view, title) in enumerate(ordered, 1)
        for waits in [_waits_for_viewer(view)]
    ]
    return Screen(paragraphs(t("menu-my-games"), *described), rows)


def _table_label(number: int, view: TableView, title: str, t: Texts) -> str:
    return f"{number}. {game_title(view.game, t)}" + (f" · {plain_name(title)}" if title else "")


def _waits_for_viewer(view: TableView) -> bool:
    return view.own is not None and is_awaited_person(view, view.own.number)


def _state(view: TableView, t: Texts) -> str:
    if view.cards is None:
        return t("menu-in-lobby")
    if not _waits_for_viewer(view) or view.deadline is None:
        return t("menu-waits-for-others")
    return t("menu-waits-for-you", time=local_time(view.deadline))
