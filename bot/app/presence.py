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

_GATHERING_SECONDS = 0.2  # all seats answer a new round at once, and their commits would conflict
_PROMPT_SECONDS = 1  # a clock that starts so soon after its turn leaves the deadline that pages show as it is

_News = Callable[[Table], None]


class Presence:
    def __init__(self, store: AsyncStore) -> None:
        self._store, self._now = store, store.sync.clock.now
        self._news: dict[str, list[_News]] = {}  # by table, in order
        self._tasks: set[asyncio.Task[None]] = set()

    def shown(self, table_id: str, user_id: int) -> None:
        self._tell(table_id, partial(in_app.hear, user_id=user_id, at=self._now()))

    def gone(self, table_id: str, user_id: int) -> None:
        self._tell(table_id, partial(in_app.ask, user_id=user_id, at=self._now()))

    def stop(self) -> None:
        """What is not told is made up for by the tables themselves, which stop waiting for a silent page."""
        for task in self._tasks:
            task.cancel()

    def _tell(self, table_id: str, news: _News) -> None:
        if table_id not in self._news:
            self._tasks.add(task := asyncio.create_task(self._commit(table_id)))
            task.add_done_callback(self._tasks.discard)
        self._news.setdefault(table_id, []).append(news)

    async def _commit(self, table_id: str) -> None:
        await asyncio.sleep(_GATHERING_SECONDS)
        record = partial(_record, table_id=table_id, news=self._news.pop(table_id))
        try:
            await self._store.transact(record, [keys.document(Table.kind, table_id)])
        except Exception:
            log.exception("A table could not be told of a page", extra={"table": table_id})


def _record(tx: Transaction, table_id: str, news: list[_News]) -> None:
    if (table := tx.get(Table, table_id)) is None:
        return
    before, waiting = dict(table.audience.in_app), [seat for seat in table.awaited_people if seat.clock is None]
    for each in news:
        each(table)
    if table.audience.in_app.keys() != before.keys():
        save_table(tx, table)
    elif table.audience.in_app != before:
        save_clocks(tx, table)
        is_asking = any(page.asked_at for page in table.audience.in_app.values())
        if not is_asking and all((seat.clock or 0) <= table.changed_at + _PROMPT_SECONDS for seat in waiting):
            tx.keep_quiet_about(table)
