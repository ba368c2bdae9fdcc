"""The store is synchronous, so the event loop reaches it through a few threads."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from redis import RedisError

from engine.store.redis_store import Store
from engine.store.transaction import Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_RETRY_SECONDS = 0.3


class StoreThreads:
    def __init__(self, store: Store, count: int) -> None:
        self.store = store
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="store")
        self._failing = False

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Waits out a Redis that is away or full, so `work` must be safe to run again."""
        while True:
            try:
                result = await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
            except RedisError as error:
                if not self._failing:
                    log.warning("Waiting for Redis", extra={"error": type(error).__name__})
                self._failing = True
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._failing = False
                return result

    async def transact(self, decide: Callable[[Transaction], T]) -> T:
        return await self.run(self.store.transact, decide)
