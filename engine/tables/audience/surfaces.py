"""The places where a table is shown. They are stored with the table, so that one commit covers both."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from engine.people.model import User


class Seen(NamedTuple):
    """What a surface showed, or was to show, when it was last marked stale."""

    post_count: int
    prompt: int
    play: int  # a checksum of the part of the view that moves change
    rest: int


class InApp(NamedTuple):
    """What a table knows of one person's pages."""

    heard_at: float  # when one last said that it shows the table
    asked_at: float | None = None  # since when one has had to say so again, ahead of its usual time


class Surface(BaseModel):
    """One message that is kept current. A board shows the public view, and so does a spectator's message.

    A panel names no seat. It shows that of the person whose private chat it is in, so it can show no other hand.
    """

    kind: Literal["board", "panel", "spectator"]
    chat_id: int
    thread_id: int | None = None
    inline_id: str | None = None  # a board that a person sent through the bot: it can only be edited
    home: bool = False  # the table was opened here
    shows_lobby: bool = False  # as its home does anyway
    open: bool = True  # a panel is closed by muting, blocking or leaving
    refused: bool = False  # Telegram will not take this board
    closed_without_board: bool = False  # its owner closed it while the board was refused, and so chose to see nothing
    post_count: int = 0  # raised to have the message posted afresh, which makes a sound
    page: int = 0  # what its owner has opened or picked for this step, in the game's own numbering
    seen: Seen | None = None
    silent_count: int = -1  # with this `post_count` it makes no sound, as its owner has seen the news in the app

    @property
    def has_held_call(self) -> bool:
        """Whether it is to be posted afresh once its owner has left the app."""
        return self.post_count > (self.seen.post_count if self.seen else max(self.silent_count, 0))

    def drop_calls(self) -> None:
        """Takes back the sounds that were held while its owner was in the app."""
        count = self.seen.post_count if self.seen else self.post_count
        if (self.post_count, self.silent_count) != (count, count):
            self.post_count = self.silent_count = count


class Audience(BaseModel):
    """A table's surfaces, and how closely its players follow them. Players are named by their seats."""

    surfaces: list[Surface] = []
    off_board: bool = False  # the board shows the lobby and the result, but no play, as its chat has too many others
    late: set[int] = set()  # who has used over half of a turn's time in this game
    on_board: set[int] = set()  # who made their last move on the board, and has not been late since
    refresh_at: float | None = None  # when to show who has yet to make a sealed move, or the step that a turn is at
    waiting_long: bool = False  # that has been shown, or half the time has gone
    offers_another: bool = False  # somebody has asked for a new table, and was led to this lobby
    in_app: dict[int, InApp] = {}  # by user id. After the end: those whose result waits for their page's answer
    board_drawn_at: float = 0  # while all players are in the app
    board_waits: bool = False  # a change may have been held back since

    @property
    def board(self) -> Surface | None:
        return next((each for each in self.surfaces if each.kind == "board"), None)

    @property
    def home(self) -> Surface | None:
        return next((each for each in self.surfaces if each.home), None)

    @property
    def spectators(self) -> list[Surface]:
        return [each for each in self.surfaces if each.kind == "spectator"]

    @property
    def board_works(self) -> bool:
        """Whether a board shows the play."""
        return (board := self.board) is not None and not board.refused and not self.off_board

    @property
    def is_inline(self) -> bool:
        return (board := self.board) is not None and board.inline_id is not None

    @property
    def is_panel_optional(self) -> bool:
        """Whether a player can do with the board alone. It has to show the play, and an inline one makes no sound."""
        return self.board is not None and not self.is_inline and not self.off_board

    def is_panel_wanted(self, user: User) -> bool:
        return self.board is None or (user.dm_open and not (user.muted and self.is_panel_optional))

    def at(self, chat_id: int) -> Surface | None:
        return next((each for each in self.surfaces if each.chat_id == chat_id), None)

    def panel(self, user_id: int | None) -> Surface | None:
        return self.at(user_id) if user_id else None

    def has_panel(self, user_id: int | None) -> bool:
        return (panel := self.panel(user_id)) is not None and panel.open

    def set_panel(self, user_id: int, wanted: bool, afresh: bool = False) -> None:
        if (panel := self.panel(user_id)) is None:
            self.surfaces.append(panel := Surface(kind="panel", chat_id=user_id, open=wanted))
        elif panel.open != wanted:
            panel.open, panel.closed_without_board = wanted, not wanted and not self.board_works
        panel.post_count += wanted and afresh

    def remove_panel(self, user_id: int) -> None:
        self.surfaces = [each for each in self.surfaces if each.chat_id != user_id]

    def show_lobby(self, user_id: int) -> None:
        self.set_panel(user_id, wanted=True, afresh=True)
        if panel := self.panel(user_id):
            panel.shows_lobby = True

    def ask_pages(self, user_id: int, at: float) -> None:
        """Has a person's pages say whether one is still there. After a reload one is, and so may be a second window."""
        if (last := self.in_app.get(user_id)) and last.asked_at is None and last.heard_at <= at:
            self.in_app[user_id] = last._replace(asked_at=at)

    def repost_board(self) -> None:
        if (board := self.board) and board.inline_id is None:
            board.post_count += 1

    def show_board_again(self) -> None:
        """Posts the board afresh or, if it is inline, edits it, for a player whose clock waits for that."""
        self.repost_board()
        if board := self.board:
            board.seen = None
