"""Tells the workers up to when every tap has been applied, so that they know which clocks have truly run out."""

import asyncio
import time
from contextlib import suppress

from redis import RedisError

from engine.store.redis_store import Store
from engine.tables.contact import GAP_SECONDS, Contact

_WRITE_EVERY_SECONDS = 0.25


class ContactKeeper:
    """A new keeper starts a new unbroken time, so every clock restarts when a bot does."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._written = Contact(0, 0)

    async def caught_up_to(self, moment: float) -> None:
        since, last = self._written
        if moment - last < _WRITE_EVERY_SECONDS:
            return
        now = time.time()
        unbroken = now - last <= GAP_SECONDS
        contact = Contact(since if unbroken else now, moment)
        # If this cannot be written, no clock runs out, which is as it should be.
        with suppress(RedisError):
            written = await asyncio.to_thread(self._store.set_contact, contact, unbroken)
            self._written = contact if written else Contact(0, 0)
