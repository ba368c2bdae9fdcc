"""Which bot the data belongs to. Ids of messages, and so receipts and posted screens, mean nothing to another."""

from typing import cast

from redis import Redis

from engine.store import keys


def claimant(redis: Redis) -> str | None:
    """The id of the bot whose data this is, if any has opened it."""
    found = cast(bytes | None, redis.get(keys.BOT))
    return None if found is None else found.decode(errors="replace")


def claim(redis: Redis, bot_id: str) -> str:
    """Gives the data to this bot unless it is another's. Returns whose it is."""
    if (found := claimant(redis)) is None:
        return bot_id if redis.set(keys.BOT, bot_id, nx=True) else claim(redis, bot_id)
    return found
