"""An arena, as it is stored. In play, an entrant who is not checked in has asked for a break, or was put on one."""

from typing import ClassVar, Literal

from pydantic import BaseModel, PrivateAttr

from engine.competitions.arena import scoring
from engine.competitions.model import CompetitionGame, Entrant, Match
from engine.competitions.ranking import Result, Standing
from engine.competitions.schedules import Schedule
from engine.competitions.sitting.model import Sitting
from engine.games import Refusal
from engine.tables import Policy, Seat, Table

SHORTEST_MINUTES, USUAL_MINUTES, LONGEST_MINUTES = 5, 45, 180
OFFERED_MINUTES = (15, 30, USUAL_MINUTES, 60, 90, 120)
REST_SECONDS = 7  # after a game: to see its result, and to ask for a break
SHORTEST_BREAK_SECONDS = 60  # so that stepping aside to choose one's rivals costs more than it can bring
MOST_OWED_SECONDS = 30  # for hurrying through a lost game
_HASTE = 0.9  # of one's usual time for a move. Nearer to it than that is chance
NOTE_SECONDS = 10  # how often it notes that the bot and the workers are up
SILENCE_SECONDS = 25  # a longer time without such a note was an outage
_GAMES_REMEMBERED = 40

State = Literal["playing", "waiting", "break-next", "on-break", "done"]


class ArenaGame(CompetitionGame):
    policy: ClassVar[Policy] = Policy(hints=False, stopping=False, rematch=False, needs_result=True)

    kind: str = "arena"
    standing: list[tuple[int, float]] = []  # by seat: the place and the points at the deal. A practice game has none
    forfeits: list[int] = []  # the seats whose people were put on a break while it went on


class Pace(BaseModel):
    """Where an entrant is between one game and the next. Times are by the arena's clock."""

    ready_at: float = 0
    dealt_at: float = 0
    on_break: bool = False  # it has begun
    table: list[int] = []  # who played in their last game for points
    repeats: int = 0  # how many games in a row before that one had nobody else
    waited_in_vain: bool = False  # for another table, before that game
    seconds: float = 0  # their own time in the games that they have not lost
    steps: int = 0  # made in those games

    def note_speed(self, seat: Seat, has_lost: bool) -> None:
        """Adds to their wait the time that they saved by hurrying a lost game, or it would buy them more games."""
        if not has_lost:
            self.seconds, self.steps = self.seconds + seat.seconds, self.steps + seat.steps
        elif self.steps:
            saved = _HASTE * self.seconds / self.steps * seat.steps - seat.seconds
            self.ready_at += min(max(0, saved), MOST_OWED_SECONDS)


class Arena(Sitting):
    """Its games for points make up one round. Its clock counts the seconds of play, and stands in an outage."""

    kind: ClassVar[str] = "arena"
    reminder_kind = "arena-reminder"
    most_entrants, most_computers, at_once = 200, 0, True
    not_on_the_board = Sitting.not_on_the_board | {"rounds", "practice", "paces", "dealt", "durations", "shown_at"}

    life_cycle: str = kind
    zero_at: float = 0  # the moment from which its clock counts: the start, plus all outages
    ends_at: float = 0
    is_closed: bool = False  # too little time is left for another game
    paces: list[Pace] = []  # by entrant's number
    practice: list[Match] = []  # open games that fill a long wait, and score nothing
    dealt: int = 0
    durations: list[float] = []  # of the latest games that were played out
    shown_results: int = 0  # how many the board has been redrawn for
    shown_at: float = 0
    _standings: tuple[object, list[Standing]] = PrivateAttr(default=(None, []))

    def clock(self, now: float) -> float:
        return min(now, (self.attended_at or now) + SILENCE_SECONDS) - self.zero_at

    @property
    def game_seconds(self) -> float:
        """The time within which three games in four end. Until one has ended, it is a guess."""
        if not self.durations:
            return min(self.plan.cap_seconds, 60 * self.plan.minutes) / 2
        return sorted(self.durations)[3 * len(self.durations) // 4]

    @property
    def scored(self) -> list[Match]:
        return self.rounds[0] if self.rounds else []

    @property
    def matches(self) -> list[Match]:
        return self.scored + self.practice

    @property
    def results(self) -> list[Result]:
        return [result for match in self.scored if (result := match.result)]

    @property
    def schedule(self) -> Schedule:
        return ()

    @property
    def progress(self) -> tuple[int, int]:
        """In minutes."""
        whole, left = self.plan.minutes, (self.ends_at - (self.attended_at or 0)) / 60
        return min(max(0, int(whole - left)), whole) * self.has_started, whole

    def games_left(self, player: int) -> int:
        return super().games_left(player) + (self.has_started and not self.is_closed)

    def _ranked(self) -> list[Standing]:
        """Every page between games asks for it at every change, so it is kept for as long as it holds."""
        key = sum(each.places is not None for each in self.scored), [each.withdrawn for each in self.entrants]
        if self._standings[0] != key:
            self._standings = key, scoring.standings(self.entrants, self.scored)
        return self._standings[1]

    def settle_field(self, now: float) -> None:
        """Whoever has not checked in begins on a break, unless someone who has is waiting for their place."""
        for entrant in self.entrants:
            entrant.checked_in |= self.phase != "check-in"
        away = [each for each in reversed(self.entrants) if not each.checked_in]
        for leaving, coming in zip(away, [each for each in self.waiting if each.checked_in], strict=False):
            self.entrants[self.entrants.index(leaving)] = coming
            self.waiting.remove(coming)
            self.tell([leaving.user_id] if leaving.user_id else [], "late")
        self.tell([each.user_id for each in self.entrants if each.user_id and not each.checked_in], "reminder")
        self.paces = [Pace(on_break=not each.checked_in) for each in self.entrants]
        self.rounds, self.zero_at, self.ends_at = [[]], now, now + 60 * self.plan.minutes

    def enter_late(self, user_id: int, name: str) -> None:
        """Enters a newcomer, or ends a break."""
        entrant = self.entry_of(user_id)
        if entrant and entrant.withdrawn:
            raise Refusal("arena-out")
        if self.is_closed:
            raise Refusal("arena-closed")
        if entrant and entrant.checked_in:
            raise Refusal("arena-already-entered")
        if entrant:
            entrant.checked_in = True
        elif len(self.entrants) >= self.most_entrants:
            raise Refusal("event-full", most=self.most_entrants)
        else:
            self.entrants.append(Entrant(name=name, user_id=user_id))
            self.paces.append(Pace(on_break=True))  # which the job ends, and so starts their wait

    def take_break(self, player: int) -> None:
        if not self.has_started or self.is_closed:
            raise Refusal("arena-closed" if self.is_closed else "unknown-button")
        self.entrants[player].checked_in = False

    def state_of(self, player: int) -> State:
        is_in = self.entrants[player].checked_in
        if any(each.places is None and player in each.players and player not in each.forfeits for each in self.matches):
            return "playing" if is_in or self.is_closed else "break-next"
        return "done" if self.is_closed else "waiting" if is_in else "on-break"

    def reminder_of(self, user_id: int) -> object | None:
        """In play, the reminder stands in for a game: it says why there is none, and leads to a break and back."""
        if not self.has_started:
            return super().reminder_of(user_id)
        if (player := self.number_of(user_id)) is None or self.entrants[player].withdrawn:
            return None
        state = self.state_of(player)
        is_being_dealt = self.phase == "pause" and state == "waiting"
        return None if state == "playing" or is_being_dealt else state

    def note_forfeit(self, table: Table, seat: int) -> None:
        """Begins the break of someone whose game goes on without them, so that they can ask to be back at once."""
        match = self._match_at(table)
        match.forfeits = sorted({*match.forfeits, player := match.players[seat]})
        self._put_on_break(player)

    def note_ended(self, table: Table, now: float) -> None:
        """Frees a table's players. Whoever was absent or has left is put on a break, and gains no time by it."""
        super().note_ended(table, now)
        assert isinstance(table.origin, ArenaGame)
        match, clock = self._match_at(table), self.clock(now)
        dealt_at, is_scored = self.paces[match.players[0]].dealt_at, match not in self.practice
        for seat, player in enumerate(match.players):
            entrant, pace = self.entrants[player], self.paces[player]
            pace.ready_at = clock + REST_SECONDS
            if player in match.forfeits or match.idle.get(player):
                usual_end = dealt_at + self.game_seconds if is_scored else clock
                pace.ready_at, pace.on_break = max(clock, usual_end) + REST_SECONDS + SHORTEST_BREAK_SECONDS, True
                if seat not in table.origin.forfeits:
                    self._put_on_break(player)
            elif entrant.user_id and (self.is_closed or not entrant.checked_in):
                self.remind(entrant.user_id)
        if table.ending == "played" and not match.forfeits and is_scored:
            self.durations = [*self.durations, clock - dealt_at][-_GAMES_REMEMBERED:]
            for player, own, halves in zip(match.players, table.seats, scoring.half_points(match), strict=True):
                self.paces[player].note_speed(own, has_lost=halves < scoring.WIN)

    def _match_at(self, table: Table) -> Match:
        return next(each for each in self.matches if each.table_id == table.id)

    def _put_on_break(self, player: int) -> None:
        (entrant := self.entrants[player]).checked_in = False
        if entrant.user_id:
            self.remind(entrant.user_id)
