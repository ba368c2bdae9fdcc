"""Probing the store without writing to it, and the problems and the state of backups that processes share."""

import json
from collections.abc import Sequence
from typing import Any, cast

from pydantic import BaseModel
from redis import Redis

from engine.store import keys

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


def report(redis: Redis, findings: Sequence[tuple[str, str]], now: float, seconds: int = 12) -> None:
    """Shares problems that only this process can see, each as its kind and cause, for the next `seconds`."""
    redis.register_script(_REPORT)(keys=[keys.FINDINGS], args=[now, now + seconds, seconds, *map(json.dumps, findings)])


def reported(redis: Redis, now: float) -> list[Any]:
    """Returns the kind and cause of each shared problem that has not lapsed, the oldest first."""
    return [json.loads(each) for each in cast(list[bytes], redis.zrangebyscore(keys.FINDINGS, now, "+inf"))]


class BackupStatus(BaseModel):
    """The last good backup and the last failure. Times are Unix times, and None means never."""

    made_at: float | None = None
    size: int = 0  # in bytes
    path: str = ""
    failed_at: float | None = None
    cause: str = ""  # in English, as in the log
    failing: bool = False  # whether the last attempt failed


def backup_status(redis: Redis) -> BackupStatus:
    fields = cast(dict[bytes, bytes], redis.hgetall(keys.BACKUPS))
    return BackupStatus.model_validate({name.decode(): value.decode() for name, value in fields.items()})


def record_backup(redis: Redis, at: float, size: int, path: str) -> None:
    redis.hset(keys.BACKUPS, mapping={"made_at": at, "size": size, "path": path, "failing": 0})


def record_failure(redis: Redis, at: float, cause: str) -> None:
    redis.hset(keys.BACKUPS, mapping={"failed_at": at, "cause": cause[:500], "failing": 1})
