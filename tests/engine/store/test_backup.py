import json
import threading

import pytest
from redis import ResponseError

from bot.cli.private_redis import PrivateRedis
from engine.json_file import BadFile
from engine.store import keys
from engine.store.backup import Backup, NotEmpty
from engine.store.redis_store import NewerFormat, Store


@pytest.fixture
def store(tmp_path):
    with PrivateRedis(tmp_path) as server:
        store = Store.connect(server.url)
        store.check_format()
        store.redis.set("ig:table:1", '{"name": "Аня \\u0000"}')
        store.redis.set(b"ig:\xff", b"\x00\xfe", ex=1000)
        store.redis.rpush("ig:list", *range(9000), "")
        store.redis.sadd("ig:set", "a", "b")
        store.redis.hset("ig:hash", mapping={"a": 1, "b": ""})
        store.redis.zadd("ig:due", {"soon": 1798194430.123456, "never": float("inf"), "7": -1e-7})
        yield store


def contents(store):
    redis = store.redis
    readers = {b"string": redis.get, b"set": redis.smembers, b"hash": redis.hgetall}
    readers[b"list"] = lambda key: redis.lrange(key, 0, -1)
    readers[b"zset"] = lambda key: redis.zrange(key, 0, -1, withscores=True)
    return {key: (readers[redis.type(key)](key), redis.pexpiretime(key)) for key in redis.scan_iter()}


def through_a_file(store):
    return Backup.read(Backup.take(store).to_json().encode())


def test_everything_durable_comes_back_with_its_expiry(store):
    durable = contents(store)
    store.redis.mset({keys.CONTACT: "1 2", keys.LEASE: "bot", "rq:job:1": "x"})
    backup = through_a_file(store)
    store.redis.flushall()
    backup.restore(store)
    assert contents(store) == durable


def test_data_is_replaced_only_when_asked_and_then_wholly(store):
    backup, saved = through_a_file(store), contents(store)
    store.redis.mset({"ig:table:2": "new", keys.CONTACT: "1 2", "foreign": "kept"})
    later = contents(store)
    with pytest.raises(NotEmpty):
        backup.restore(store)
    assert contents(store) == later
    backup.restore(store, overwrite=True)
    assert contents(store) == saved | {b"foreign": (b"kept", -1)}


def test_a_backup_during_writes_is_one_moment(store):
    done = threading.Event()

    def count_everywhere():
        while not done.is_set():
            count = store.redis.incr("counter")
            store.redis.mset({f"ig:count:{number}": count for number in range(1500)})

    writer = threading.Thread(target=count_everywhere)
    writer.start()
    moments = set()
    try:
        while len(moments) < 3:
            counts = {entry.items[0] for entry in Backup.take(store).entries if entry.key.startswith(b"ig:count")}
            assert len(counts) <= 1
            moments |= counts
    finally:
        done.set()
        writer.join()


def test_a_full_redis_gives_a_backup_and_refuses_a_restore_whole(store):
    store.redis.config_set("maxmemory", 1)
    backup, before = through_a_file(store), contents(store)
    with pytest.raises(ResponseError):
        backup.restore(store, overwrite=True)
    assert contents(store) == before


def test_a_newer_store_is_left_untouched(store):
    backup = through_a_file(store)
    store.redis.set(keys.FORMAT, keys.FORMAT_VERSION + 1)
    before = contents(store)
    for attempt in (lambda: Backup.take(store), lambda: backup.restore(store, overwrite=True)):
        with pytest.raises(NewerFormat):
            attempt()
    assert contents(store) == before


def test_a_bad_file_is_refused_before_anything_is_written(store):
    text = Backup.take(store).to_json()
    stamp = f'"items": ["{keys.FORMAT_VERSION}"]'
    damaged = {
        "cut short": text[: len(text) // 2],
        "checksum": text.replace("soon", "noon"),
        "newer version": json.dumps(json.loads(text) | {"version": 2}),
        "newer format": text.replace(stamp, '"items": ["999"]'),
        "not one of our durable keys": text.replace("ig:set", "foreign"),
        "a key twice": text.replace("ig:set", "ig:hash"),
        "score is not a number": text.replace('"inf"', '"nan"'),
        "a hash cannot have 3 items": text.replace('"b", ""', '"b"'),
    }
    for cause, file in damaged.items():
        with pytest.raises(BadFile, match=cause):
            Backup.read(file.encode())
