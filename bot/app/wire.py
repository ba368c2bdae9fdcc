"""All that passes between a page and the server, as JSON. `static/wire.d.ts` says the same to the page's code.

A frame is built from these types alone, and none of them has a place for a Telegram id or for another's hand.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from pydantic import BaseModel, Field, TypeAdapter

from engine.games import View

_Id = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class Hello(BaseModel):
    """The first message."""

    type: Literal["hello"]
    init_data: str


class Look(BaseModel):
    """The page is visible, and wants a table or, with None, the first screen."""

    type: Literal["look"]
    table: _Id | None


class Sign(BaseModel):
    """`shown` answers a `check` while the page is visible, and `hidden` says that it no longer is."""

    type: Literal["shown", "hidden", "ping"]


class Move(BaseModel):
    """Steps of one turn. It is sent again under the same `id` until it has been answered."""

    type: Literal["move"]
    id: _Id
    table: _Id
    stamp: int
    moves: Annotated[list[Annotated[str, Field(max_length=32)]], Field(min_length=1, max_length=16)]


class Tap(BaseModel):
    """A tap on a button that a frame has brought. It is sent again like a move."""

    type: Literal["tap"]
    id: _Id
    data: Annotated[str, Field(max_length=64)]


Message = Hello | Look | Sign | Move | Tap
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


class Span(TypedDict):
    text: str
    bold: NotRequired[bool]
    italic: NotRequired[bool]
    struck: NotRequired[bool]
    time: NotRequired[int]  # to be shown in the reader's zone, in place of the text


class Button(TypedDict):
    label: str
    data: str | None
    url: str | None
    style: str | None


class Sheet(TypedDict):
    """Words and buttons that the chat has too."""

    lines: list[list[Span]]
    buttons: list[list[Button]]


class Player(TypedDict):
    name: str
    level: str | None  # a computer's
    presence: str
    wins: int
    misses_left: int | None  # after a missed turn: how many more make a forfeit
    rating: tuple[int, int | None] | None  # after a rated game: the new one, and its change


class Hint(TypedDict):
    move: str | None  # None if the coach has failed
    text: str


class Own(TypedDict):
    seat: int
    legal: list[str]
    sealed_move: str | None
    suggested: list[str]
    hint_button: str | None  # its data, where hints are allowed
    hint: Hint | None


class Result(TypedDict):
    places: list[int] | None
    forfeits: list[int]
    drawn: bool
    open_cards: list[View]  # by seat


class Game(TypedDict):
    """One of a person's open tables."""

    id: str
    game: str
    title: str
    state: Literal["lobby", "turn", "waiting"]
    deadline: float | None
    slow: bool


class TableFrame(TypedDict):
    type: Literal["table"]
    language: str
    id: str
    game: str
    rules: str
    phase: Literal["lobby", "playing", "ended"]
    title: str  # its group, its competition and its terms
    players: list[Player]
    most_players: int
    cards: View | None  # the viewer's own view, or the public one
    stamp: int
    awaited: list[int]
    deadline: float | None
    turn_seconds: float
    seed_hash: str
    own: Own | None
    result: Result | None
    notes: Sheet
    question: Sheet | None  # an offer to stop, or without buttons what came of it
    menu: list[Button]
    games: list[Game]  # the viewer's others, once this one has ended


class Start(TypedDict):
    game: str
    kind: str
    detail: str
    data: str | None
    table: str | None


class HomeFrame(TypedDict):
    type: Literal["home"]
    language: str
    games: list[Game]
    starts: list[Start]


class RefusedFrame(TypedDict):
    """In place of a table that the viewer may not see. With `final` they may see none, and the socket closes."""

    type: Literal["refused"]
    language: str
    table: str | None
    text: str
    final: bool


class AnswerFrame(TypedDict):
    """Says that a move or a tap has been committed or refused. The frame that shows its effect comes first."""

    type: Literal["answer"]
    id: str
    ok: bool
    text: str
    alert: bool
    url: str | None
    sheet: Sheet | None
    table: str | None  # to look at next


class TimeFrame(TypedDict):
    """The answer to `hello` and to `ping`."""

    type: Literal["time"]
    now: float
    build: str  # a page of another build reloads


class CheckFrame(TypedDict):
    type: Literal["check"]


Frame = TableFrame | HomeFrame | RefusedFrame | AnswerFrame | TimeFrame | CheckFrame
