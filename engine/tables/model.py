"""A table, as it is stored."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator, ValidationInfo

from engine.document import Document
from engine.games import GAMES, Game, Refusal

BOARD = 0  # stands for the group's board where a user's id stands for their panel
STAND_IN_LEVEL = "easy"  # so that walking away never pays
SLOW_SECONDS = 600  # from this turn time on, nobody is expected to watch the chat

Ending = Literal["played", "forfeited", "stopped", "deserted", "expired", "failed"]


def _load_position(data: Any, info: ValidationInfo) -> Any:
    return GAMES[info.data["game"]].from_json(data) if isinstance(data, dict) else data


def _dump_position(position: Game | None) -> dict[str, Any] | None:
    return None if position is None else position.to_json()


class Timing(BaseModel):
    """A table's own clocks, in seconds, so that workers need no settings."""

    turn: float = 60
    pace: float = 1.5
    lobby: float = 600
    quiet: float = 5
    cap: float | None = None  # for the whole game, after which computers finish it

    @property
    def slow(self) -> bool:
        return self.turn >= SLOW_SECONDS


class Seat(BaseModel):
    name: str
    user_id: int | None = None
    level: str | None = None  # a computer's
    presence: Literal["here", "away", "left"] = "here"
    panel: bool = False  # gets the hand in the DM
    call: int = 0  # raised to have the panel sent afresh, with a sound
    page: int = 0  # of the panel's buttons
    held: str | None = None  # a face-down move, which may change until all have moved
    held_by_stand_in: bool = False
    clock: float | None = None  # when this turn's clock started
    was_late: bool = False
    watching_board: bool = False  # made their last move there, in time
    timeouts: int = 0  # in a row
    turns: int = 0
    stand_in_turns: int = 0
    wins: int = 0  # in this series of rematches

    @property
    def is_present(self) -> bool:
        """A person, making their own moves."""
        return self.user_id is not None and self.presence == "here"

    @property
    def is_staying(self) -> bool:
        """A person who has not left, though they may be away."""
        return self.user_id is not None and self.presence != "left"


class Suggestion(BaseModel):
    """The coach's move. `reason` and `facts` are as in `Advice`."""

    move: str
    reason: str
    facts: dict[str, str | int] = {}


class Hint(BaseModel):
    """Asked for when the game had had `step` moves. The coach has yet to answer while `suggestion` is None."""

    seat: int
    step: int
    suggestion: Suggestion | None = None
    failed: bool = False


class Table(Document):
    kind: ClassVar[str] = "table"

    id: str
    game: str
    rules: str = "basic"
    level: str = "medium"  # of the next computer to be added
    timing: Timing = Timing()
    chat_id: int  # a group, or the DM of the only person; 0 for a table outside Telegram
    thread_id: int | None = None
    opener_id: int | None = None
    event_id: str | None = None  # the tournament it belongs to
    event_round: int = 0
    seats: list[Seat] = []
    series_game: int = 1
    last_seats: list[Seat] = []  # in a rematch's lobby: the game before

    seed: str = ""
    opponent_seed: str = ""
    position: Annotated[Game | None, PlainValidator(_load_position), PlainSerializer(_dump_position)] = None
    moves: list[tuple[int, str]] = []
    stand_in_moves: list[int] = []  # which of `moves` a computer made for a person
    hint: Hint | None = None

    changed_at: float  # the lobby's last change, or the start of this turn
    started_at: float | None = None
    turn_step: int = 0  # moves made so far in this turn
    nudged: bool = False
    held_until: float = 0  # no clock counts the time before this
    hurried: bool = False  # computers are finishing the game
    refresh_at: float | None = None  # when to show who is still awaited
    refreshed: bool = False
    board_call: int = 0  # raised to have the board posted afresh
    board_refused: bool = False

    ending: Ending | None = None
    ended_at: float | None = None
    places: list[int] | None = None

    # Whose screens this change has made stale, and whether urgently. Saving the table passes them on.
    stale: dict[int, bool] = Field(default_factory=dict, exclude=True)

    @property
    def has_board(self) -> bool:
        return self.chat_id < 0 and self.event_id is None

    @property
    def in_lobby(self) -> bool:
        return self.position is None and self.ending is None

    @property
    def running(self) -> Game:
        """The position of a game in progress. Refuses in a lobby and after the end."""
        self.require_open()
        if self.position is None:
            raise Refusal("not-started")
        return self.position

    def require_open(self) -> None:
        if self.ending is not None:
            raise Refusal("game-over")

    def require_lobby(self) -> None:
        self.require_open()
        if self.position is not None:
            raise Refusal("already-started")

    @property
    def awaited(self) -> list[int]:
        if self.position is None or self.ending is not None:
            return []
        return [number for number in self.position.to_move if self.seats[number].held is None]

    @property
    def awaited_people(self) -> list[Seat]:
        return [] if self.hurried else [self.seats[number] for number in self.awaited if self.seats[number].is_present]

    def seat_number(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def own_seat(self, user_id: int) -> tuple[int, Seat]:
        """A player's seat and its number. Refuses an onlooker, and someone who has left."""
        number = self.seat_number(user_id)
        if number is None:
            raise Refusal("not-seated")
        if self.seats[number].presence == "left":
            raise Refusal("you-left")
        return number, self.seats[number]

    def touch_board(self, urgent: bool = True) -> None:
        if self.has_board:
            self.stale[BOARD] = urgent or self.stale.get(BOARD, False)

    def touch_panel(self, seat: Seat, urgent: bool = True) -> None:
        # A group's lobby is on its board alone.
        if seat.user_id is not None and seat.panel and (self.position is not None or not self.has_board):
            self.stale[seat.user_id] = urgent or self.stale.get(seat.user_id, False)

    def touch_all(self, urgent: bool = True) -> None:
        self.touch_board(urgent)
        for seat in self.seats:
            self.touch_panel(seat, urgent)

    def call_board(self) -> None:
        self.board_call += 1
        self.touch_board()

    def call_panel(self, seat: Seat) -> None:
        seat.call += 1
        self.touch_panel(seat)


class PastTable(Table):
    """A table that has ended, kept for a while for its last screens, rematch, review and export."""

    kind: ClassVar[str] = "game"

    rematch_id: str | None = None
    settled: bool = False  # entered in its people's stats
