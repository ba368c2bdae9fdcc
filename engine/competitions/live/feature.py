"""The life cycle of a live event. Its job announces it, opens each round, takes the results and ends it."""

from engine.competitions.live import halts, rounds
from engine.competitions.live.model import Event, Round
from engine.competitions.live.storing import (
    call_to_check_in,
    end_event,
    erase_outside_games,
    halt_event,
    round_is_over,
)
from engine.competitions.sitting import downtime, timeline
from engine.competitions.sitting.feature import SittingLifeCycle, give_up_leaving_tables, recall_players
from engine.competitions.spectators import peek_at_tables
from engine.competitions.storing import job, save_competition, take_results, work_of
from engine.store import Transaction
from engine.tables.storing import add_table
from engine.uptime import Uptime

_PROGRESS_SECONDS = 15  # so the tables' progress takes at most 4 of a group's 20 messages a minute


def advance(tx: Transaction, event: Event) -> None:
    uptime = tx.uptime()
    if event.is_halted:
        halts.tick(event, tx.now, uptime)
        save_competition(tx, event)
        return
    if event.phase == "playing" and round_is_over(tx, event):
        take_results(tx, event)
        erase_outside_games(tx, event)
        rounds.close_round(event, tx.now)
    if need := downtime.needs(event, tx.now, uptime):
        _attend(tx, event, need, uptime)
    elif event.phase == "playing":
        _wait_for_tables(tx, event)
    else:
        timeline.tick(event, tx.now, uptime)
        if rounds.pause_is_over(event, uptime):
            for table, facts in rounds.open_round(event, tx.now):
                add_table(tx, table, facts)
        save_competition(tx, event, uptime)


def give_up(tx: Transaction, event: Event) -> None:
    """Ends this event with the results that it has. A recurring one is held again at its next time."""
    end_event(tx, event, "failed")


def _attend(tx: Transaction, event: Event, need: downtime.Need, uptime: Uptime) -> None:
    if need == "halt":
        halt_event(tx, event)
        return
    if need == "recall":
        recall_players(tx, event, uptime)
    event.attended_at = tx.now
    save_competition(tx, event)


def _wait_for_tables(tx: Transaction, event: Event) -> None:
    """Shows a round's results and progress as they come. Computers alone skip that, which saves a write a game."""
    if not event.people:
        tx.clear_due(work_of(event))
        return
    if take_results(tx, event) + _note_progress(tx, event):
        save_competition(tx, event)
    tx.set_due(work_of(event), tx.now + downtime.CHECK_SECONDS)


def _note_progress(tx: Transaction, event: Event) -> bool:
    """Counts the turns made at the open tables. Returns whether the board should be redrawn for them."""
    if abs(tx.now - event.turns_at) < _PROGRESS_SECONDS:
        return False
    if (turns := sum(table.running.turn for table in peek_at_tables(tx, event))) == event.turns:
        return False
    event.turns, event.turns_at = turns, tx.now
    return True


class Live(SittingLifeCycle[Event]):
    model = Event
    jobs = {Event.kind: [job(Event, step) for step in (advance, give_up, give_up_leaving_tables)]}
    origins = (Round,)

    def prepare_save(self, tx: Transaction, competition: Event) -> None:
        call_to_check_in(tx, competition)
        super().prepare_save(tx, competition)

    def next_due(self, competition: Event, now: float, uptime: Uptime | None) -> float | None:
        return None if competition.is_dormant else rounds.next_due(competition, now, uptime)
