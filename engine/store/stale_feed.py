"""Tells the bot which screens are stale: at once as they become so, and by looking through all of them."""

from collections.abc import AsyncIterator
from typing import cast

from redis.asyncio import Redis

from engine.store import keys
from engine.store.effects import ScreenId
from engine.store.redis_store import Store

IDLE_SECONDS = 1.0
_PAGE = 500
_MOST_IDLE = 60  # a listener writes nothing, so it cannot tell that a failover has left it on the old node


async def stale_marks(url: str) -> AsyncIterator[dict[ScreenId, int]]:
    """Yields each commit's marks, and an empty batch when all is quiet. Marks made before it listens are missed.

    It ends after a long quiet, so that the caller connects anew.
    """
    # With a timeout the client writes through `wait_for`, which in Python 3.11 can swallow the order to stop.
    async with Redis.from_url(url, socket_timeout=None) as redis, redis.pubsub() as channel:
        await channel.subscribe(keys.STALE_CHANNEL)
        idle = 0
        while idle < _MOST_IDLE:
            message = await channel.get_message(ignore_subscribe_messages=True, timeout=IDLE_SECONDS)
            idle = 0 if message else idle + 1
            yield read_marks(message["data"].decode()) if message else {}


def stale_page(store: Store, cursor: int) -> tuple[int, dict[str, int]]:
    """Some of the marks, by their screens' names, and the cursor of the next page. The first and the last are 0."""
    cursor, marks = cast(tuple[int, dict[bytes, bytes]], store.redis.hscan(keys.STALE, cursor, count=_PAGE))
    return cursor, {name.decode(): int(weight) for name, weight in marks.items()}


def read_marks(published: str) -> dict[ScreenId, int]:
    marks = (line.split(" ", 1) for line in published.split("\n"))
    return {ScreenId.named(name): int(weight) for weight, name in marks}
