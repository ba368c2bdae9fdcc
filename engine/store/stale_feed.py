"""Tells the bot at once which screens have gone stale."""

from collections.abc import AsyncIterator

from redis.asyncio import Redis

from engine.store import keys
from engine.store.effects import ScreenId

_IDLE_SECONDS = 1.0


async def stale_marks(url: str) -> AsyncIterator[dict[ScreenId, int]]:
    """Each commit's marks, and an empty batch when all is quiet. Marks made while not listening are not repeated."""
    async with Redis.from_url(url) as redis, redis.pubsub() as channel:
        await channel.subscribe(keys.STALE_CHANNEL)
        while True:
            message = await channel.get_message(ignore_subscribe_messages=True, timeout=_IDLE_SECONDS)
            marks = (line.split(" ", 1) for line in message["data"].decode().split("\n")) if message else ()
            yield {ScreenId.named(name): int(weight) for weight, name in marks}
