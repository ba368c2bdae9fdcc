"""The store is synchronous, so the event loop reaches it through threads, and a stalled Redis cannot block the loop.

Handing work to a thread and a round trip to Redis each cost more than a move. So the transactions that are waiting
go together: one hand-over, one read and one commit for all of them.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from redis import DataError, RedisError

from engine.store import ScreenId, Transaction
from engine.store.redis_store import CONFLICT, Attempt, Store

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_RETRY_SECONDS = 0.3
_LARGEST_BATCH = 50


class AsyncStore:
    """The store for the event loop. It waits out a Redis that is away or full, so all work must be safe to repeat."""

    def __init__(self, store: Store) -> None:
        self.sync = store
        self._batch_thread, self._other_threads = ThreadPoolExecutor(1, "batch"), ThreadPoolExecutor(2, "slow")
        self._waiting: list[tuple[Attempt, asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None
        self._failing = False
        self.turn = asyncio.Lock()  # at the batches' thread

    async def transact(self, decide: Callable[[Transaction], T], likely: Sequence[str | ScreenId] = ()) -> T:
        """Runs and commits `decide`, which must be quick. `likely` are the keys and marks that it may read."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append(entry := (Attempt(decide, likely), outcome))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        try:
            return cast(T, await outcome)
        except asyncio.CancelledError:
            # While Redis is away, nothing else would take it out.
            with suppress(ValueError):
                self._waiting.remove(entry)
            raise

    async def read(self, read: Callable[[Transaction], T], likely: Sequence[str]) -> T:
        """Runs `read` alone, so that it waits for no commit. The caller holds the `turn`."""
        (outcome,) = await self._attempt([Attempt(read, likely)])
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Calls `work` in a thread apart from the transactions, so it may be slow, such as drawing a picture."""
        return await self._patiently(self._other_threads, work, *arguments)

    async def _work(self) -> None:
        while self._waiting:
            async with self.turn:
                await self._run_batch()

    async def _run_batch(self) -> None:
        waiting = [each for each in self._waiting if not each[1].done()]
        batch, self._waiting = waiting[:_LARGEST_BATCH], waiting[_LARGEST_BATCH:]
        outcomes = await self._attempt([each[0] for each in batch])
        self._waiting[:0] = (each for each, outcome in zip(batch, outcomes, strict=True) if outcome is CONFLICT)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if outcome is not CONFLICT and not future.done():
                future.set_exception(outcome) if isinstance(outcome, Exception) else future.set_result(outcome)

    async def _attempt(self, attempts: list[Attempt]) -> list[object]:
        """Tries the batch. If it fails as a whole, tries each transaction alone, so that only the faulty one fails."""
        try:
            return await self._patiently(self._batch_thread, self.sync.attempt, attempts)
        except Exception as error:
            return [error] if len(attempts) == 1 else [(await self._attempt([each]))[0] for each in attempts]

    async def _patiently(self, threads: Executor, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        while True:
            try:
                result = await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
            except RedisError as error:
                if isinstance(error, DataError) or "WRONGTYPE" in str(error):
                    raise  # the work's own fault, which no waiting mends
                if not self._failing:
                    log.warning("Waiting for Redis", extra={"error": str(error)})
                self._failing = True
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._failing = False
                return result
