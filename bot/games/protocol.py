"""What a game's screens module provides."""

from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from bot.games.lessons import Lesson
from bot.locales import Texts
from bot.screens.parts import Answer, Button, Keyboard
from engine.tables import TableView

V = TypeVar("V", contravariant=True)


class GameScreens(Protocol[V]):
    """`cards` is the game's view: one seat's if `view.own` is set, otherwise the public one. Texts are HTML."""

    ICON: str
    LESSON: Lesson

    def progress(self, view: TableView, t: Texts) -> str:
        """Returns how far the game has come, for the title."""

    def recount(self, view: TableView, cards: V, t: Texts) -> str | None:
        """Returns an account of the latest turns."""

    def table_top(self, view: TableView, cards: V, t: Texts) -> str: ...

    def prompt(self, view: TableView, cards: V, t: Texts) -> str | None:
        """Returns the text right above the buttons, which says what is to be decided."""

    def keyboard(self, view: TableView, cards: V, t: Texts) -> Keyboard:
        """Returns the buttons for moves. On a board, they keep one layout all game.

        In a panel, no move may appear on the spot where one has just been made. That makes a double tap harmless,
        whereas a timer would also swallow a quick player's real move.
        """

    def corner(self, view: TableView, cards: V, t: Texts) -> list[Button]:
        """Returns the buttons with which a panel's last row begins."""

    def result(self, cards: V, number: int, t: Texts) -> str:
        """Returns a seat's final score, in words. `cards` is that seat's view if its hand may be shown."""

    def answer(self, view: TableView, cards: V, moves: list[str], t: Texts, on_board: bool) -> Answer:
        """Returns the plain-text answer to the tap that made `moves`, or to Peek if there are none."""

    def move_in_words(self, move: str, cards: V, t: Texts) -> str:
        """Describes a legal move of the seat that sees `cards`, in text that needs no escaping."""

    def situation(self, cards: V, number: int, t: Texts) -> str:
        """Describes a seat's position briefly, so that its player can recall the decision."""


class Touch(NamedTuple):
    """What a tap on a panel comes to: a move or, without one, the panel's new page and the answer that tells of it."""

    move: str = ""
    shortcut: bool = False
    page: int = 0
    said: str = ""


@runtime_checkable
class TouchScreens(Protocol[V]):
    """The screens of a game whose panel has `PanelButton`s, because a move can take several taps to put together."""

    def touch(self, view: TableView, cards: V, words: str, t: Texts) -> Touch:
        """Says what a button of the present step means now, whichever of that step's pages it was on."""


@runtime_checkable
class AppScreens(Protocol[V]):
    """The screens of a game that the app can draw, with the code in the folder `static` beside them."""

    def suggested_moves(self, cards: V) -> list[str]:
        """Returns the moves that the app lays out ahead for the seat that is to move, which may change them."""
