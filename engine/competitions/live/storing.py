"""What only a live event has in the store: calls to check in, and its tables when it is ended, halted or resumed."""

from engine.competitions.bulletins import send_at
from engine.competitions.leaving import cut_short
from engine.competitions.live import halts, rounds
from engine.competitions.live.model import Event
from engine.competitions.model import Ending, PastEvent
from engine.competitions.sitting.model import MOST_CALLED
from engine.competitions.storing import match_is_over, open_tables, save_competition, take_results
from engine.store import Notice, Transaction
from engine.tables import PastTable
from engine.tables.storing import add_table, stop_tables

_CALL_SECONDS = 60  # by when many have checked in, and need no call in the group


def find_event(tx: Transaction, event_id: str) -> Event | PastEvent | None:
    """An open event, or one that has ended and is still kept."""
    return tx.get(Event, event_id) or tx.get(PastEvent, event_id)


def end_event(tx: Transaction, event: Event, ending: Ending, by: int | None = None) -> Event | None:
    """Ends an event before its time, and stops its games. Returns the one that follows."""
    cut_short(tx, event, ending, by)
    erase_outside_games(tx, event)
    return save_competition(tx, event)


def close_halted(tx: Transaction, event: Event, by: int) -> None:
    halts.require_halted(event)
    event.halted_at = None
    end_event(tx, event, "interrupted", by)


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


def call_to_check_in(tx: Transaction, event: Event) -> None:
    """When check-in is announced, calls in the group those whom the board has no mentions left for."""
    if event.phase == "check-in" and not event.ending and event.told and event.told.post_count != event.post_count:
        called = {user_id for user_id, news in event.news if news == "reminder"}
        awaited = [each.user_id for each in event.entrants if each.user_id in called and not each.checked_in]
        for start in range(MOST_CALLED, len(awaited), MOST_CALLED):
            call = Notice(id=f"check-in:{event.id}:{start}", chat_id=event.plan.chat_id, subject="check-in")
            call.thread_id = event.plan.thread_id
            call.data = {"event": event.id, "users": awaited[start : start + MOST_CALLED]}
            send_at(tx, call, tx.now + _CALL_SECONDS)
