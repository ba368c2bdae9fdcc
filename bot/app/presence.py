"""Tells tables whose pages show them, and whose have gone."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.async_store import AsyncStore
from engine.store import Transaction, keys
from engine.tables import Table, in_app
from engine.tables.storing import save_clocks, save_table

log = logging.getLogger(__name__)

RETURN_SECONDS = 3  # a page that is back so soon, as after a reload, has not gone
_GATHERING_SECONDS = 0.2  # all seats answer a new round at once, and their commits would conflict


class Presence:
    def __init__(self, store: AsyncStore) -> None:
        self._store, self._now = store, store.sync.clock.now
        self._heard: dict[str, dict[int, float]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def shown(self, table_id: str, user_id: int) -> None:
        if table_id not in self._heard:
            self._later(_GATHERING_SECONDS, table_id, lambda: partial(_hear, heard=self._heard.pop(table_id)))
        self._heard.setdefault(table_id, {})[user_id] = self._now()

    def gone(self, table_id: str, user_id: int) -> None:
        lose = partial(_lose, user_id=user_id, gone_at=self._now())
        self._later(RETURN_SECONDS, table_id, lambda: lose)

    def stop(self) -> None:
        """What is not told is made up for by the tables themselves, which stop waiting for a silent page."""
        for task in self._tasks:
            task.cancel()

    def _later(self, seconds: float, table_id: str, change: Callable[[], Callable[[Transaction, Table], None]]) -> None:
        async def commit() -> None:
            await asyncio.sleep(seconds)
            decide = change()
            try:
                await self._store.transact(
                    lambda tx: (table := tx.get(Table, table_id)) and decide(tx, table),
                    [keys.document(Table.kind, table_id)],
                )
            except Exception:
                log.exception("A table could not be told of a page", extra={"table": table_id})

        self._tasks.add(task := asyncio.create_task(commit()))
        task.add_done_callback(self._tasks.discard)


def _hear(tx: Transaction, table: Table, heard: dict[int, float]) -> None:
    has_come = not heard.keys() <= table.audience.in_app.keys()
    for user_id, at in heard.items():
        in_app.hear(table, user_id, at)
    (save_table if has_come else save_clocks)(tx, table)


def _lose(tx: Transaction, table: Table, user_id: int, gone_at: float) -> None:
    if table.audience.in_app.get(user_id, tx.now) <= gone_at:
        save_table(tx, table, in_app.lose(table, user_id, tx.now))
