"""What commits publish: which screens are stale, and which documents have changed."""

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
    """Yields each commit's marks, and an empty batch when all is quiet."""
    async for message in _messages(url, keys.STALE_CHANNEL):
        yield read_marks(message) if message else {}


async def changed_keys(url: str) -> AsyncIterator[list[str]]:
    """Yields the keys of each commit's documents, and an empty batch when all is quiet."""
    async for message in _messages(url, keys.CHANGE_CHANNEL):
        yield message.split()


async def _messages(url: str, name: str) -> AsyncIterator[str]:
    """A channel's messages from its first yield on. It ends after a long quiet, so that the caller connects anew."""
    # With a timeout the client writes through `wait_for`, which in Python 3.11 can swallow the order to stop.
    async with Redis.from_url(url, socket_timeout=None) as redis, redis.pubsub() as channel:
        await channel.subscribe(name)
        idle = 0
        while idle < _MOST_IDLE:
            message = await channel.get_message(ignore_subscribe_messages=True, timeout=IDLE_SECONDS)
            idle = 0 if message else idle + 1
            yield message["data"].decode() if message else ""


def stale_page(store: Store, cursor: int) -> tuple[int, dict[str, int]]:
    """Some of the marks, by their screens' names, and the cursor of the next page. The first and the last are 0."""
    cursor, marks = cast(tuple[int, dict[bytes, bytes]], store.redis.hscan(keys.STALE, cursor, count=_PAGE))
    return cursor, {name.decode(): int(weight) for name, weight in marks.items()}


def read_marks(published: str) -> dict[ScreenId, int]:
    marks = (line.split(" ", 1) for line in published.split("\n"))
    return {ScreenId.named(name): int(weight) for weight, name in marks}
