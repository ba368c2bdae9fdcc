"""The store's format: refusing one that this release cannot read, and migrating an earlier one."""

from typing import cast

from redis import Redis

from engine.store import keys
from engine.store.contents import scan
from engine.store.lineage import FIRST_ID
from engine.store.redis_store import Store
from engine.store.requeue import requeue_slow_work


class NewerFormat(Exception):
    """The data was written by a later release."""


class HalfRestored(NewerFormat):
    """The store is part old data and part a backup's, and so is no more readable than a later release's."""


def check_format(redis: Redis) -> int:
    """Gives the store's format, and changes nothing. An empty store is stamped by its first commit."""
    found = cast(bytes | None, redis.get(keys.FORMAT))
    if found is None:
        return keys.FORMAT_VERSION
    if found == keys.RESTORING.encode():
        raise HalfRestored("A restore of this data has not finished. Let it end, or run `igroteka restore` again.")
    if not found.isdigit() or int(found) > keys.FORMAT_VERSION:
        raise NewerFormat(
            f"The data is in format {found.decode(errors='replace')}, and this release reads up to "
            f"{keys.FORMAT_VERSION}: upgrade Igroteka. Nothing was changed."
        )
    return int(found)


def migrate(store: Store) -> None:
    """From format 1 or 2, in which Redis expired keys by its own clock, and slow work waited in the live queue.

    Up to the stamp it only adds, so an earlier release can still open a store whose migration was cut off.
    """
    redis = store.redis
    redis.unlink(keys.EXPIRING)
    for page in scan(redis):
        durable, reads = list(filter(keys.is_durable, page)), redis.pipeline(transaction=False)
        for key in durable:
            reads.pexpiretime(cast(str, key))
        if expiring := {key: at for key, at in zip(durable, reads.execute(), strict=True) if at > 0}:
            redis.zadd(keys.EXPIRING, expiring)
    redis.hsetnx(keys.ABOUT, "store_id", FIRST_ID)
    redis.set(keys.FORMAT, store.stamp)
    for page in scan(redis):
        writes = redis.pipeline(transaction=False)
        for key in filter(keys.is_durable, page):
            writes.persist(key)
        writes.execute()
    requeue_slow_work(store)
