"""How the automatic backups are going."""

from typing import cast

from pydantic import BaseModel
from redis import Redis

from engine.store import keys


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
