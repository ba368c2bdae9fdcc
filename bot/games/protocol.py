"""What a game's screens module provides."""

from typing import Protocol, TypeVar

from bot.games.lessons import Lesson
from bot.locales import Texts
from bot.screens.parts import Answer, Button, Keyboard
from engine.tables.audience.views import TableView

V = TypeVar("V", contravariant=True)


class GameScreens(Protocol[V]):
    """`cards` is the game's view: one seat's if `view.own` is set, otherwise the public one. Texts are HTML."""

    ICON: str
    LESSON: Lesson

    def progress(self, view: TableView, t: Texts) -> str:
        """How far the game has come, for the title."""

    def recount(self, view: TableView, cards: V, t: Texts) -> str | None:
        """What has just happened."""

    def table_top(self, view: TableView, cards: V, t: Texts) -> str: ...

    def prompt(self, view: TableView, cards: V, t: Texts) -> str | None:
        """What the decision is about. It stands right above the buttons."""

    def keyboard(self, view: TableView, cards: V, t: Texts) -> Keyboard:
        """A board's keeps one shape. In a panel, no move may appear on the spot where one has just been made."""

    def corner(self, view: TableView, cards: V, t: Texts) -> list[Button]:
        """The buttons with which a panel's last row begins."""

    def result(self, cards: V, number: int, t: Texts) -> str:
        """A seat's score at the end."""

    def answer(self, view: TableView, cards: V, moves: list[str], t: Texts, on_board: bool) -> Answer:
        """Plain text for the tap that made these `moves`. With none, it is for Peek."""

    def move_in_words(self, move: str, cards: V, t: Texts) -> str:
        """A move that is legal for the seat that sees `cards`, as text that needs no escaping."""

    def situation(self, cards: V, number: int, t: Texts) -> str:
        """Enough to recall a decision by."""
