"""What each game's screens module provides."""

from typing import Protocol

from bot.locales import Texts
from bot.screens import geier, jungo
from bot.screens.parts import Answer, Keyboard
from engine.games import View
from engine.tables.views import TableView


class GameScreens(Protocol):
    """`cards` is the game's view: one seat's if `view.own` is set, otherwise the public one."""

    ICON: str

    def progress(self, view: TableView, t: Texts) -> str: ...

    def recount(self, view: TableView, cards: View, t: Texts) -> str | None: ...

    def table_top(self, view: TableView, cards: View, t: Texts) -> str: ...

    def prompt(self, view: TableView, cards: View, t: Texts) -> str | None: ...

    def keyboard(self, view: TableView, cards: View, t: Texts) -> Keyboard: ...

    def result(self, cards: View, number: int, t: Texts) -> str: ...

    def answer(self, view: TableView, cards: View, t: Texts, on_board: bool) -> Answer: ...

    def move_in_words(self, move: str, cards: View, t: Texts) -> str:
        """A move that is legal for the seat that sees `cards`, as text that needs no escaping."""

    def situation(self, cards: View, number: int, t: Texts) -> str:
        """Enough to recall a decision by."""


SCREENS: dict[str, GameScreens] = {"jungo": jungo, "geier": geier}


def game_title(game: str, t: Texts) -> str:
    return f"{SCREENS[game].ICON} {t(f'game-{game}')}"
