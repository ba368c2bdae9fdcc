"""Trying Redis without writing to it, and what the bots tell each other of the service's health."""

import json
from collections.abc import Sequence
from typing import Any, cast

from redis import Redis

from engine.store import keys

Command = tuple[str, ...]

_ANY = keys.FORMAT
# One command of each sort that play needs. They are only checked against the user's rights, and never run.
FOR_PLAY: tuple[Command, ...] = (
    ("PUBLISH", keys.STALE_CHANNEL, ""),
    ("SUBSCRIBE", keys.STALE_CHANNEL),
    ("MGET", _ANY),
    ("DEL", _ANY),
    ("HINCRBY", _ANY, "", "1"),
    ("SADD", _ANY, ""),
    ("ZADD", _ANY, "1", ""),
    ("SCAN", "0"),
    ("MULTI",),
    ("RPUSH", "rq:queue:live", ""),
    ("BLPOP", "rq:queue:live", "1"),
)
FOR_BACKUPS: tuple[Command, ...] = (
    ("CLIENT", "TRACKING", "ON"),
    ("MEMORY", "USAGE", _ANY),
    ("PEXPIRETIME", _ANY),
    ("RENAME", _ANY, _ANY),
    ("UNLINK", _ANY),
)
_ALLOWED = "return redis.acl_check_cmd(unpack(ARGV))"
# Adds findings and drops lapsed ones. It bypasses the disk, as a full disk may be the finding.
_REPORT = """
redis.set_repl(redis.REPL_REPLICA)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[1])
for i = 4, #ARGV do redis.call('ZADD', KEYS[1], ARGV[2], ARGV[i]) end
redis.call('EXPIRE', KEYS[1], ARGV[3])
"""


def try_writing(redis: Redis) -> None:
    """Raises the error that a write would get. Nothing is written, as the key never exists."""
    redis.set(keys.PROBE, "", xx=True)


def is_restoring(redis: Redis) -> bool:
    return redis.get(keys.FORMAT) == keys.RESTORING.encode()


def has_active_bot(redis: Redis) -> bool:
    return bool(redis.exists(keys.LEASE))


def forbidden(redis: Redis, commands: Sequence[Command]) -> list[str]:
    """Returns the commands that Redis's user may not run, each with its first argument."""
    allowed = redis.register_script(_ALLOWED)
    return [" ".join(command[:2]) for command in commands if not allowed(args=command)]


def report(redis: Redis, findings: Sequence[tuple[str, str]], now: float, seconds: int = 12) -> None:
    """Shares problems that only this process can see, each as its kind and cause, for the next `seconds`."""
    redis.register_script(_REPORT)(keys=[keys.FINDINGS], args=[now, now + seconds, seconds, *map(json.dumps, findings)])


def reported(redis: Redis, now: float) -> list[Any]:
    """Returns the kind and cause of each shared problem that has not lapsed, the oldest first."""
    return [json.loads(each) for each in cast(list[bytes], redis.zrangebyscore(keys.FINDINGS, now, "+inf"))]
