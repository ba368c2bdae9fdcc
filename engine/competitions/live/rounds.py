"""An event in play: opening a round's tables, taking their results, and the pause before the next."""

from engine.competitions.live import halts
from engine.competitions.live.model import Event, Round
from engine.competitions.matches import deal_match, is_walkover, match_table
from engine.competitions.model import Match
from engine.competitions.news import Change
from engine.competitions.ranking import is_withdrawn
from engine.competitions.sitting import downtime, timeline
from engine.games.shuffle import derive_seed
from engine.tables import Fact, Surface, Table
from engine.uptime import Uptime


def pause_is_over(event: Event, uptime: Uptime) -> bool:
    if event.phase != "pause" or event.ending is not None:
        return False
    return not _rests(event) or uptime.has_run_out(event.paused_at, event.plan.clocks.pause)


def next_due(event: Event, now: float, uptime: Uptime | None = None) -> float:
    """When the event has something to do. Without `uptime` the answer may be early, which does no harm."""
    if not event.has_started:
        return timeline.next_due(event, now, uptime)
    if event.is_halted:
        return halts.next_due(event, now)
    if event.phase == "playing" or not _rests(event) or uptime is None:
        return now
    return min(uptime.next_check(event.paused_at, event.plan.clocks.pause, now), now + downtime.CHECK_SECONDS)


def open_round(event: Event, now: float) -> list[tuple[Table, list[Fact]]]:
    """Opens the next round. Returns the tables that it has dealt, with the facts of each deal."""
    matches = [Match(players=list(players)) for players in event.schedule[len(event.rounds)]]
    event.rounds.append(matches)
    event.phase = "playing"
    tables = deal_unplayed(event, now)
    if len(event.rounds) == 1:
        seated = {event.entrants[player].user_id for match in matches for player in match.players}
        event.tell([user_id for user_id in event.people if user_id not in seated], "round")
    return tables


def deal_unplayed(event: Event, now: float) -> list[tuple[Table, list[Fact]]]:
    """Deals the latest round's matches that have no result: all of a new round, or those that an outage stopped."""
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


def game_seed(event: Event, index: int) -> str:
    """The seed of one table of the round in play. A game that is dealt again gets a new one, as the first was shown."""
    seed = derive_seed(event.seed, "round", len(event.rounds), "table", index)
    return derive_seed(seed, "again", event.resumptions) if event.resumptions else seed


def close_round(event: Event, now: float) -> None:
    """Ends a round whose matches all have results, and withdraws whoever has now forfeited twice in a row."""
    event.tell(event.people, "round")
    forfeiters = {player for match in event.rounds[-1] for player in match.forfeits}
    out = [
        each for each in sorted(forfeiters) if not event.entrants[each].withdrawn and is_withdrawn(each, event.results)
    ]
    for player in out:
        event.entrants[player].withdrawn = event.entrants[player].dropped_out = True
    for player in filter(event.games_left, out):
        event.report(Change(what="dropped-out", player=player), event.rivals_at(event.unfinished, player))
    event.phase, event.paused_at = "pause", now
    if len(event.rounds) == len(event.schedule):
        event.end("played")


def _rests(event: Event) -> bool:
    """Whether the pause is waited out. There is none before the first round, or among computers alone."""
    return bool(event.paused_at and event.people)


def _deal(event: Event, match: Match, seed: str, now: float) -> tuple[Table, list[Fact]]:
    table = match_table(event, match, Round(id=event.id, number=len(event.rounds)), seed, now)
    table.timing.cap = event.plan.cap_seconds
    table.audience.surfaces = [Surface(kind="panel", chat_id=seat.user_id) for seat in table.seats if seat.user_id]
    if now < event.paused_until:
        downtime.hold(event, table)
    return deal_match(table, seed, now)
