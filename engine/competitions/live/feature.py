"""The life cycle of a live event. Its job announces it, opens each round, takes the results and ends it."""

from engine.competitions.live import downtime, halts, rounds, timeline
from engine.competitions.live.model import Event, Round
from engine.competitions.live.storing import (
    call_to_check_in,
    end_event,
    erase_outside_games,
    follow_reminders,
    halt_event,
    round_is_over,
)
from engine.competitions.spectators import peek_at_tables
from engine.competitions.storing import LifeCycle, job, open_in, open_tables, save_competition, take_results, work_of
from engine.people.model import Chat
from engine.store import LIVE, ScreenId, Transaction
from engine.tables.storing import add_table, save_clocks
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


def give_up_leaving_tables(tx: Transaction, event: Event) -> None:
    """Ends the event without stopping its tables, in case one of them is what fails. They play on to their own end."""
    event.end("failed")
    save_competition(tx, event)


def _attend(tx: Transaction, event: Event, need: downtime.Need, uptime: Uptime) -> None:
    if need == "halt":
        halt_event(tx, event)
        return
    if need == "recall":
        tables = open_tables(tx, event)
        downtime.recall(event, tables, tx.now, uptime)
        for table in tables:
            save_clocks(tx, table, uptime)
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


class Live(LifeCycle[Event]):
    model, queue, news_seconds = Event, LIVE, 3600
    jobs = {Event.kind: [job(Event, step) for step in (advance, give_up, give_up_leaving_tables)]}
    origins = (Round,)
    successor = staticmethod(timeline.successor)

    def prepare_save(self, tx: Transaction, competition: Event) -> None:
        call_to_check_in(tx, competition)
        follow_reminders(tx, competition)
        downtime.rewind(competition, tx.now)

    def next_due(self, competition: Event, now: float, uptime: Uptime | None) -> float | None:
        return None if competition.is_dormant else rounds.next_due(competition, now, uptime)

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        for event in open_in(tx, Event, chat.id):
            end_event(tx, event, "banned")

    def chat_reachable(self, tx: Transaction, chat: Chat, is_reachable: bool) -> None:
        for event in open_in(tx, Event, chat.id):
            if event.plan.suspended == is_reachable:
                (timeline.resume if is_reachable else timeline.suspend)(event)
                save_competition(tx, event)

    def is_live(self, tx: Transaction, screen: ScreenId) -> bool:
        return (event := tx.get(Event, screen.ref)) is not None and event.has_started
