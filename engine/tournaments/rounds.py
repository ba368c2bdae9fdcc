"""An event in play: opening a round's tables, taking their results, and the pause before the next."""

from collections.abc import Sequence

from engine.audience.surfaces import Audience, Surface
from engine.games.shuffle import derive_seed
from engine.tables import conduct, gate
from engine.tables.contact import Contact
from engine.tables.facts import Fact
from engine.tables.model import STAND_IN_LEVEL, TOURNAMENT, Seat, Table, Timing
from engine.tournaments import downtime, halts, timeline
from engine.tournaments.entry import spare_names
from engine.tournaments.event import Event, Match
from engine.tournaments.results import is_withdrawn

_TABLE_ID_LENGTH = 12


def pause_is_over(event: Event, contact: Contact) -> bool:
    if event.phase != "pause" or event.ending is not None:
        return False
    return not _rests(event) or contact.has_run_out(event.paused_at, event.plan.clocks.pause)


def next_due(event: Event, now: float, contact: Contact | None = None) -> float:
    """When the event has something to do. Without `contact` the answer may be early, which does no harm."""
    if not event.has_started:
        return timeline.next_due(event, now, contact)
    if event.is_halted:
        return halts.next_due(event, now)
    if event.phase == "playing" or not _rests(event) or contact is None:
        return now
    return min(contact.next_check(event.paused_at, event.plan.clocks.pause, now), now + downtime.WATCH_SECONDS)


def open_round(event: Event, now: float) -> list[tuple[Table, list[Fact]]]:
    """Returns the tables that it has dealt, with the facts of each deal."""
    matches = [Match(players=list(players)) for players in event.schedule[len(event.rounds)]]
    event.rounds.append(matches)
    event.phase = "playing"
    tables = deal_unplayed(event, now)
    if len(event.rounds) == 1:
        seated = {event.entrants[player].user_id for match in matches for player in match.players}
        event.tell([user_id for user_id in event.people if user_id not in seated], "round")
    return tables


def deal_unplayed(event: Event, now: float) -> list[tuple[Table, list[Fact]]]:
    """Those of the latest round's matches that have no result: all of a new round, or what an outage stopped."""
    tables, unopposed = [], []
    for index, match in enumerate(event.rounds[-1] if event.rounds else []):
        if match.places is not None:
            continue
        match.forfeits = [player for player in match.players if event.entrants[player].withdrawn]
        if is_walkover(event, match.players):
            match.places = [1] * len(match.players)
            unopposed += [event.entrants[player].user_id for player in match.players]
        elif not any(event.entrants[player].external for player in match.players):
            tables.append(_deal(event, match, game_seed(event, index), now))
    if tables:  # otherwise the round is over, and its result tells them
        event.tell([user_id for user_id in event.people if user_id in unopposed], "walkover")
    event.turns, event.turns_at = 0, now
    return tables


def is_walkover(event: Event, players: Sequence[int]) -> bool:
    """So many have withdrawn that playing would decide nothing."""
    return sum(not event.entrants[player].withdrawn for player in players) < 2


def game_seed(event: Event, index: int) -> str:
    """For one table of the round in play. A game that is dealt again has a new one, as the first was revealed."""
    seed = derive_seed(event.seed, "round", len(event.rounds), "table", index)
    return derive_seed(seed, "again", event.resumptions) if event.resumptions else seed


def record(match: Match, table: Table | None) -> None:
    """Takes the result of a table that has ended. One that failed or is lost counts as a draw: the fault is ours."""
    if table is not None:
        seats = zip(match.players, table.seats, strict=True)
        match.forfeits = sorted(
            {*match.forfeits, *(player for player, seat in seats if conduct.has_forfeited(table, seat))}
        )
    places = None if table is None else table.places
    match.places, match.void = places or [1] * len(match.players), places is None


def close_round(event: Event, now: float) -> None:
    """Once every match has its result."""
    event.tell(event.people, "round")
    forfeiters = {player for match in event.rounds[-1] for player in match.forfeits}
    for player in forfeiters:
        entrant = event.entrants[player]
        if not entrant.withdrawn and is_withdrawn(player, event.results):
            entrant.withdrawn = entrant.dropped_out = True
    event.phase, event.paused_at = "pause", now
    if len(event.rounds) == len(event.schedule):
        timeline.end(event, "played")


def _rests(event: Event) -> bool:
    return bool(event.paused_at and event.people)


def seats_for(event: Event, match: Match) -> list[Seat]:
    """A computer keeps the seat of an entrant who has withdrawn."""
    names = iter(spare_names(event))
    return [
        Seat(name=entrant.name if entrant.level else next(names), level=STAND_IN_LEVEL, presence="left")
        if entrant.withdrawn
        else Seat(name=entrant.name, user_id=entrant.user_id, level=entrant.level)
        for entrant in (event.entrants[player] for player in match.players)
    ]


def _deal(event: Event, match: Match, seed: str, now: float) -> tuple[Table, list[Fact]]:
    plan, seats = event.plan, seats_for(event, match)
    table = Table(
        # Two events may have the same seed, and must not have the same tables.
        id=derive_seed(seed, "id", event.id)[:_TABLE_ID_LENGTH],
        game=plan.game,
        rules=plan.rules,
        timing=Timing(turn=plan.turn_seconds, cap=plan.cap_seconds, pace=plan.clocks.pace, quiet=plan.clocks.quiet),
        policy=TOURNAMENT,
        audience=Audience(surfaces=[Surface(kind="panel", chat_id=seat.user_id) for seat in seats if seat.user_id]),
        chat_id=plan.chat_id,
        event_id=event.id,
        event_round=len(event.rounds),
        seats=seats,
        changed_at=now,
    )
    if now < event.held_until:
        downtime.hold(event, table)
    match.table_id = table.id
    return table, gate.deal(table, derive_seed(seed, "deal"), derive_seed(seed, "opponents"), now)
