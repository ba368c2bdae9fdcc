"""The jobs that move a table on without a tap."""

import time
from collections.abc import Callable

from engine.store.redis_store import Store
from engine.store.tables import playout_work, save_table, tick_work
from engine.store.transaction import Transaction
from engine.tables import clock, play
from engine.tables.model import Table
from workers.sweep import CLAIM_SECONDS
from workers.thinking import PATIENCE_SECONDS, any_move, thinker

_SLICE_SECONDS = 3  # a long play-out is saved this often, so that a crash costs little and live work gets its turn


def tick(store: Store, table_id: str, think: clock.Think | None = None) -> None:
    def advance(tx: Transaction, table: Table) -> None:
        contact = store.contact()
        if not clock.is_unattended(table):
            clock.tick(table, tx.now, contact, think or thinker(table.opponent_seed, _patience(table, tx.now)))
        save_table(tx, table, contact)

    _with_table(store, table_id, advance)


def play_out(store: Store, table_id: str, think: clock.Think | None = None) -> None:
    def advance(tx: Transaction, table: Table) -> None:
        while table.awaited and time.time() < tx.now + _SLICE_SECONDS:
            clock.computer_turn(table, table.awaited[0], tx.now, think or thinker(table.opponent_seed))
        save_table(tx, table)

    _with_table(store, table_id, advance)


def tick_with_any_move(store: Store, table_id: str) -> None:
    tick(store, table_id, any_move)


def play_out_with_any_move(store: Store, table_id: str) -> None:
    play_out(store, table_id, any_move)


def give_up(store: Store, table_id: str) -> None:
    def end_unrated(tx: Transaction, table: Table) -> None:
        play.finish(table, "failed", tx.now)
        save_table(tx, table)

    _with_table(store, table_id, end_unrated)


def _patience(table: Table, now: float) -> float:
    """A move that is long overdue gets no `hard`, which may be what has killed the workers that tried."""
    overdue = not table.in_lobby and now > clock.computer_time(table) + 2 * CLAIM_SECONDS
    return 0 if overdue else PATIENCE_SECONDS


def _with_table(store: Store, table_id: str, change: Callable[[Transaction, Table], None]) -> None:
    def decide(tx: Transaction) -> None:
        if table := tx.get(Table, table_id):
            change(tx, table)
        else:
            tx.clear_due(tick_work(table_id))
            tx.clear_due(playout_work(table_id))

    store.transact(decide)
