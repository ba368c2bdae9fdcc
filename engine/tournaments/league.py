"""A round-robin by correspondence. It has a live event's field, schedule and standings, and a life cycle of its own."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import ClassVar

from engine.games import SPECS, Refusal
from engine.games.shuffle import derive_seed, shuffled
from engine.tables import deadlines, endings, gate
from engine.tables.contact import Contact
from engine.tables.facts import Fact
from engine.tables.model import LEAGUE, Table, Timing
from engine.tournaments import entry, rounds
from engine.tournaments.event import Event, Match, Phase, Plan
from engine.tournaments.recurrence import Once
from engine.tournaments.schedules import Format, smallest_field

HOUR, DAY = 3600, 24 * 3600
TURN_HOURS = (12, 24, 48)
LARGEST_DUEL_FIELD = 12
DAYS_OFF = 3
SIGN_UP_SECONDS = 3 * DAY
WARNING_SECONDS = 3 * DAY
WATCH_SECONDS = HOUR  # how often a running league notes that the bot and the workers are up
_BETWEEN_LEAGUES_SECONDS = 7 * DAY
_LATE_SECONDS = 600
_TABLE_ID_LENGTH = 12


class League(Event):
    """Its phase is `announced`, and then `playing`. Entrants are named by their numbers."""

    kind: ClassVar[str] = "league"

    at_once: bool = True
    repeats: bool = False
    delay: float = 0  # by which outages have moved its end
    days_off: dict[int, int] = {}  # taken so far
    off_until: dict[int, float] = {}
    held_up: dict[int, list[int]] = {}  # by index in `matches`: who last had no room for that game
    warned: bool = False
    digest_at: float = 0
    digested: list[int] = []  # which of `matches` a digest has told of
    card_posts: int = 0  # of the organiser's card
    card_phase: Phase | None = None  # in which it was opened, as it speaks of that one

    @property
    def format(self) -> Format:
        return "duel" if len(self.entrants) <= LARGEST_DUEL_FIELD else "group"

    @property
    def ends_at(self) -> float:
        """Days off move it by as many as the players of any one game have taken, so they cut no game short."""
        off = max((sum(self.days_off.get(each, 0) for each in match.players) for match in self.matches), default=0)
        return self.starts_at + longest(self.plan) + self.delay + off * DAY


def longest(plan: Plan) -> float:
    return SPECS[plan.game].league_turns * plan.turn_seconds


def open_league(plan: Plan, league_id: str, seed: str, starts_at: float, repeats: bool) -> League:
    league = League(id=league_id, plan=plan, seed=seed, slot=starts_at, starts_at=starts_at, phase="announced", posts=1)
    set_options(league, plan.turn_seconds, starts_at, repeats)
    return league


def set_options(league: League, turn_seconds: float, starts_at: float, repeats: bool) -> None:
    """Once it has started, only whether it repeats can change."""
    league.repeats = repeats
    league.plan.season_id = league.plan.season_id or league.id * repeats
    if not league.has_started:
        league.plan.clocks.turn, league.starts_at, league.slot = turn_seconds, starts_at, starts_at
        league.plan.recurrence = Once(at=datetime.fromtimestamp(starts_at, UTC))


def start(league: League, now: float) -> None:
    league.require_not_started()
    if not league.people:
        raise Refusal("league-nobody-entered")
    while len(league.entrants) < smallest_field(league.format):
        entry.add_computer(league)
    league.entrants = shuffled(league.entrants, league.seed, "draw")
    league.plan.tables, league.waiting = league.format, []
    league.rounds = [[Match(players=list(players)) for players in tables] for tables in league.schedule]
    league.phase, league.starts_at, league.attended_at, league.digest_at = "playing", now, now, now
    league.posts += 1


def unopened(league: League) -> Iterator[tuple[int, Match]]:
    return ((index, each) for index, each in enumerate(league.matches) if each.places is None and not each.table_id)


def deal(league: League, index: int, now: float) -> tuple[Table, list[Fact]]:
    """Its players get their panels when they first open the game."""
    plan, match, seed = league.plan, league.matches[index], derive_seed(league.seed, "table", index)
    table = Table(
        id=derive_seed(seed, "id", league.id)[:_TABLE_ID_LENGTH],
        game=plan.game,
        rules=plan.rules,
        timing=Timing(turn=plan.turn_seconds, pace=plan.clocks.pace, quiet=plan.clocks.quiet),
        policy=LEAGUE,
        chat_id=plan.chat_id,
        league_id=league.id,
        seats=rounds.seats_for(league, match),
        changed_at=now,
    )
    for player, seat in zip(match.players, table.seats, strict=True):
        seat.off_until = league.off_until.get(player, 0)
        # Or they could let a game open just before the end date, and move first.
        if player in league.held_up.get(index, ()):
            seat.seconds_taken = max(now - league.starts_at - league.delay, 0)
    match.table_id = table.id
    return table, gate.deal(table, derive_seed(seed, "deal"), derive_seed(seed, "opponents"), now)


def take_days_off(league: League, number: int, days: int, now: float) -> float:
    """Returns when they end."""
    if not league.has_started or league.entrants[number].withdrawn:
        raise Refusal("event-not-entered")
    if now < league.off_until.get(number, 0):
        raise Refusal("league-already-off")
    if not 0 < days <= DAYS_OFF - league.days_off.get(number, 0):
        raise Refusal("league-no-days-off")
    league.days_off[number] = league.days_off.get(number, 0) + days
    league.off_until[number] = now + days * DAY
    return league.off_until[number]


def note_attendance(league: League, now: float, contact: Contact) -> bool:
    """Says whether there was an outage. It moves the end by its length, and by the turn that every clock restarts."""
    last = min(league.attended_at or now, now)
    was_down = now - last > WATCH_SECONDS + _LATE_SECONDS or contact.outage_ended > last
    if was_down:
        league.delay += now - last + league.plan.turn_seconds
        league.warned = False
    league.attended_at = now
    return was_down


def cut_short(table: Table, now: float) -> None:
    """At the end date. Whoever has kept the table waiting longest is placed last, and computers finish the game."""
    awaited = table.awaited_people
    taken = {
        number: seat.seconds_taken + (deadlines.uncounted_wait(table, seat, now) if seat in awaited else 0)
        for number, seat in enumerate(table.seats)
        if seat.is_staying
    }
    for number, seconds in taken.items():
        table.seats[number].slowest = seconds == max(taken.values())
    table.hurried = True
    endings.end_forfeited_duel(table, now)


def successor(league: League, league_id: str, seed: str, now: float) -> League | None:
    """Its sign-up opens at once. Nobody is entered for it unasked."""
    if not league.repeats or league.ending != "played":
        return None
    return open_league(league.plan.model_copy(deep=True), league_id, seed, now + _BETWEEN_LEAGUES_SECONDS, True)
