import io
import json
import random
import threading
from contextlib import contextmanager, suppress
from itertools import count

import pytest
from redis import ConnectionError, Redis, ResponseError, TimeoutError
from redis.commands.core import Script

from bot.cli.private_redis import PrivateRedis
from engine.json_file import BadFile
from engine.people.model import Chat
from engine.store import keys
from engine.store.backup import Backup, CannotBackUp, snapshot
from engine.store.backup.file import LARGEST_RESAVED, LONGEST_LINE
from engine.store.backup.restoring import NotEmpty
from engine.store.format import HalfRestored, NewerFormat, check_format
from engine.store.redis_store import Store
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents, put_back, read_backup, saved, through_a_file

RELEASED = (FOLDER / "format-1.json").read_text()


@pytest.fixture
def server(tmp_path):
    with PrivateRedis(tmp_path) as server:
        yield server


@pytest.fixture
def store(server):
    store = Store.connect(server.url)
    store.redis.set(keys.FORMAT, keys.FORMAT_VERSION)
    store.redis.set("ig:table:1", '{"name": "Аня \\u0000"}')
    store.redis.set(b"ig:\xff", b"\x00\xfe", ex=1000)
    store.redis.rpush("ig:list", *range(3000), "")
    store.redis.sadd("ig:set", "a", "b")
    store.redis.hset("ig:hash", mapping={"a": 1, "b": ""})
    store.redis.zadd("ig:due", {"soon": 1798194430.123456, "never": float("inf"), "7": -1e-7})
    return store


def durable(store):
    return {key: value for key, value in contents(store).items() if keys.is_durable(key)}


@contextmanager
def before_each_script(act):
    """Every step of a backup or a restore is a script. `act` gets its number, and its own scripts do not count."""
    call, numbers, acting = Script.__call__, count(), threading.Lock()

    def step(*arguments, **options):
        if acting.acquire(blocking=False):
            try:
                act(next(numbers))
            finally:
                acting.release()
        return call(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Script, "__call__", step)
        yield


def test_everything_durable_comes_back_with_its_expiry(store):
    before = contents(store)
    store.redis.mset({keys.UPTIME: "1 2", keys.LEASE: "bot", "rq:job:1": "x"})
    backup = through_a_file(store)
    store.redis.flushall()
    put_back(backup, store)
    assert contents(store) == before


def test_keys_too_long_for_one_step_come_back_whole(store):
    redis, many = store.redis, range(10_500)
    redis.rpush("ig:list", *many)
    redis.sadd("ig:set", *many)
    redis.hset("ig:hash", mapping={number: -number for number in many})
    redis.zadd("ig:due", {number: number / 7 for number in many})
    redis.set("ig:long", "x" * 3_000_000)
    redis.expire("ig:due", 1000)
    before = contents(store)
    put_back(through_a_file(store), store, overwrite=True)
    assert contents(store) == before


def test_data_is_replaced_only_when_asked_and_then_wholly(store):
    backup, before = through_a_file(store), contents(store)
    store.redis.mset({"ig:table:2": "new", keys.UPTIME: "1 2", "foreign": "kept"})
    later = contents(store)
    with pytest.raises(NotEmpty):
        put_back(backup, store)
    assert contents(store) == later
    put_back(backup, store, overwrite=True)
    assert contents(store) == before | {b"foreign": (b"kept", -1)}


def test_a_backup_is_a_state_that_the_store_was_in_whatever_changes_between_its_steps(store, monkeypatch):
    monkeypatch.setattr(snapshot, "ITEMS_AT_ONCE", 7)
    monkeypatch.setattr(snapshot, "_LAST_STEP_ITEMS", 60)
    redis, rng = store.redis, random.Random(1)
    redis.flushall()
    redis.set(keys.FORMAT, keys.FORMAT_VERSION)
    redis.mset({f"ig:old:{number}": 0 for number in range(30)})
    redis.rpush("ig:list", *range(80))
    states = []

    def change(step):
        if step < 30:
            redis.incr(f"ig:old:{rng.randrange(30)}")
            redis.delete(f"ig:old:{rng.randrange(30)}")
            redis.set(f"ig:new:{step}", step)
            redis.expire(f"ig:old:{rng.randrange(30)}", 1000 + step)
            redis.lmove("ig:list", "ig:list")
        redis.incr("ig:busy")
        states.append(contents(store))

    with before_each_script(change):
        backup = Backup.take(store)
    put_back(backup, store, overwrite=True)
    assert len(states) > 30 and contents(store) in states


@pytest.mark.parametrize("rights", ["+@all", "-@dangerous"])
def test_a_backup_during_writes_is_one_moment(server, store, rights):
    redis, done = store.redis, threading.Event()
    redis.mset({f"ig:purse:{number}": 0 for number in range(2500)})
    redis.execute_command("ACL", "SETUSER", "saver", "on", "nopass", "~ig:*", "+@all", rights)

    def move_coins():
        while not done.wait(0 if rights == "+@all" else 0.002):
            giver, taker = random.sample(range(2500), 2)
            redis.pipeline().decr(f"ig:purse:{giver}").incr(f"ig:purse:{taker}").incr("ig:moves").execute()

    writer = threading.Thread(target=move_coins)
    writer.start()
    moments = set()
    try:
        with Redis.from_url(server.url, username="saver", password="any") as saver:
            while len(moments) < 3:
                found = {entry.key: entry.items[0] for entry in Backup.take(Store(saver)).spool.entries()}
                assert sum(int(coins) for key, coins in found.items() if key.startswith(b"ig:purse")) == 0
                moments.add(found.get(b"ig:moves"))
    finally:
        done.set()
        writer.join()


def test_writers_that_leave_no_gap_are_paused(server, store):
    hasty = Redis.from_url(server.url, socket_timeout=0.1)
    written = []

    def write_a_new_key(step):
        with suppress(TimeoutError):
            hasty.set(f"ig:new:{step}", step)
            written.append(step)

    with before_each_script(write_a_new_key):
        backup = Backup.take(store)
    assert {int(entry.items[0]) for entry in backup.spool.entries() if entry.key.startswith(b"ig:new")} == set(written)


def test_a_backup_that_may_have_missed_a_change_fails(store):
    redis = store.redis

    def cut_off(step):
        for client in redis.client_list():
            if "t" in client["flags"]:
                redis.client_kill_filter(client["id"])

    with before_each_script(cut_off), pytest.raises(ConnectionError):
        Backup.take(store)
    with before_each_script(lambda step: redis.flushdb()), pytest.raises(CannotBackUp, match="emptied"):
        Backup.take(store)


def test_what_no_file_could_hold_is_named(store):
    store.redis.set("ig:giant", "x" * 5_000_000)
    with pytest.raises(CannotBackUp, match="ig:giant holds a value of over 4 MB"):
        Backup.take(store)
    store.redis.delete("ig:giant")
    store.redis.xadd("ig:news", {"a": 1})
    with pytest.raises(CannotBackUp, match="the stream ig:news"):
        Backup.take(store)


def test_a_restore_cut_off_at_any_step_leaves_the_old_data_or_a_store_that_nothing_opens(store):
    backup, new = through_a_file(store), contents(store)
    outcomes = set()
    for last_step in count():
        store.redis.flushall()
        store.redis.mset({keys.FORMAT: 2, "ig:table:1": "old", "ig:table:2": "old"})
        old = durable(store)

        def cut_off(step, last_step=last_step):
            if step >= last_step:
                raise ConnectionError

        try:
            with before_each_script(cut_off):
                put_back(backup, store, overwrite=True)
            break
        except ConnectionError:
            outcomes.add(untouched := durable(store) == old)
        if not untouched:
            for use in (lambda: check_format(store.redis), lambda: Backup.take(store)):
                with pytest.raises(HalfRestored, match="run `igroteka restore` again"):
                    use()
            with pytest.raises(ResponseError, match="a restore has not finished"):
                store.transact(lambda tx: tx.put(Chat(id=1)))
        assert all(store.redis.ttl(key) > 0 for key in store.redis.keys(f"{keys.TRANSIENT_PREFIX}*"))
        put_back(backup, store, overwrite=untouched)
        assert contents(store) == new
    assert outcomes == {True, False}


@pytest.mark.parametrize("overtaken_at", range(5))
def test_of_two_restores_at_once_the_later_wins_whole(store, overtaken_at):
    later, expected = through_a_file(store), contents(store)

    def overtake(step):
        if step == overtaken_at:
            put_back(later, store, overwrite=True)

    with before_each_script(overtake), pytest.raises(ResponseError, match=r"another restore|the data is in format 3"):
        put_back(read_backup(FOLDER / "format-1.json"), store, overwrite=True)
    assert contents(store) == expected


@pytest.mark.parametrize("room", [0, 1_500_000])
def test_a_full_redis_gives_a_backup_and_refuses_a_restore_whole(store, room):
    store.redis.mset({f"ig:big:{number}": "x" * 100_000 for number in range(70)})
    store.redis.config_set("maxmemory", store.redis.info()["used_memory"] + room if room else 1)
    backup, before = through_a_file(store), contents(store)
    with pytest.raises(ResponseError, match="maxmemory"):
        put_back(backup, store, overwrite=True)
    assert durable(store) == before
    assert not store.redis.keys(f"{keys.STAGED_PREFIX}*")


def test_a_newer_store_is_left_untouched(store):
    backup = through_a_file(store)
    store.redis.set(keys.FORMAT, keys.FORMAT_VERSION + 1)
    before = contents(store)
    for attempt in (lambda: Backup.take(store), lambda: put_back(backup, store, overwrite=True)):
        with pytest.raises(NewerFormat):
            attempt()
    assert contents(store) == before


def test_a_released_file_reads_the_same_however_it_was_saved():
    data = json.loads(RELEASED)
    readable = json.dumps(data, ensure_ascii=False, indent="\t")
    for file in (
        *(readable.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(RELEASED.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        *(RELEASED.replace("\n", ending).encode() for ending in ("\r\n", "\r", "\n\n")),
        RELEASED.rstrip().encode(),
        json.dumps(data, sort_keys=True, separators=(",", ":")).encode(),
        json.dumps({"note": {"by": ["me", 1.5]}} | data).encode(),
    ):
        assert saved(Backup.read(io.BytesIO(file))).decode() == RELEASED.replace('"version": 1', '"version": 2', 1)


def test_a_long_key_is_split_into_short_lines_and_also_read_from_the_one_line_of_version_1(store):
    store.redis.rpush("ig:long", *range(10_000))
    file = saved(Backup.take(store))
    assert max(map(len, file.splitlines())) < 10_000
    joint = b']},\n{"key": "ig:long", "type": "list", "expires_at_ms": null, "items": ['
    start, first, *rest = file.replace(b'"version": 2', b'"version": 1').split(joint)
    assert saved(Backup.read(io.BytesIO(start + joint + b", ".join([first, *rest])))) == file


def test_a_large_file_is_read_only_as_it_was_written(store):
    store.redis.mset({f"ig:big:{number}": "x" * 3_000_000 for number in range(7)})
    file = saved(Backup.take(store))
    assert saved(Backup.read(io.BytesIO(b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n")))) == file
    with pytest.raises(BadFile, match=r"saved again.*over 20 MB.*one key to a line"):
        Backup.read(io.BytesIO(file.replace(b"\n", b"")))


def test_a_bad_file_is_refused_with_its_cause(store):
    text = saved(Backup.take(store)).decode()
    stamp = f'"items": ["{keys.FORMAT_VERSION}"]'
    damaged = {
        "it is empty": " \n",
        "cut short, at line 5": text[: text.index("ig:list") + 100],
        "cut short, at line 11": text.removesuffix("]}\n"),
        "not valid JSON at line 2, column 18": text.replace('"ig:due",', '"ig:due" ;'),
        "goes on after its end, at line 13": text + text,
        "another kind of file": (FOLDER / "format-1-in-play/game.json").read_text(),
        "value of over 4 MB": text.replace('"b", ""', f'"b", "{"x" * 4_000_000}"'),
        "nested too deeply": text.replace("null", "[" * 100_000),
        "checksum": text.replace("soon", "noon"),
        "newer version": json.dumps(json.loads(text) | {"version": 3}),
        "newer format": text.replace(stamp, '"items": ["999"]'),
        "not one of our durable keys": text.replace("ig:set", "foreign"),
        "a key twice": text.replace("ig:set", "ig:hash"),
        "field 'type' twice": text.replace('"type"', '"type": "set", "type"'),
        "score is not a number": text.replace('"inf"', '"nan"'),
        "a hash cannot have 3 items": text.replace('"b", ""', '"b"'),
        "a string cannot have 0 items": text.replace(stamp, '"items": []'),
        "entries.0.type is missing": text.replace('"type"', '"kind"'),
        "entries.1.items.0 is wrong": text.replace(stamp, '"items": [2]'),
        "entries.0.expires_at_ms is wrong": text.replace("null", "true"),
        "half a character": text.replace("soon", "\\ud800"),
        "number that is too long": text.replace("null", "9" * 5000),
    }
    for cause, file in damaged.items():
        with pytest.raises(BadFile, match=cause):
            Backup.read(io.BytesIO(file.encode()))


class Endless(io.RawIOBase):
    def __init__(self, start, repeated, most):
        self.next, self.repeated, self.left = start.encode(), repeated.encode(), most + 100_000

    def readable(self):
        return True

    def readinto(self, buffer):
        data, self.next = self.next or self.repeated * min(len(buffer) // len(self.repeated), 10_000), b""
        buffer[: len(data)] = data
        self.left -= len(data)
        assert self.left > 0
        return len(data)


FIRST_LINE = RELEASED.splitlines(keepends=True)[0]


@pytest.mark.parametrize(
    ("start", "repeated", "cause", "most"),
    [
        ("", "\0", "another kind", LARGEST_RESAVED),
        ("{", " ", "another kind", LARGEST_RESAVED),
        ("", '{"a":', "another kind", LARGEST_RESAVED),
        ('{"rows": [\n', "[],\n", "another kind", LARGEST_RESAVED),
        (FIRST_LINE, "[],\n", "entries.0 is wrong", 0),
        (FIRST_LINE + '{"items": ["', "x", "line 2 is over 50 MB", LONGEST_LINE),
    ],
    ids=range(6),
)
def test_an_endless_file_is_refused_early(start, repeated, cause, most):
    with pytest.raises(BadFile, match=cause):
        Backup.read(io.BufferedReader(Endless(start, repeated, most)))
