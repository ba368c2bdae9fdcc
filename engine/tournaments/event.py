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
News = Literal[
    "invitation", "reminder", "round", "removed", "off", "late", "recall", "recall-step", "suspended", "no-place",
    "walkover", "halted", "resumed", "closed",
]  # fmt: skip

SLOWNESSES = (1, 2, 4)
LONGEST_NAME = 40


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
    name: str = ""
    rules: str = "basic"
    level: str = "medium"  # of the next computer to be added
    tables: Format | None = None  # None goes by the size of the field
    slowness: int = 1  # multiplies the turn and the cap
    clocks: Clocks = Clocks()
    recurrence: Recurrence
    chat_id: int  # 0 for a tournament outside Telegram
    thread_id: int | None = None
    season_id: str = ""
    early_sign_up: bool = False  # it opens as soon as an event is planned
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
    moved_up: bool = False  # from the waiting list
    withdrawn: bool = False
    dropped_out: bool = False  # withdrawn by two forfeits in a row, and not by anyone's choice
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
        return None if self.places is None else Result(self.players, self.places, self.forfeits, self.is_walkover)

    @property
    def is_walkover(self) -> bool:
        return self.table_id is None and self.places is not None and bool(self.forfeits)


class Event(Document):
    kind: ClassVar[str] = "event"

    id: str
    plan: Plan
    seed: str  # secret: every deal is derived from it
    slot: float  # the start in the plan's calendar that this event stands for
    starts_at: float
    last_call: float = 0  # how much of the check-in, just before the start, the bot must have been there for
    own_start: float | None = None  # while Start now waits for anyone to come: the start that it had before
    false_start: bool = False  # nobody came, and it has gone back to that start
    moved_from: float | None = None  # the start that had been announced before the organiser changed it
    early: bool = False  # sign-up is open while it is still planned
    at_once: bool = False  # its rounds are all played at the same time, as a league's are
    phase: Phase = "planned"
    paused_at: float = 0
    attended_at: float | None = None  # in play: when the bot and the workers were last known to be up
    held_until: float = 0  # after a recall: until when the clocks wait for those in `recalled`
    recalled: list[int] = []  # who has not moved since
    halted_at: float | None = None  # after a long outage: since when it waits to be resumed or closed
    resumptions: int = 0
    invited: list[int] = []  # last time's players
    entrants: list[Entrant] = []  # from the start on, an entrant's number is their index here
    waiting: list[Entrant] = []  # for a place in a full field, in order
    reminded: dict[int, tuple[int, int]] = {}  # whose reminder stands: how often it was posted, and its checksum
    spectators: list[int] = []  # who has tapped Watch in the group, and so may choose tables in their DM
    rounds: list[list[Match]] = []  # those that have been opened
    turns: int = 0  # made at this round's open tables, as the board last heard
    turns_at: float = 0
    posts: int = 0  # raised to have the board posted afresh
    seen: tuple[int, int] = (0, 0)  # checksums of what the board has been marked stale for: the stage, and the rest

    ending: Ending | None = None
    cut_short: bool = False  # closed after an outage, with the standings so far
    season_number: int = 1  # once it has counted in a season
    missed: int = 0  # starts that went by while the bot was away
    next_at: float | None = None  # once it has ended: when the next one starts

    news: list[tuple[int, News]] = Field(default_factory=list, exclude=True)  # saving the event sends it to people

    _saved_people: set[int] = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        self._saved_people = self._mentioned()

    def take_people_changes(self) -> tuple[set[int], set[int]]:
        """Whose ids have come into this document and gone from it, since it was loaded or this was last asked."""
        before, self._saved_people = self._saved_people, self._mentioned()
        return self._saved_people - before, before - self._saved_people

    def _mentioned(self) -> set[int]:
        listed = (each.user_id for each in self.entrants + self.waiting if each.user_id is not None)
        return {*self.invited, *self.spectators, *listed}

    def mentions(self, user_id: int) -> bool:
        return user_id in self._mentioned()

    @property
    def is_announced(self) -> bool:
        return self.phase != "planned" or self.early

    @property
    def is_halted(self) -> bool:
        return self.halted_at is not None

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

    @property
    def waiting_ids(self) -> list[int]:
        return [each.user_id for each in self.waiting if each.user_id is not None]

    def entry_of(self, user_id: int) -> Entrant | None:
        """In the field or on the waiting list."""
        return next((each for each in self.entrants + self.waiting if each.user_id == user_id), None)

    def match_of(self, player: int, round_number: int) -> Match | None:
        return next((match for match in self.rounds[round_number - 1] if player in match.players), None)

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
    def matches(self) -> list[Match]:
        return [match for matches in self.rounds for match in matches]

    @property
    def results(self) -> list[Result]:
        return [result for match in self.matches if (result := match.result)]

    def standings(self) -> list[Standing]:
        running = [match.players for match in self.matches if match.places is None]
        to_come = [table for tables in self.schedule[len(self.rounds) :] for table in tables]
        withdrawn = [number for number, each in enumerate(self.entrants) if each.withdrawn]
        unfinished = [] if self.cut_short else [*running, *to_come]
        return standings(
            len(self.entrants), self.results, unfinished=unfinished, withdrawn=withdrawn, at_once=self.at_once
        )

    def tell(self, user_ids: list[int], news: News) -> None:
        self.news += [(user_id, news) for user_id in user_ids]


class PastEvent(Event):
    """An event that has ended. One that was played to the end is kept for good."""

    kind: ClassVar[str] = "past-event"

    final_standings: list[Standing]  # as they were announced, so that a later rule changes no past result

    def standings(self) -> list[Standing]:
        return self.final_standings
