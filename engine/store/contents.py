"""Looking through all the keys of a store."""

from collections.abc import Iterator
from typing import cast

from redis import Redis

from engine.people import User
from engine.store import keys
from engine.tables.model import Table

_KEYS_AT_ONCE = 1000
_LEFT_BY_A_START = tuple(key.encode() for key in (keys.FORMAT, keys.ABOUT, keys.BOT, keys.EXPIRING))
_LISTS = (keys.PEOPLE, User.kind, "ZRANDMEMBER", "ZREM"), (keys.TABLES, Table.kind, "SRANDMEMBER", "SREM")
_MOSTLY_GONE = """
local sample, gone = redis.call(ARGV[1], KEYS[1], 10), 0
for _, id in ipairs(sample) do gone = gone + 1 - redis.call('EXISTS', ARGV[2] .. id) end
return 2 * gone > #sample
"""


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


def lacks_documents(redis: Redis) -> bool:
    """Whether most of a few people, or of a few open tables, are listed and gone, as when keys have been deleted."""
    sample = redis.register_script(_MOSTLY_GONE)
    return any(sample(keys=[key], args=[pick, keys.document(kind, "")]) for key, kind, pick, _ in _LISTS)


def unlist_missing(redis: Redis) -> None:
    for key, kind, _, remove in _LISTS:
        listed = redis.sscan_iter(key) if remove == "SREM" else (member for member, _ in redis.zscan_iter(key))
        for member in listed:
            if not redis.exists(keys.document(kind, member.decode())):
                redis.execute_command(remove, key, member)  # type: ignore[no-untyped-call]
