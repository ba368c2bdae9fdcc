"""Ending, halting and resuming a live event, together with its tables."""

from engine.competitions.live import halts, rounds, timeline
from engine.competitions.live.model import Event
from engine.competitions.model import Ending, PastEvent
from engine.competitions.storing import match_is_over, open_tables, save_competition, take_results
from engine.store.transaction import Transaction
from engine.tables.model import PastTable
from engine.tables.storing import add_table, stop_tables


def find_event(tx: Transaction, event_id: str) -> Event | PastEvent | None:
    """An open event, or one that has ended and is still kept."""
    return tx.get(Event, event_id) or tx.get(PastEvent, event_id)


def end_event(tx: Transaction, event: Event, ending: Ending, by: int | None = None) -> Event | None:
    """Ends an event before its time, and stops its games. Returns the one that follows."""
    stop_tables(tx, open_tables(tx, event), by)
    erase_outside_games(tx, event)
    timeline.end(event, ending)
    return save_competition(tx, event)


def halt_event(tx: Transaction, event: Event) -> None:
    """Halts an event after a long outage. Nobody is at the unfinished games any more, so they stop with no result."""
    take_results(tx, event)
    stop_tables(tx, open_tables(tx, event), by=None)
    halts.halt(event, tx.now)
    save_competition(tx, event)


def resume_halted(tx: Transaction, event: Event) -> None:
    halts.resume(event, tx.now)
    for table, facts in rounds.deal_unplayed(event, tx.now):
        add_table(tx, table, facts)
    save_competition(tx, event)


def erase_event(tx: Transaction, event_id: str) -> None:
    """Leaves nothing of an event outside Telegram, whether or not it has ended."""
    if event := tx.get(Event, event_id):
        end_event(tx, event, "cancelled")
    tx.delete(PastEvent, event_id)


def erase_outside_games(tx: Transaction, event: Event) -> None:
    """Deletes the latest round's ended tables of an event outside Telegram, where nobody looks at a game again."""
    for match in event.rounds[-1] if event.rounds and not event.plan.chat_id else ():
        if match.table_id:
            tx.delete(PastTable, match.table_id)


def round_is_over(tx: Transaction, event: Event) -> bool:
    """Whether every match has ended. If not, the commit depends on one open game, whose end makes the event due."""
    return all(match_is_over(tx, match) for match in reversed(event.rounds[-1]))
