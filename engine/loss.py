"""Telling that keys have been deleted from the store, by the lists that still name them."""

from redis import Redis

from engine.people.model import User
from engine.store import keys
from engine.tables import Table
from engine.tables.storing import OPEN_TABLES

_LISTS = (keys.PEOPLE, User.kind, "ZRANDMEMBER", "ZREM"), (OPEN_TABLES, Table.kind, "SRANDMEMBER", "SREM")


_MOSTLY_GONE = """
local sample, gone = redis.call(ARGV[1], KEYS[1], 10), 0
for _, id in ipairs(sample) do gone = gone + 1 - redis.call('EXISTS', ARGV[2] .. id) end
return 2 * gone > #sample
"""


def lacks_documents(redis: Redis) -> bool:
    """Whether most of a sample of the listed people, or of the listed open tables, have no document."""
    sample = redis.register_script(_MOSTLY_GONE)
    return any(sample(keys=[key], args=[pick, keys.document(kind, "")]) for key, kind, pick, _ in _LISTS)


def unlist_missing(redis: Redis) -> None:
    """Takes the people and the tables that have no document off their lists."""
    for key, kind, _, remove in _LISTS:
        listed = redis.sscan_iter(key) if remove == "SREM" else (member for member, _ in redis.zscan_iter(key))
        for member in listed:
            if not redis.exists(keys.document(kind, member.decode())):
                redis.execute_command(remove, key, member)  # type: ignore[no-untyped-call]
