"""A league as it is stored, and its life from sign-up to the end date."""

from datetime import UTC, datetime
from typing import ClassVar

from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once
from engine.competitions.matches import deal_match, match_table
from engine.competitions.model import Competition, CompetitionGame, Match, Plan
from engine.competitions.news import Change
from engine.competitions.schedules import Format
from engine.games import SPECS, Refusal
from engine.games.shuffle import derive_seed
from engine.tables import Fact, Policy, Table
from engine.uptime import Uptime

HOUR, DAY = 3600, 24 * 3600
TURN_HOURS = (12, 24, 48)
LARGEST_DUEL_FIELD = 12
DAYS_OFF = 3
SIGN_UP_SECONDS = 3 * DAY
WARNING_SECONDS = 3 * DAY
CHECK_SECONDS = HOUR  # how often a running league notes that the bot and the workers are up
_BETWEEN_LEAGUES_SECONDS = 7 * DAY
_LATE_SECONDS = 600


class LeagueGame(CompetitionGame):
    """A league's table. It makes no sound: the agenda calls for all of a player's games, so eleven sound like one."""

    policy: ClassVar[Policy] = Policy(hints=False, stopping=False, rematch=False, needs_result=True, silent=True)

    kind: str = "league"


class League(Competition):
    """Its phase is `announced`, and then `playing`. Entrants are named by their numbers."""

    kind: ClassVar[str] = "league"
    not_on_the_board = Competition.not_on_the_board | {"digest_at", "digested", "off_until", "crowded"}
    at_once = True

    life_cycle: str = kind
    repeats: bool = False
    delay: float = 0  # the seconds by which outages have moved its end
    days_off: dict[int, int] = {}  # taken so far
    off_until: dict[int, float] = {}
    crowded: list[int] = []  # who has been told that they have no room for a game
    first_call: float | None = None  # after a start at night: the morning, until it has come
    warned: bool = False
    digest_at: float = 0
    digested: list[int] = []  # which of `matches` a digest has told of

    @property
    def format(self) -> Format:
        return "duel" if len(self.entrants) <= LARGEST_DUEL_FIELD else "group"

    @property
    def removable(self) -> list[int]:
        """Only people, as the announcement has a button that removes a computer."""
        return [number for number in super().removable if self.entrants[number].user_id is not None]

    @property
    def ends_at(self) -> float:
        """The end date. It moves by the most days off that one game's players have taken, so they cut no game short."""
        off = max((sum(self.days_off.get(each, 0) for each in match.players) for match in self.matches), default=0)
        return self.starts_at + longest(self.plan) + self.delay + off * DAY


def longest(plan: Plan) -> float:
    """The seconds that a league may last, without days off and outages."""
    return SPECS[plan.game].league_turns * plan.turn_seconds


def open_league(plan: Plan, league_id: str, seed: str, starts_at: float, repeats: bool) -> League:
    league = League(id=league_id, plan=plan, seed=seed, starts_at=starts_at, phase="announced", post_count=1)
    set_options(league, plan.turn_seconds, starts_at, repeats)
    return league


def set_options(league: League, turn_seconds: float, starts_at: float, repeats: bool) -> None:
    """Applies the organiser's choices. Once the league has started, only whether it repeats can change."""
    league.repeats = repeats
    league.plan.season_id = league.plan.season_id or league.id * repeats
    if not league.has_started:
        league.plan.clocks.turn, league.starts_at = turn_seconds, starts_at
        league.plan.recurrence = Once(at=datetime.fromtimestamp(starts_at, UTC))


def start(league: League, now: float) -> None:
    league.require_not_started()
    if not league.people:
        raise Refusal("nobody-entered")
    roster.draw(league)
    league.started_early = now < league.starts_at
    league.report(Change(what="started"), league.people if league.started_early else [], to_group=False)
    league.report(Change(what="no-place"), league.waiting_ids, to_group=False)
    league.plan.tables, league.waiting = league.format, []
    league.rounds = [[Match(players=list(players)) for players in tables] for tables in league.schedule]
    league.phase, league.starts_at, league.attended_at, league.digest_at = "playing", now, now, now
    league.post_count += 1


def deal(league: League, index: int, now: float) -> tuple[Table, list[Fact]]:
    """Deals one match's table. Its players get their panels when they first open the game."""
    match, seed = league.matches[index], derive_seed(league.seed, "table", index)
    table = match_table(league, match, LeagueGame(id=league.id), seed, now)
    for player, seat in zip(match.players, table.seats, strict=True):
        seat.off_until = league.off_until.get(player, 0)
    return deal_match(table, seed, now)


def take_days_off(league: League, number: int, days: int, now: float) -> float:
    """Starts an entrant's days off now, and returns when they end."""
    if not league.has_started or league.entrants[number].withdrawn:
        raise Refusal("event-not-entered")
    if now < league.off_until.get(number, 0):
        raise Refusal("league-already-off")
    if not 0 < days <= DAYS_OFF - league.days_off.get(number, 0):
        raise Refusal("league-no-days-off")
    league.days_off[number] = league.days_off.get(number, 0) + days
    league.off_until[number] = now + days * DAY
    day_off = Change(what="day-off", player=number, value=league.off_until[number])
    league.report(day_off, league.rivals_at(league.unfinished, number), to_group=False)
    return league.off_until[number]


def note_attendance(league: League, now: float, uptime: Uptime) -> bool:
    """Makes the hourly note that the league is being run, and returns whether there was an outage since the last.

    A longer silence counts as one. It moves the end date by its length, plus the turn that every clock starts again.
    """
    last = min(league.attended_at or now, now)
    was_down = now - last > CHECK_SECONDS + _LATE_SECONDS or uptime.outage_ended > last
    if was_down:
        league.delay += now - last + league.plan.turn_seconds
        league.warned = False
    league.attended_at = now
    return was_down


def successor(league: League, league_id: str, seed: str, now: float) -> League | None:
    """The next league of a season. Its sign-up opens at once, with nobody entered."""
    if not league.repeats or league.ending != "played":
        return None
    return open_league(league.plan.model_copy(deep=True), league_id, seed, now + _BETWEEN_LEAGUES_SECONDS, True)
