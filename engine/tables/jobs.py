"""The jobs that move a table on without a tap."""

from collections.abc import Callable

from engine.opponents.thinking import PATIENCE_SECONDS, Think, thinker
from engine.store import BATCH, Store, Transaction, Work
from engine.store.effects import CLAIM_SECONDS
from engine.tables import deadlines, endings, gate, in_app
from engine.tables.model import PastTable, Table
from engine.tables.storing import playout_work, redraw_deadlines, release_results, result_work, save_table, tick_work

OUTAGE_WORK = Work(BATCH, "outage", "")
_BUSY_SECONDS = 0.5  # a move that starts so late shows that the pool is busy
_SLICE_SECONDS = 3  # a long play-out is saved this often, so that a crash costs little and live work gets its turn


def tick(store: Store, table_id: str, think: Think | None = None) -> None:
    def advance(tx: Transaction, table: Table) -> None:
        uptime = tx.uptime()
        facts = in_app.give_up_silent_pages(table, tx.now, uptime)
        if table.timing.slow and deadlines.restart_after_outage(table, uptime):
            redraw_deadlines(tx, table)
        if not deadlines.is_unattended(table):
            facts += gate.tick(table, tx.now, uptime, think or _live_thinker(table, tx.now))
        facts += in_app.check_on_the_late(table, facts, tx.now, uptime)
        save_table(tx, table, facts, uptime)

    _with_table(store, table_id, advance)


def play_out(store: Store, table_id: str, think: Think | None = None) -> None:
    def advance(tx: Transaction, table: Table) -> None:
        # Always hurried, so that the result does not depend on how busy the pool is.
        while table.awaited and store.clock.now() < tx.now + _SLICE_SECONDS:
            gate.computer_turn(table, table.awaited[0], tx.now, think or thinker(table.opponent_seed, hurried=True))
        save_table(tx, table)

    _with_table(store, table_id, advance)


def wake_if_slow(tx: Transaction, table_id: str) -> None:
    """After an outage, a slow game would otherwise show its old deadlines until its next tick."""
    if (table := tx.get(Table, table_id)) and table.timing.slow and deadlines.on_the_clock(table):
        tx.set_due(tick_work(table.id, slow=True), tx.now)


def sound_results(tx: Transaction, table_id: str) -> None:
    """Sends the result, with its sound, to those whose page has not said that it shows it."""
    tx.clear_due(result_work(table_id))
    if past := tx.get(PastTable, table_id):
        release_results(tx, past, list(past.audience.in_app))


def give_up(store: Store, table_id: str) -> None:
    def end_unrated(tx: Transaction, table: Table) -> None:
        endings.finish(table, "failed", tx.now)
        save_table(tx, table)

    _with_table(store, table_id, end_unrated)


def _live_thinker(table: Table, now: float) -> Think:
    """`hard` hurries a late move. It gets no time for one long overdue, as it may be what kills the workers."""
    late = 0 if table.in_lobby else now - deadlines.computer_time(table)
    return thinker(table.opponent_seed, 0 if late > 2 * CLAIM_SECONDS else PATIENCE_SECONDS, late > _BUSY_SECONDS)


def _with_table(store: Store, table_id: str, change: Callable[[Transaction, Table], None]) -> None:
    def decide(tx: Transaction) -> None:
        if table := tx.get(Table, table_id):
            change(tx, table)
        else:
            tx.clear_due(tick_work(table_id))
            tx.clear_due(playout_work(table_id))

    store.transact(decide)
