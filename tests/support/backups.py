"""Backups as files and as bytes, and stores to compare."""

import io
from contextlib import suppress

from redis import ConnectionError

from engine.migrations import migrate
from engine.store import keys
from engine.store.backup import Backup, restoring


def read_backup(path):
    with path.open("rb") as file:
        return Backup.read(file)


def put_back(backup, store, overwrite=False):
    """The bare swap, without all that `igroteka restore` does about the time since."""
    with restoring.swapped_in(store, backup.spool, migrate, overwrite=overwrite):
        pass


def lay_out(backup, redis):
    """The store as the release that made the backup had it, with no migration."""
    for command in restoring._staging(backup.spool, b""):
        if command[0] != b"EXPIRE":
            redis.execute_command(*command)


def cut_migration_short(store):
    """Leaves a store of an earlier format with its documents changed, and the rest of its migration still to do."""

    def check():
        if store.redis.get("ig:migration:steps-done") == b"2":
            raise ConnectionError

    with suppress(ConnectionError):
        migrate(store, check)


def expires_in(store, key):
    """In seconds, or None if it is kept for good."""
    assert store.redis.ttl(key) == -1, "It is missing, or expires by Redis's clock"
    at = store.redis.zscore(keys.EXPIRING, key)
    return at and at / 1000 - store.now()


def saved(backup):
    file = io.BytesIO()
    backup.write(file)
    return file.getvalue()


def through_a_file(store):
    return Backup.read(io.BytesIO(saved(Backup.take(store))))


def contents(store):
    redis = store.redis
    readers = {b"string": redis.get, b"set": redis.smembers, b"hash": redis.hgetall}
    readers[b"list"] = lambda key: redis.lrange(key, 0, -1)
    readers[b"zset"] = lambda key: redis.zrange(key, 0, -1, withscores=True)
    return {key: (readers[redis.type(key)](key), redis.pexpiretime(key)) for key in redis.scan_iter()}
