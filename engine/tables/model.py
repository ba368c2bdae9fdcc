"""A table, as it is stored."""

import math
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field, PlainSerializer, PlainValidator, SerializeAsAny, ValidationInfo

from engine.document import Document
from engine.games import GAMES, SPECS, Game, Refusal
from engine.games.spec import Prompt
from engine.tables.audience.surfaces import Audience
from engine.tables.origin import Origin, Policy, load_origin

STAND_IN_LEVEL = "easy"  # so that walking away never pays
LEAST_MISSES = 3  # turns missed in a row that make a forfeit
SAFE_ABSENCE_SECONDS = 120  # being away for less is never a forfeit
SLOW_SECONDS = 600  # from this turn time on, nobody is expected to watch the chat

Ending = Literal["played", "forfeited", "stopped", "deserted", "abandoned", "expired", "declined", "failed"]
Unrated = Literal["rewound", "unshown", "nobody-moved", "all-forfeited", "removed", "friendly"]


def _load_position(data: Any, info: ValidationInfo) -> Any:
    return GAMES[info.data["game"]].from_json(data) if isinstance(data, dict) else data


def _dump_position(position: Game | None) -> dict[str, Any] | None:
    return None if position is None else position.to_json()


class Timing(BaseModel):
    """A table's own clocks, in seconds, so that workers need no settings."""

    turn: float = 60.0
    chosen_turn: float | None = None  # what `turn` was, if the game has been slowed down
    pace: float = 1.5
    lobby: float = 600
    quiet: float = 5
    cap: float | None = None  # for the whole game, after which computers finish it
    longest_pause: float = 180  # how far ahead `paused_until` may lie

    def as_chosen(self) -> "Timing":
        return self.model_copy(update={"turn": self.chosen_turn or self.turn, "chosen_turn": None})

    @property
    def slow(self) -> bool:
        return self.turn >= SLOW_SECONDS

    @property
    def misses_to_forfeit(self) -> int:
        """The first missed turn adds no time, as its player may have looked away only at its very end."""
        return max(LEAST_MISSES, 1 + math.ceil(SAFE_ABSENCE_SECONDS / self.turn))


class Seat(BaseModel):
    name: str
    user_id: int | None = None
    level: str | None = None  # a computer's
    # All but "here" have forfeited: by missing their turns, by leaving, or by keeping the bot muted.
    presence: Literal["here", "absent", "left", "obstructed"] = "here"
    ready: bool = False  # in a lobby with a ready check
    heard_at: float = 0  # their last tap in the lobby
    called_at: float | None = None  # the others want to start, and wait for them to tap Start too
    terms: int = 0  # the lobby's `terms` after the last change that somebody else made
    sealed_move: str | None = None  # a face-down move, which may change until all have moved
    sealed_by_stand_in: bool = False
    last_tap: tuple[int, str] | None = None  # the stamp and the words of the last one that made a move
    clock: float | None = None  # when this turn's clock started
    time_used: float | None = None  # of this turn, when its clock last had to stand because their page was lost
    left_group: bool = False
    removed: bool = False  # by an organiser, who may be a rival
    interfered: bool = False  # they have left by removing a rival
    paused_until: float = 0  # their clock counts no time before this, unless they move first
    off_since: float = 0  # their latest days off, in which their clock stands even if they move
    off_until: float = 0
    moved_at: float = 0
    timeouts: int = 0  # turns missed in a row
    has_outlasted: bool = False  # every other person has forfeited to them
    muted_bot: bool = False  # they have taken the bot's voice in the table's group, and it has not been given back
    turns: int = 0
    steps: int = 0  # that a person has made themselves
    seconds: float = 0  # for which their clock ran before those
    wins: int = 0  # in this series of rematches
    rating: tuple[int, int] | None = None  # after a rated game: the new one, and its change
    group_rating: tuple[int, int | None] | None = None  # likewise in the group, with no change if it did not count

    @property
    def is_staying(self) -> bool:
        """Whether this is a person who makes their own moves."""
        return self.user_id is not None and self.presence == "here"


class Suggestion(BaseModel):
    """The coach's move. `reason` and `facts` are as in `Advice`."""

    move: str
    reason: str
    facts: dict[str, str | int] = {}


class Hint(BaseModel):
    """A hint asked for after `step` moves. The coach has yet to answer while `suggestion` is None."""

    seat: int
    step: int
    on_board: bool = False  # so the move must be one that a board's buttons can make
    suggestion: Suggestion | None = None
    failed: bool = False


class StopOffer(BaseModel):
    """A player's proposal to stop the game. People are named by their seats."""

    count: int = 1  # how many there have been at this table
    seat: int
    turn: int  # the prompt's key
    forfeits: int = 0  # how many there had been, as they decide what stopping costs
    agreed: list[int] = []  # the proposer too
    outcome: Literal["agreed", "declined", "withdrawn", "lapsed"] | None = None
    declined_by: int | None = None
    on_board: bool = False  # the question stands in the board's chat
    in_private: list[int] = []  # in whose private chats it stands
    on_page: dict[int, bool] = {}  # who was in the app instead, and whether their page has shown it since


class RematchRequest(BaseModel):
    """A request that waits to hear from some players' pages. People are named by their seats."""

    asker: int
    at: float
    held: list[int]


class FinalResult(BaseModel):
    """What a table announced as it ended. It is stored, so that a later rule of conduct changes no past result."""

    places: list[int] | None  # by seat, with the forfeiters last. None for a game without a result
    forfeits: list[int]  # seats
    unrated: Unrated | None
    drawn: bool = False  # everyone shares first place, and a win has to beat somebody


class LevelOffer(BaseModel):
    """A result's offer of stronger computers, to a person who has beaten these `wins` times in a row."""

    level: str
    wins: int


class Table(Document):
    kind: ClassVar[str] = "table"

    id: str
    game: str
    rules: str = "basic"
    level: str = "medium"  # of the next computer to be added
    friendly: bool = False  # its players have chosen not to be rated
    timing: Timing = Timing()
    origin: Annotated[SerializeAsAny[Origin], BeforeValidator(load_origin)] = Field(default_factory=Origin)
    audience: Audience = Field(default_factory=Audience)  # the gate never reads it
    chat_id: int  # the chat in whose lists and ranking it counts; 0 if there is none
    opener_id: int | None = None
    invitation: str | None = None  # the secret in the link that seats a friend
    next_id: str | None = None  # where that link leads once this table has been dealt or closed
    previous_id: str | None = None  # the game of which it is a rematch
    spare_computers: int = 0  # nobody asked for them, so they get up when a friend comes
    terms: int = 0  # how often the lobby has changed in what a player agrees to by Start
    unread_until: float = 0  # Friendly has been switched, and no cards are dealt before this
    starting: bool = False  # Start has been tapped, and the deal waits for that
    panels_called_at: float | None = None  # off the board: when Start first waited for a closed private chat
    barred: list[int] = []  # whom the opener has removed from this lobby
    seats: list[Seat] = []
    series_game: int = 1
    last_seats: list[Seat] = []  # in a rematch's lobby: the game before; and always, who sits out with wins

    seed: str = ""
    opponent_seed: str = ""
    position: Annotated[Game | None, PlainValidator(_load_position), PlainSerializer(_dump_position)] = None
    moves: list[tuple[int, str]] = []
    stand_in_moves: list[int] = []  # which of `moves` a computer made for a person
    hint: Hint | None = None
    hinted: bool = False  # the coach has given at least one
    stop_offer: StopOffer | None = None

    changed_at: float  # the lobby's last change, or the start of this prompt or of its wait for a screen
    started_at: float | None = None
    turn_step: int = 0  # moves made so far for this prompt
    past_half_time: bool = False
    paused_until: float = 0  # the cap counts no time before this
    undelivered: float = 0  # seconds in which a turn waited for its screen, which the cap does not count
    undelivered_since: float | None = None  # while one waits: up to when that has been added
    autoplay: bool = False  # computers are finishing the game
    lost_unseen_turn: bool = False  # somebody has lost a turn that we could not show them
    rewound: bool = False  # it was brought back from an earlier moment, so its cards may be known

    ending: Ending | None = None
    ended_at: float | None = None
    stopped_by: Seat | None = None  # who need not have been playing
    places: list[int] | None = None  # before forfeits
    result: FinalResult | None = None  # once it has ended
    level_offer: LevelOffer | None = None

    def mentions(self) -> list[int | None]:
        seated = [seat.user_id for seat in (*self.seats, *self.last_seats, self.stopped_by) if seat]
        shown_to = [surface.chat_id for surface in self.audience.surfaces]
        return [self.chat_id, self.opener_id, *seated, *shown_to, *self.barred]

    @property
    def policy(self) -> Policy:
        return self.origin.policy

    @property
    def people(self) -> list[Seat]:
        """The seats of people, including those who have gone or have been forgotten."""
        return [seat for seat in self.seats if seat.level is None]

    @property
    def is_private(self) -> bool:
        """Whether one person plays computers in their private chat, and so keeps nobody waiting."""
        return self.chat_id >= 0 and not self.policy.needs_result and len(self.people) == 1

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

    def is_over_for(self, chat_id: int) -> bool:
        """Whether the table will not be drawn in that chat again. A result that waits for a page's answer will be."""
        return self.ending is not None and chat_id not in self.audience.in_app

    def require_lobby(self) -> None:
        self.require_open()
        if self.position is not None:
            raise Refusal("already-started")

    @property
    def prompt(self) -> Prompt:
        return Prompt(-1, (), False) if self.position is None else SPECS[self.game].prompt(self.position)

    @property
    def awaited(self) -> list[int]:
        return [] if self.ending else [number for number in self.prompt.seats if self.seats[number].sealed_move is None]

    @property
    def awaited_people(self) -> list[Seat]:
        return [] if self.autoplay else [self.seats[number] for number in self.awaited if self.seats[number].is_staying]

    def awaited_seat(self, user_id: int) -> Seat | None:
        """A person's seat, if the game waits for their own move."""
        return next((seat for seat in self.awaited_people if seat.user_id == user_id), None)

    def seat_number(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def own_seat(self, user_id: int) -> tuple[int, Seat]:
        """A player's seat and its number. Refuses an onlooker, and someone who has left or forfeited."""
        number = self.seat_number(user_id)
        if number is None:
            raise Refusal("not-seated")
        if (presence := self.seats[number].presence) != "here":
            raise Refusal("you-left" if presence == "left" else "you-forfeited")
        return number, self.seats[number]


class PastTable(Table):
    """A table that has ended, kept for a while for its last screens, rematch, review and export."""

    kind: ClassVar[str] = "game"

    rematch_id: str | None = None
    ended_in_app: list[int] = []  # the seats of those who were there
    rematch_request: RematchRequest | None = None


class Fact(NamedTuple):
    """What the gate tells of a change: only what comparing the views before and after would not show."""

    # A person has "moved" by their own tap. "prompted" is told of every seat that a new prompt waits for.
    kind: Literal["dealt", "prompted", "moved", "half-time", "timed-out", "forfeited", "slowed", "left-app", "recalled"]
    seat: int = 0
    move: str = ""
