"""The store's format: refusing one that this release cannot read."""

from typing import cast

from redis import Redis

from engine.store import keys


class NewerFormat(Exception):
    """The data was written by a later release."""


class HalfRestored(NewerFormat):
    """The store is part old data and part a backup's, and so is no more readable than a later release's."""


def check_format(redis: Redis) -> int:
    """Returns the store's format, or raises `NewerFormat`. An empty store counts as today's."""
    found = cast(bytes | None, redis.get(keys.FORMAT))
    if found is None:
        return keys.FORMAT_VERSION
    if found == keys.MIGRATING.encode():
        return keys.FORMAT_VERSION - 1
    if found == keys.RESTORING.encode():
        raise HalfRestored("A restore of this data has not finished. Let it end, or run `igroteka restore` again.")
    if not found.isdigit() or int(found) > keys.FORMAT_VERSION:
        raise NewerFormat(
            f"The data is in format {found.decode(errors='replace')}, and this release reads up to "
            f"{keys.FORMAT_VERSION}: upgrade Igroteka. Nothing was changed."
        )
    return int(found)


def is_ready(redis: Redis) -> bool:
    """Whether the store's documents can be read: they are in today's format, and no restore is replacing them."""
    return redis.get(keys.FORMAT) in (None, b"%d" % keys.FORMAT_VERSION)


def is_migrating(redis: Redis) -> bool:
    return redis.get(keys.FORMAT) == keys.MIGRATING.encode()
