"""Checking that pages are alive and visible, and telling their tables. `engine.tables.in_app` is the other half."""

import asyncio
import logging
from functools import partial
from typing import NamedTuple

from bot.app.snapshots import Snapshot
from bot.async_store import AsyncStore
from engine.store import Transaction, keys
from engine.tables import PastTable, Table, held_questions, in_app
from engine.tables.deadlines import APP_CHECK_SECONDS, app_check
from engine.tables.storing import find_table, release_results, save_clocks, save_table

log = logging.getLogger(__name__)

_GATHERING_SECONDS = 0.2  # all seats answer a new round at once, and their commits would conflict
_PROMPT_SECONDS = 1  # a clock that starts so soon after its turn leaves the deadline that pages show as it is


class Report(NamedTuple):
    """A person's page has answered a check at that moment, or else has turned away from the table."""

    user_id: int
    at: float
    is_shown: bool


class Reporter:
    """Commits the reports of a process's pages, those of each table together."""

    def __init__(self, store: AsyncStore) -> None:
        self._store = store
        self._reports: dict[str, list[Report]] = {}  # by table, in order
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, table_id: str, report: Report) -> None:
        if table_id not in self._reports:
            self._tasks.add(task := asyncio.create_task(self._commit(table_id)))
            task.add_done_callback(self._tasks.discard)
        self._reports.setdefault(table_id, []).append(report)

    def stop(self) -> None:
        """Drops what has not been committed. Tables stop waiting for a silent page by themselves."""
        for task in self._tasks:
            task.cancel()

    async def _commit(self, table_id: str) -> None:
        await asyncio.sleep(_GATHERING_SECONDS)
        record = partial(_record, table_id=table_id, reports=self._reports.pop(table_id))
        try:
            await self._store.transact(record, [keys.document(Table.kind, table_id)])
        except Exception:
            log.exception("A table could not be told of a page", extra={"table": table_id})


class Checks:
    """The checks of one page, from when it asks for a table until it is hidden or asks for another."""

    def __init__(self, table_id: str, user_id: int, reporter: Reporter) -> None:
        self._table_id, self._user_id, self._reporter = table_id, user_id, reporter
        self._sent_at: float | None = None
        self._sent_for: float | None = None  # the table's `check_at` that the last check has met
        self._is_unanswered = False

    def due_at(self, snapshot: Snapshot) -> float | None:
        """When to send the next check, if at all. The first is due at once."""
        if not snapshot.holds_chat:
            return None
        if self._sent_at is None:
            return 0
        # An answer is seldom published, so the snapshot may still name the check that it was for.
        is_met = snapshot.check_at is not None and snapshot.check_at == self._sent_for
        return self._sent_at + APP_CHECK_SECONDS if is_met else snapshot.check_at

    def note_sent(self, snapshot: Snapshot, now: float) -> None:
        self._sent_at, self._is_unanswered = now, True
        self._sent_for = snapshot.check_at if snapshot.check_at is not None and snapshot.check_at <= now else None

    def note_answer(self, now: float) -> None:
        """Reports an answer. One that nobody has asked for is ignored, so that a page cannot cause commits at will."""
        if self._is_unanswered:
            self._is_unanswered = False
            self._reporter.add(self._table_id, Report(self._user_id, now, is_shown=True))

    def note_gone(self, snapshot: Snapshot, now: float) -> None:
        if snapshot.holds_chat:
            self._reporter.add(self._table_id, Report(self._user_id, now, is_shown=False))


def _record(tx: Transaction, table_id: str, reports: list[Report]) -> None:
    table = find_table(tx, table_id)
    if isinstance(table, PastTable):
        _record_at_result(tx, table, reports)
    elif table:
        _record_in_play(tx, table, reports)


def _record_in_play(tx: Transaction, table: Table, reports: list[Report]) -> None:
    before, waiting = dict(table.audience.in_app), [seat for seat in table.awaited_people if seat.clock is None]
    for user_id, at, is_shown in reports:
        if is_shown:
            in_app.note_shown(table, user_id, at)
        else:
            table.audience.ask_pages(user_id, at)
    if table.audience.in_app.keys() != before.keys():
        save_table(tx, table)
    elif table.audience.in_app != before:
        save_clocks(tx, table)
        # An answer from just before a turn began does not do for that turn, and the page has to learn so.
        is_asking = any(app_check(table, each.user_id) <= tx.now for each in reports if each.user_id in before)
        if not is_asking and all((seat.clock or 0) <= table.changed_at + _PROMPT_SECONDS for seat in waiting):
            tx.keep_quiet_about(table)


def _record_at_result(tx: Transaction, past: PastTable, reports: list[Report]) -> None:
    """Sends the result without a sound to those whose page has shown it."""
    for user_id, at, is_shown in reports:
        if is_shown and user_id in past.audience.in_app:
            in_app.note_shown(past, user_id, at)
        if is_shown:
            held_questions.note_rematch_shown(tx, past, user_id, at)
    release_results(tx, past, [user_id for user_id, each in past.audience.in_app.items() if each.asked_at is None])
    tx.keep_quiet_about(past)
