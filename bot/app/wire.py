"""All that passes between a page and the server, as JSON. `static/wire.d.ts` says the same to the page's code.

A frame is built from these types alone, and none of them has a place for a Telegram id or for another's hand.
The one exception is `Position`, which is of a game that has ended.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel, Field, TypeAdapter

from engine.games import View

_Id = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class Hello(BaseModel):
    """The first message."""

    type: Literal["hello"]
    init_data: str


class Look(BaseModel):
    """The page is visible, and wants a table, a table's replay or, with None, the first screen."""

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


class Position(TypedDict):
    """One moment of a finished game."""

    step: int  # how many moves it has had
    turn: int
    awaited: list[int]
    sealed: list[str | None]  # by seat, the moves that are made face down from here
    cards: View  # the public view
    hands: dict[str, View]  # by seat, what its own view adds to that


class PositionsFrame(TypedDict):
    """Comes once, before a replay's first frame."""

    type: Literal["positions"]
    id: str
    changes: Sequence[object]  # from each `Position` to the next


class Mistake(TypedDict):
    played: str  # in words
    better: str  # in words
    move: str  # the better one
    suggested: list[str]  # as in `Own`
    reason: str
    button: str  # its data opens a try


class Verdict(TypedDict):
    step: int
    chance: int  # of winning after the coach's move, as a percentage
    cost: int  # how much of that the player's move has lost
    mistake: Mistake | None


class ReplayFrame(TypedDict):
    type: Literal["replay"]
    language: str
    id: str
    table: TableFrame  # as it ended
    review_button: str | None  # its data, for a player whose review has not been asked for
    verdicts: list[Verdict] | None  # once the review is done


class Question(TypedDict):
    """A mistake to try again, as its seat saw it. It names nobody."""

    type: Literal["question"]
    game: str
    rules: str
    title: str
    turn: int
    seat: int
    seats: int
    awaited: list[int]
    cards: View
    legal: list[str]
    suggested: list[str]
    stem: str  # a button's data, once a move with dashes for spaces, or `answer`, is added
    next: str | None  # the data that opens the next one


class Judgement(TypedDict):
    type: Literal["judgement"]
    outcome: Literal["right", "wrong", "shown"]
    move: str
    verdict: str
    reason: str
    sequel: str  # whether it will be asked again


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
    content: Mapping[str, Any] | None  # a `Question` or a `Judgement`


class TimeFrame(TypedDict):
    """The answer to `hello` and to `ping`."""

    type: Literal["time"]
    now: float
    build: str  # a page of another build reloads


class CheckFrame(TypedDict):
    type: Literal["check"]


Frame = TableFrame | HomeFrame | ReplayFrame | PositionsFrame | RefusedFrame | AnswerFrame | TimeFrame | CheckFrame
