"""Looking through all the keys of a store."""

from collections.abc import Iterator
from typing import cast

from redis import Redis

from engine.store import keys

_KEYS_AT_ONCE = 1000
_LEFT_BY_A_START = tuple(key.encode() for key in (keys.FORMAT, keys.ABOUT, keys.BOT, keys.EXPIRING))


def scan(redis: Redis, prefix: str = keys.PREFIX) -> Iterator[list[bytes]]:
    cursor = 0
    while True:
        cursor, page = cast(tuple[int, list[bytes]], redis.scan(cursor, f"{prefix}*", _KEYS_AT_ONCE))
        yield page
        if not cursor:
            return


def holds_data(redis: Redis) -> bool:
    """Whether it has anything that somebody would miss."""
    return any(is_data(key) for page in scan(redis) for key in page)


def is_data(key: bytes) -> bool:
    return keys.is_durable(key) and key not in _LEFT_BY_A_START and not key.startswith(keys.RECEIPT_PREFIX.encode())
