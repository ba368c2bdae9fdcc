"""Tells the workers up to when every tap has been applied, so that they know which clocks have truly run out."""

import asyncio
import time
from contextlib import suppress

from redis import RedisError

from engine.store.redis_store import Store
from engine.tables.contact import GAP_SECONDS, Contact

_WRITE_EVERY_SECONDS = 0.25


class ContactKeeper:
    """A new keeper starts a new unbroken time, so a bot's start counts as a gap."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._written = Contact(0, 0)

    async def caught_up_to(self, moment: float) -> None:
        if moment - self._written.last >= _WRITE_EVERY_SECONDS:
            # If this cannot be written, no clock runs out, which is as it should be.
            with suppress(RedisError):
                await asyncio.to_thread(self._write, moment)

    def _write(self, moment: float) -> None:
        now, contact = time.time(), self._written._replace(last=moment)
        if now - self._written.last > GAP_SECONDS or not self._store.set_contact(contact, unbroken=True):
            contact = self._store.contact().after_gap(now, moment)
            self._store.set_contact(contact)
        self._written = contact
