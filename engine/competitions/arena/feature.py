"""The life cycle of an arena. Its job announces it, takes results, seats whoever is free, and ends it."""

from collections.abc import Sequence
from functools import partial

from engine.competitions.arena import play
from engine.competitions.arena.model import Arena, ArenaGame
from engine.competitions.arena.pairing import Field
from engine.competitions.sitting import downtime, timeline
from engine.competitions.sitting.feature import SittingLifeCycle, end_early, give_up_leaving_tables, recall_players
from engine.competitions.storing import job, open_tables, save_competition, take_results, work_of
from engine.store import Transaction
from engine.tables import Fact, Table
from engine.tables.storing import add_table, save_table, stop_tables
from engine.uptime import Uptime

_SEATING_SECONDS = 1  # how often it looks while someone waits


def advance(tx: Transaction, arena: Arena) -> None:
    uptime = tx.uptime()
    if not arena.has_started:
        timeline.tick(arena, tx.now, uptime)
        save_competition(tx, arena, uptime)
    elif not uptime.is_fresh(tx.now):
        tx.set_due(work_of(arena), tx.now + downtime.CHECK_SECONDS)
    elif (need := downtime.needs(arena, tx.now, uptime)) == "halt":
        arena.missed = timeline.later_starts_missed(arena, tx.now)
        end_early(tx, arena, "interrupted")
    else:
        before = arena.model_dump_json()
        play.note_attendance(arena, tx.now, uptime)
        if need == "recall":
            recall_players(tx, arena, uptime)
            arena.ends_at += arena.plan.clocks.short_check_in  # for as long as the clocks may wait
        is_anyone_waiting = _play(tx, arena, uptime)
        if arena.news or arena.model_dump_json() != before:
            save_competition(tx, arena)
        if arena.ending is None:
            tx.set_due(work_of(arena), tx.now + (_SEATING_SECONDS if is_anyone_waiting else downtime.CHECK_SECONDS))


def _play(tx: Transaction, arena: Arena, uptime: Uptime) -> bool:
    """Does what is due. Returns whether anyone waits for a game."""
    arena.phase = "playing"
    _take_results(tx, arena)
    play.close_if_late(arena, tx.now)
    play.show_results(arena, tx.now)
    if arena.practice and (arena.is_closed or not Field(arena, arena.clock(tx.now)).is_short):
        stop_tables(tx, tx.get_all(Table, [match.table_id or "" for match in arena.practice]), by=None)
        _take_results(tx, arena)
    if arena.is_closed:
        _wind_up(tx, arena, uptime)
        return False
    field = Field(arena, arena.clock(tx.now))
    matches = play.seat_the_ready(field)
    for table, facts in play.deal(arena, matches, tx.now):
        add_table(tx, table, facts)
    if not matches:
        play.explain_long_waits(field)
    return bool(field.ready or field.resting)


def _take_results(tx: Transaction, arena: Arena) -> None:
    take_results(tx, arena)
    arena.practice = [match for match in arena.practice if match.places is None]
    play.follow_breaks(arena, tx.now)


def _wind_up(tx: Transaction, arena: Arena, uptime: Uptime) -> None:
    """Ends it with its last game. Once its time is up, computers finish the games that are still going."""
    if not arena.open_table_ids():
        arena.end("played" if arena.scored else "deserted")
    elif uptime.last >= arena.ends_at:
        for table in [each for each in open_tables(tx, arena) if not each.autoplay]:
            table.autoplay = True
            save_table(tx, table)


class Arenas(SittingLifeCycle[Arena]):
    model = Arena
    jobs = {
        Arena.kind: [
            job(Arena, step) for step in (advance, partial(end_early, ending="failed"), give_up_leaving_tables)
        ]
    }
    origins = (ArenaGame,)

    def table_saved(self, tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
        if not isinstance(game := table.origin, ArenaGame) or table.ending:
            return
        seats = [at for at, seat in enumerate(table.seats) if seat.presence != "here" and at not in game.forfeits]
        if seats and (arena := tx.get(Arena, game.id)):
            game.forfeits = game.forfeits + seats
            for seat in seats:
                arena.note_forfeit(table, seat)
            save_competition(tx, arena)

    def next_due(self, competition: Arena, now: float, uptime: Uptime | None) -> float | None:
        if competition.has_started:
            return now  # its job works out the time after that
        return None if competition.is_dormant else timeline.next_due(competition, now, uptime)
