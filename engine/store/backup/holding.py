"""Holding the bot still, by taking its lease. It stands by meanwhile, and afterwards starts afresh by itself."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

from redis import RedisError

from engine.document import new_id
from engine.store import keys
from engine.store.redis_store import LEASE_SECONDS, Store
from engine.store.repeating import repeating

_HOLDER = "restore-"
_RENEW_SECONDS = 1


class AnotherRestore(Exception):
    pass


@contextmanager
def bot_held_still(store: Store) -> Iterator[None]:
    holder = _HOLDER + new_id()
    was_active = _take_lease(store, holder)
    try:
        with repeating(lambda: store.hold_lease(holder), _RENEW_SECONDS):
            if was_active:
                time.sleep(LEASE_SECONDS)  # a bot notices within a second, and takes three to finish what it has begun
            yield
    finally:
        with suppress(RedisError):
            store.release_lease(holder)


def _take_lease(store: Store, holder: str) -> bool:
    """Takes the lease, and returns whether a bot had it. Waits for that of a killed restore to lapse."""
    deadline = store.clock.monotonic() + LEASE_SECONDS + _RENEW_SECONDS
    while store.clock.monotonic() < deadline:
        theirs = cast(bytes, store.redis.get(keys.LEASE) or b"").decode()
        bot = "" if theirs.startswith(_HOLDER) else theirs
        if store.hold_lease(holder, taking_from=bot):
            return bool(bot)
        time.sleep(0.1)
    raise AnotherRestore
