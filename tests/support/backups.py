"""Backups as files and as bytes, and stores to compare."""

import io

from engine.store.backup import Backup


def read_backup(path):
    with path.open("rb") as file:
        return Backup.read(file)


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
