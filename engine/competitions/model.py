"""A competition, as it is stored. One that repeats hands its plan on to the next when it ends."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field, PlainSerializer
from pydantic_core import to_jsonable_python

from engine.competitions.calendar.recurrence import Once, Recurrence
from engine.competitions.news import Change, News, Report, Terms
from engine.competitions.ranking import Result, Standing, standings
from engine.competitions.schedules import LARGEST_FIELD, Format, Schedule, default_format, schedule
from engine.document import Document
from engine.games import Refusal
from engine.tables import Origin, Table
from engine.tables.model import SAFE_ABSENCE_SECONDS

Phase = Literal["planned", "announced", "check-in", "pause", "playing"]
Ending = Literal[
    "played", "called-off", "missed", "interrupted", "skipped", "aborted", "cancelled", "failed", "banned", "deserted"
]

IN_PLAY: tuple[Phase, ...] = ("pause", "playing")
SLOWNESSES = (1, 2, 4)
LONGEST_NAME = 40


class Clocks(BaseModel):
    """A tournament's own clocks, in seconds, so that workers need no settings."""

    announce: float = 24 * 3600
    check_in: float = 900
    short_check_in: float = 180
    pause: float = 30
    turn: float = 20
    cap: float = 480  # on one game, so that a slow table cannot hold up the next round
    pace: float = 1.5
    quiet: float = 5


class Plan(BaseModel):
    """What the organiser has chosen."""

    game: str
    name: str = ""
    rules: str = "basic"
    level: str = "medium"  # of the next computer to be added
    tables: Format | None = None  # None goes by the size of the field
    minutes: int = 0  # of play, for a kind that runs for a set time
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
    interfered: bool = False  # has ended it early or removed a rival, and so gets no medal, title or season points
    removed_by: int | None = None  # the number of the rival who did it
    conceded: float = 0  # what that rival had scored in their games by then, which is all that they get


class Match(BaseModel):
    """One table of a round. `players` are entrants' numbers, by seat. Any seats after theirs are no entrant's."""

    players: list[int]
    table_id: str | None = None  # None for a walkover, and for a game played elsewhere
    places: list[int] | None = None
    forfeits: list[int] = []
    idle: dict[int, int] = {}  # the people who made no move in it, and how many turns they missed
    void: bool = False  # the game broke down, and counts as a draw

    @property
    def result(self) -> Result | None:
        return None if self.places is None else Result(self.players, self.places, self.forfeits, self.is_walkover)

    @property
    def is_walkover(self) -> bool:
        return self.table_id is None and self.places is not None and bool(self.forfeits)

    @property
    def was_played(self) -> bool:
        """Whether the cards decided it: two or more players stayed to its end."""
        is_over = self.places is not None and not self.void and not self.is_walkover
        return is_over and len(self.players) - len(self.forfeits) > 1


class CompetitionGame(Origin):
    """A table that a competition has dealt. `kind` is the competition's."""

    id: str


class Competition(Document):
    """What every kind of competition stores. Each life cycle adds its own fields."""

    not_on_the_board: ClassVar[set[str]] = {
        "seen", "told", "attended_at", "spectators", "card_post_count", "card_phase",
    }  # fmt: skip
    most_entrants: ClassVar[int] = LARGEST_FIELD
    most_computers: ClassVar[int] = LARGEST_FIELD
    at_once: ClassVar[bool] = False  # its rounds are all played at once, so no forfeits are in a row

    id: str
    life_cycle: str  # "event", "league" or "arena": its kind of document while it is open
    plan: Plan
    seed: str  # secret: every deal is derived from it
    starts_at: float
    phase: Phase = "planned"
    attended_at: float | None = None  # in play: when the bot and the workers were last known to be up
    entrants: list[Entrant] = []  # from the start on, an entrant's number is their index here
    waiting: list[Entrant] = []  # for a place in a full field, in order
    spectators: list[int] = []  # who has tapped Watch in the group, and so may choose tables in their DM
    rounds: list[list[Match]] = []  # those that have been opened
    post_count: int = 0  # raised to have the board posted afresh
    seen: tuple[int, int] = (0, 0)  # checksums as of the board's last redraw: of the stage, and of all else
    card_post_count: int = 0  # of the organiser's card
    card_phase: Phase | None = None  # in which the card was posted. It is taken down at the start, and at the end
    ending: Ending | None = None
    started_early: bool = False
    cut_short: bool = False  # it has ended early. With any result, its ending is "played" all the same
    cut_by: Ending = "interrupted"  # what cut it short
    ended_by: Entrant | None = None  # the organiser who ended it, whether or not they played
    season_number: int = 1  # once it has counted in a season
    missed: int = 0  # starts that went by while the bot was away
    next_at: float | None = None  # once it has ended: when the next one starts
    news: list[tuple[int, News]] = Field(default_factory=list, exclude=True)  # saving it sends this to people
    reports: list[Report] = Field(default_factory=list, exclude=True)  # and puts these in bulletins
    told: Terms | None = None  # as of its last save

    def model_post_init(self, context: Any) -> None:
        self.told = self.told or self.terms

    @property
    def terms(self) -> Terms:
        return Terms(self.starts_at, self.plan.turn_seconds, self.post_count)

    @property
    def named(self) -> list[Entrant]:
        """Everyone whose name it holds."""
        return [*self.entrants, *self.waiting, *filter(None, [self.ended_by])]

    @property
    def concerned(self) -> list[int]:
        """The ids of the people who hear when it changes or ends."""
        return self.people + self.waiting_ids

    def mentions(self) -> list[int | None]:
        return [*self.spectators, *(each.user_id for each in self.named)]

    def is_listed(self, user_id: int) -> bool:
        """Whether a person is entered, waiting or invited."""
        return self.entry_of(user_id) is not None

    def enter_late(self, user_id: int, name: str) -> None:
        """Lets a person in after the start, or refuses."""
        self.require_not_started()

    def uninvite(self, user_id: int) -> None:
        """Stops a person from being invited to this competition or the next."""

    def remind(self, user_id: int) -> bool:
        """Has a person's entry shown in a message that is kept current, if this kind has one. Says whether it does."""
        return False

    def note_ended(self, table: Table, now: float) -> None:
        """Lets a life cycle look at a table that has ended, as its result is taken."""

    @property
    def has_season(self) -> bool:
        return bool(self.plan.season_id)

    @property
    def is_announced(self) -> bool:
        return self.phase != "planned"

    @property
    def is_idle(self) -> bool:
        """Whether its board can wait for the end, as nobody follows it."""
        return False

    @property
    def removable(self) -> list[int]:
        """The entrants whom an organiser may remove."""
        return [number for number, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def is_halted(self) -> bool:
        return False

    @property
    def has_started(self) -> bool:
        return self.phase in IN_PLAY

    @property
    def is_dormant(self) -> bool:
        """Whether it waits for the bot to return to the group. One that has started goes on, as it is played in DMs."""
        return self.plan.suspended and not self.has_started

    def require_not_started(self) -> None:
        if self.has_started:
            raise Refusal(f"{self.life_cycle}-started")

    @property
    def people(self) -> list[int]:
        """The ids of the people who are still in."""
        return [each.user_id for each in self.entrants if each.user_id is not None and not each.withdrawn]

    @property
    def waiting_ids(self) -> list[int]:
        return [each.user_id for each in self.waiting if each.user_id is not None]

    def entry_of(self, user_id: int) -> Entrant | None:
        """A person's entry, in the field or on the waiting list."""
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

    def open_table_ids(self, player: int | None = None) -> list[str]:
        """The tables whose results have yet to be taken. With `player`, only that entrant's."""
        running = (each for each in self.matches if each.places is None and player in (None, *each.players))
        return [match.table_id for match in running if match.table_id]

    @property
    def unfinished(self) -> list[list[int]]:
        """The players of each game that has no result, whether or not it has been dealt."""
        to_come = self.schedule[len(self.rounds) :] if self.has_started else ()
        running = [match.players for match in self.matches if match.places is None]
        return running + [list(table) for tables in to_come for table in tables]

    def games_left(self, player: int) -> int:
        return sum(player in table for table in self.unfinished)

    @property
    def games_played(self) -> int:
        return sum(match.was_played for match in self.matches)

    @property
    def games_in_all(self) -> int:
        return len(self.results) + len(self.unfinished)

    @property
    def progress(self) -> tuple[int, int]:
        """How much of it has been played, and of how much."""
        return self.games_played, self.games_in_all

    @property
    def is_played_enough(self) -> bool:
        """Whether two thirds of it were played, which it needs for medals if it ends early."""
        done, whole = self.progress
        return 3 * done >= 2 * whole > 0

    @property
    def reason(self) -> Ending | None:
        """Why it has ended."""
        return self.cut_by if self.cut_short else self.ending

    def end(self, reason: Ending) -> None:
        """Ends it. The results that it has stand, whatever the reason."""
        is_deserted = sum(not each.withdrawn for each in self.entrants) < 2 and not self.is_played_enough
        is_deserted &= self.games_in_all > 1  # or the loser of a single game could take its title away by withdrawing
        self.ending = reason = "deserted" if reason == "played" and self.has_started and is_deserted else reason
        if self.has_started and reason != "played":
            self.cut_short, self.cut_by, self.ending = True, reason, "played" if self.results else reason

    def standings(self) -> list[Standing]:
        rows = self._ranked()
        return [row if not row.medal or self._may_have_medal(row.player) else replace(row, medal=None) for row in rows]

    def _ranked(self) -> list[Standing]:
        """The table, with a medal for each of the first places."""
        field = dict(enumerate(self.entrants))
        return standings(
            len(field),
            self.results,
            unfinished=self.unfinished,
            withdrawn=[number for number, each in field.items() if each.withdrawn],
            at_once=self.at_once,
            capped={
                (each.removed_by, number): each.conceded
                for number, each in field.items()
                if each.removed_by is not None
            },
        )

    def _may_have_medal(self, player: int) -> bool:
        has_medals = self.ending is not None and (self.is_played_enough or not self.cut_short)
        return has_medals and not self.entrants[player].interfered and not self.is_no_show(player)

    def is_no_show(self, player: int) -> bool:
        """Whether they kept others waiting and never moved. Walkovers and a stand-in can bring points all the same."""
        games = [match for match in self.matches if match.table_id and match.places and player in match.players]
        missed = sum(match.idle.get(player, 0) for match in games)
        return all(player in match.idle for match in games) and missed * self.plan.turn_seconds >= SAFE_ABSENCE_SECONDS

    @property
    def medals(self) -> dict[int, int]:
        """By entrant's number. The first is a title."""
        return {row.player: row.medal for row in self.standings() if row.medal}

    def report(self, change: Change, people: list[int], to_group: bool = True) -> None:
        """Queues a change for the bulletins of these people and of the group. Saving the competition sends it."""
        self.reports.append(Report(change, people, to_group))

    def rivals_at(self, tables: list[list[int]], player: int) -> list[int]:
        """The ids of the people, still in, who share any of these tables with an entrant."""
        rivals = {each for table in tables if player in table for each in table} - {player}
        return [user_id for user_id in self.people if self.number_of(user_id) in rivals]

    def tell(self, user_ids: list[int], news: News) -> None:
        """Queues news for these people. Saving the competition sends it."""
        self.news += [(user_id, news) for user_id in user_ids]


class PastEvent(Competition):
    """A competition of any kind that has ended. One that was played to the end is kept for good."""

    kind: ClassVar[str] = "past-event"

    # As they were announced, so that a later rule changes no past result. A fraction is stored as "7/2".
    final_standings: Annotated[list[Standing], PlainSerializer(lambda rows: to_jsonable_python(rows, fallback=str))]
    final_progress: tuple[int, int] | None = None  # None for one of an earlier release, which was a round-robin

    @property
    def progress(self) -> tuple[int, int]:
        return self.final_progress or super().progress

    def standings(self) -> list[Standing]:
        return self.final_standings


class Club(Document):
    """A group's organisers and its open competitions. Its id is the group's."""

    kind: ClassVar[str] = "club"

    id: int
    competitions: list[str] = []
    organisers: list[int] = []  # who may hold competitions besides the admins
    anyone_organises: bool = False

    def mentions(self) -> list[int]:
        return self.organisers
