"""One tournament, as it is stored. A recurring one hands its plan on to the next when it ends."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel, Field, PrivateAttr

from engine.document import Document
from engine.games import Refusal
from engine.tournaments.ranking import Standing, standings
from engine.tournaments.recurrence import Once, Recurrence
from engine.tournaments.results import Result
from engine.tournaments.schedules import Format, Schedule, default_format, schedule

Phase = Literal["planned", "announced", "check-in", "pause", "playing"]
Ending = Literal["played", "called-off", "missed", "interrupted", "skipped", "aborted", "cancelled", "failed"]
Letter = Literal["invitation", "reminder", "round", "removed", "off", "late", "recall", "suspended"]

SLOWNESSES = (1, 2, 4)


class Clocks(BaseModel):
    """A tournament's own clocks, in seconds, so that workers need no settings."""

    announce: float = 24 * 3600
    check_in: float = 900
    short_check_in: float = 180
    pause: float = 30
    turn: float = 20
    cap: float = 480
    pace: float = 1.5
    quiet: float = 5


class Plan(BaseModel):
    """What the organiser has chosen."""

    game: str
    rules: str = "basic"
    level: str = "medium"  # of the next computer to be added
    tables: Format | None = None  # None goes by the size of the field
    slowness: int = 1  # multiplies the turn and the cap
    clocks: Clocks = Clocks()
    recurrence: Recurrence
    chat_id: int  # 0 for a tournament outside Telegram
    thread_id: int | None = None
    season_id: str = ""
    suspended: bool = False  # the bot is out of the group, so nothing is announced or started

    @property
    def repeats(self) -> bool:
        return not isinstance(self.recurrence, Once)

    @property
    def turn_seconds(self) -> float:
        return self.clocks.turn * self.slowness

    @property
    def cap_seconds(self) -> float:
        return self.clocks.cap * self.slowness

    def format_for(self, players: int) -> Format:
        return self.tables or default_format(self.game, players)


class Entrant(BaseModel):
    """A person or a computer. Someone who has asked to be forgotten has neither a name, an id nor a level."""

    name: str
    user_id: int | None = None
    level: str | None = None
    external: bool = False  # a program, whose games are played by the command that named it
    checked_in: bool = True
    withdrawn: bool = False
    invite_again: bool = True


class Match(BaseModel):
    """One table of a round. `players` are entrants' numbers, by seat."""

    players: list[int]
    table_id: str | None = None  # None for a walkover, and for a game played elsewhere
    places: list[int] | None = None
    forfeits: list[int] = []
    void: bool = False  # the game broke down, and counts as a draw

    @property
    def result(self) -> Result | None:
        return None if self.places is None else Result(self.players, self.places, self.forfeits)


class Event(Document):
    kind: ClassVar[str] = "event"

    id: str
    plan: Plan
    seed: str  # secret: every deal is derived from it
    slot: float  # the start in the plan's calendar that this event stands for
    starts_at: float
    last_call: float = 0  # how much of the check-in, just before the start, the bot must have been there for
    phase: Phase = "planned"
    paused_at: float = 0
    attended_at: float | None = None  # in play: when the bot and the workers were last known to be up
    invited: list[int] = []  # last time's players
    entrants: list[Entrant] = []  # from the start on, an entrant's number is their index here
    rounds: list[list[Match]] = []  # those that have been opened
    call: int = 0  # raised to have the board posted afresh

    ending: Ending | None = None
    missed: int = 0  # starts that went by while the bot was away
    next_at: float | None = None  # once it has ended: when the next one starts

    # What this change has left to tell. Saving the event passes it on.
    stale: bool | None = Field(default=None, exclude=True)  # the board; True if urgently
    letters: list[tuple[int, Letter]] = Field(default_factory=list, exclude=True)

    _saved_people: set[int] = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        self._saved_people = self._mentioned()

    def take_people_changes(self) -> tuple[set[int], set[int]]:
        """Whose ids have come into this document and gone from it, since it was loaded or this was last asked."""
        before, self._saved_people = self._saved_people, self._mentioned()
        return self._saved_people - before, before - self._saved_people

    def _mentioned(self) -> set[int]:
        return {*self.invited, *(each.user_id for each in self.entrants if each.user_id is not None)}

    @property
    def has_started(self) -> bool:
        return self.phase in ("pause", "playing")

    @property
    def is_dormant(self) -> bool:
        """One that has started needs no group, as it is played in DMs."""
        return self.plan.suspended and not self.has_started

    def require_not_started(self) -> None:
        if self.has_started:
            raise Refusal("event-started")

    @property
    def people(self) -> list[int]:
        """The ids of the people who are still in."""
        return [each.user_id for each in self.entrants if each.user_id is not None and not each.withdrawn]

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, each in enumerate(self.entrants) if each.user_id == user_id), None)

    @property
    def format(self) -> Format:
        return self.plan.format_for(len(self.entrants))

    @property
    def schedule(self) -> Schedule:
        return schedule(len(self.entrants), self.format)

    @property
    def rounds_done(self) -> int:
        return len(self.rounds) - (self.phase == "playing")

    @property
    def results(self) -> list[Result]:
        return [result for matches in self.rounds for match in matches if (result := match.result)]

    def standings(self) -> list[Standing]:
        running = [match.players for matches in self.rounds for match in matches if match.places is None]
        to_come = [table for tables in self.schedule[len(self.rounds) :] for table in tables]
        withdrawn = [number for number, each in enumerate(self.entrants) if each.withdrawn]
        return standings(len(self.entrants), self.results, unfinished=[*running, *to_come], withdrawn=withdrawn)

    def touch_board(self, urgent: bool = True) -> None:
        self.stale = urgent or bool(self.stale)

    def call_board(self) -> None:
        self.call += 1
        self.touch_board()

    def write_to(self, user_ids: list[int], letter: Letter) -> None:
        self.letters += [(user_id, letter) for user_id in user_ids]


class PastEvent(Event):
    """An event that has ended. One that was played to the end is kept for good."""

    kind: ClassVar[str] = "past-event"
