"""Formats 1 and 2 keep slow work in the live queue."""

from functools import partial
from typing import cast

from engine.store import keys
from engine.store.effects import LIVE, SLOW, Work
from engine.store.priority import in_background
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.tables.model import Table

_IN_A_COMMIT = 200


def requeue_slow_work(store: Store) -> None:
    """Moves it to where it waits today. Safe to repeat, and what it does not reach only runs sooner."""
    due = cast(list[tuple[bytes, float]], store.redis.zrange(keys.due(LIVE), 0, -1, withscores=True))
    works = [(Work.named(LIVE, name.decode()), at) for name, at in due]
    with in_background():
        for first in range(0, len(works), _IN_A_COMMIT):
            store.transact(partial(_requeue, works=works[first : first + _IN_A_COMMIT]))


def _requeue(tx: Transaction, works: list[tuple[Work, float]]) -> None:
    tables = tx.get_all(Table, [work.ref for work, _ in works if work.kind == "table"])
    slow = {table.id for table in tables if table.timing.slow}
    for work, at in works:
        is_slow = work.kind in ("league", "agenda") or (work.kind == "table" and work.ref in slow)
        tx.set_due(work._replace(queue=SLOW) if is_slow else work, at)
