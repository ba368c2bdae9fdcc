"""Whether this bot may open a store: its format, and which bot it belongs to.

Ids of messages, and so receipts and posted screens, mean nothing to another bot.
"""

from typing import cast

from redis import Redis, ResponseError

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
    return redis.get(keys.FORMAT) in keys.READY


def require_ready(redis: Redis, stamp: str = str(keys.FORMAT_VERSION)) -> None:
    """Blames a failure on someone else's restore or migration. Callers wait that out, like a refused commit."""
    if redis.get(keys.FORMAT) not in (None, stamp.encode()):
        raise ResponseError("a restore or a migration has not finished")


def is_migrating(redis: Redis) -> bool:
    return redis.get(keys.FORMAT) == keys.MIGRATING.encode()


def claimant(redis: Redis) -> str | None:
    """The id of the bot whose data this is, if any has opened it."""
    found = cast(bytes | None, redis.get(keys.BOT))
    return None if found is None else found.decode(errors="replace")


def claim(redis: Redis, bot_id: str) -> str:
    """Gives the data to this bot unless it is another's. Returns whose it is."""
    if (found := claimant(redis)) is None:
        return bot_id if redis.set(keys.BOT, bot_id, nx=True) else claim(redis, bot_id)
    return found
