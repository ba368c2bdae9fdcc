"""Short menus that lead to a table."""

import html
import math
from collections.abc import Sequence

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.fitting import fits
from bot.screens.names import plain_name
from bot.screens.parts import Button, Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import distinct_players, html_name, local_time
from bot.tables.buttons import ChoiceButton, TableVerb
from bot.tables.screens.parts import is_awaited_person, table_button
from bot.tables.screens.style import style_of
from engine.games import GAMES
from engine.tables import TableView


def game_buttons(t: Texts) -> Keyboard:
    return [[button(game_title(game, t), ChoiceButton(verb="open", value=game), style="primary")] for game in GAMES]


def which_game(t: Texts) -> Screen:
    pitches = [lines(f"<b>{game_title(game, t)}</b>", t(f"pitch-{game}")) for game in GAMES]
    return Screen(paragraphs(t("menu-which-game"), *pitches), game_buttons(t))


def which_table(question: str, verb: TableVerb, tables: Sequence[tuple[TableView, str]], t: Texts) -> Screen:
    """Asks which table is meant. Each view comes with its group's title, or with nothing."""
    rows = [
        [table_button(view, _label(number, view, title, t), verb)] for number, (view, title) in enumerate(tables, 1)
    ]
    described = [
        f"{number}. {game_title(view.game, t)}: {', '.join(html_name(p.name) for p in view.players if p.user_id)}"
        for number, (view, _) in enumerate(tables, 1)
    ]
    return Screen(lines(question, *described), rows)


def my_games(tables: Sequence[tuple[TableView, str]], t: Texts) -> Screen:
    """A player's tables, from their own seat."""
    numbered = [(number, view, title) for number, (view, title) in enumerate(waiting_first(tables), 1)]
    text = paragraphs(t("menu-my-games"), *(running_game(*each, t) for each in numbered))
    return Screen(text, [[panel_button(*each, t)] for each in numbered])


def waiting_first(tables: Sequence[tuple[TableView, str]]) -> list[tuple[TableView, str]]:
    """Sorts the tables that wait for the viewer first, by their deadlines."""
    waiting = sorted(
        (each for each in tables if waits_for_viewer(each[0])), key=lambda each: each[0].deadline or math.inf
    )
    return waiting + [each for each in tables if not waits_for_viewer(each[0])]


def running_game(number: int, view: TableView, title: str, t: Texts) -> str:
    return lines(table_heading(number, view, title, t), _state(view, t))


def table_heading(number: int, view: TableView, title: str, t: Texts) -> str:
    place = ", ".join(told_apart_by(view, title, t))
    return f"{number}. {game_title(view.game, t)}" + (f" · {html.escape(place, quote=False)}" if place else "")


def panel_button(number: int, view: TableView, title: str, t: Texts) -> Button:
    return table_button(view, _label(number, view, title, t), "panel", "primary" if waits_for_viewer(view) else None)


def _label(number: int, view: TableView, title: str, t: Texts) -> str:
    """A table's button, with as much as a narrow phone shows whole."""
    game, names = f"{number}. {game_title(view.game, t)}", told_apart_by(view, title, t)
    if not names:
        return game
    place = names[0] + (f" +{len(names) - 1}" if names[1:] else "")
    return next(filter(fits, (f"{game} · {place}", f"{number}. {SCREENS[view.game].ICON} {place}")), game)


def told_apart_by(view: TableView, title: str, t: Texts) -> list[str]:
    """Its group's title, or the viewer's rivals where there is none. Plain text."""
    if view.own is not None and (names := style_of(view.origin).told_apart_by(view, t)) is not None:
        return names
    if title or view.own is None:
        return [plain_name(title)] if title else []
    rivals = [player for number, player in enumerate(view.players) if number != view.own.number]
    people = distinct_players([player for player in rivals if player.level is None], t)
    return people or ([t("menu-with-computers")] if rivals else [])


def waits_for_viewer(view: TableView) -> bool:
    return view.own is not None and is_awaited_person(view, view.own.number)


def _state(view: TableView, t: Texts) -> str:
    if view.cards is None:
        return t("menu-in-lobby")
    if not waits_for_viewer(view):
        return t("menu-waits-for-others")
    return t("menu-waits-for-you", time=local_time(view.deadline)) if view.deadline else t("menu-your-move")
