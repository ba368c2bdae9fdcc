"""Replacing a store's data in short steps.

The new keys are first written beside the old ones, under other names, so up to there a failure changes nothing. While
they take the place of the old ones, the format's stamp says `keys.RESTORING`, and nothing opens or commits.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import cast

from redis import Redis, RedisError

from engine.document import new_id
from engine.store import keys
from engine.store.backup.spool import BYTES_AT_ONCE, ITEMS_AT_ONCE, Spool
from engine.store.contents import holds_data, scan
from engine.store.format import HalfRestored, check_format
from engine.store.redis_store import LEASE_SECONDS, Store
from engine.store.repeating import repeating

Command = list[bytes]

_FORMAT, _TODAYS = keys.FORMAT.encode(), b"%d" % keys.FORMAT_VERSION
_STAGED_SECONDS = b"21600"  # what a killed restore has left lapses after six hours
_WRITERS = {"string": b"SET", "list": b"RPUSH", "set": b"SADD", "hash": b"HSET", "zset": b"ZADD"}

# Runs commands, each given as its length and its words, for the restore that began last.
_RUN = """
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return redis.error_reply('ERR another restore has begun') end
local at = 2
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, at + length))
  at = at + length + 1
end
"""
_HOLDER = "restore-"
_RENEW_SECONDS = 1


class NotEmpty(Exception):
    """The store holds data that a restore would replace."""


def check_replaceable(redis: Redis, overwrite: bool) -> None:
    """Raises `NewerFormat` or `NotEmpty` if the data must stay. What an unfinished restore has left never must."""
    with suppress(HalfRestored):
        check_format(redis)
        if not overwrite and holds_data(redis):
            raise NotEmpty


@contextmanager
def swapped_in(store: Store, spool: Spool, migrate: Callable[[Store], None], overwrite: bool) -> Iterator[Store]:
    """Replaces all durable data with the spool's, and yields the store in today's format.

    Nobody else can commit until the block has ended well. After `NotEmpty` or `NewerFormat`, nothing has changed.
    """
    redis, run_id = store.redis, new_id()
    check_replaceable(redis, overwrite)
    # A Redis that is out of memory must refuse the new data, but never the swap, which only frees memory.
    write, swap = redis.register_script(f"#!lua{_RUN}"), redis.register_script(f"#!lua flags=allow-oom{_RUN}")
    staged = f"{keys.STAGED_PREFIX}{run_id}:".encode()

    def run(commands: Iterable[Command], adds_data: bool = False) -> None:
        for words in _batches(commands):
            (write if adds_data else swap)(keys=[keys.RESTORER], args=[run_id, *words])

    # The last restore may have filled Redis, so its keys go before anything is written.
    redis.delete(keys.RESTORER)
    _unlink(redis, keys.STAGED_PREFIX)
    redis.set(keys.RESTORER, run_id, ex=int(_STAGED_SECONDS))
    try:
        run(_staging(spool, staged), adds_data=True)
        check_replaceable(redis, overwrite)
    except BaseException:
        with suppress(RedisError):
            _unlink(redis, staged.decode())
            run([[b"DEL", keys.RESTORER.encode()]])
        raise
    run([[b"SET", _FORMAT, keys.RESTORING.encode()]])
    run([b"UNLINK", key] for page in scan(redis) for key in page if _is_replaced(key))
    run(_renaming(spool, staged))
    restored = Store(redis, store.clock, stamp=keys.RESTORING)
    if spool.items_of(_FORMAT) != [_TODAYS]:  # format 2 had no stamp in a Redis that was emptied under it
        migrate(restored)
    yield restored
    outdated = (key.encode() for key in (keys.UPTIME, keys.FINDINGS, keys.RESTORER, keys.REPLACED))
    run([[b"DEL", *outdated, staged + _FORMAT], [b"SET", _FORMAT, _TODAYS]])


def _is_replaced(key: bytes) -> bool:
    return keys.is_durable(key) and key != _FORMAT


def _unlink(redis: Redis, prefix: str) -> None:
    for page in filter(None, scan(redis, prefix)):
        redis.unlink(*page)


def _staging(spool: Spool, staged: bytes) -> Iterator[Command]:
    for key, kind, _, items in spool.entries():
        if kind == "zset":
            pairs = zip(items[1::2], items[::2], strict=True)
            items = [word for score, member in pairs for word in (repr(float(score)).encode(), member)]
        yield [_WRITERS[kind], staged + key, *items]
        yield [b"EXPIRE", staged + key, _STAGED_SECONDS]


def _renaming(spool: Spool, staged: bytes) -> Iterator[Command]:
    for key, _, expiry in spool.heads():
        if key != _FORMAT:
            yield [b"RENAME", staged + key, key]
            yield [b"PEXPIREAT", key, b"%d" % expiry] if expiry else [b"PERSIST", key]


def _batches(commands: Iterable[Command]) -> Iterator[list[bytes]]:
    """Groups the commands into arguments for `_RUN`. No batch ends between a key's write and its expiry."""
    words: list[bytes] = []
    size = 0
    for number, command in enumerate(commands, 1):
        words += b"%d" % len(command), *command
        size += sum(map(len, command))
        if number % 2 == 0 and (len(words) >= 5 * ITEMS_AT_ONCE or size >= BYTES_AT_ONCE):
            yield words
            words, size = [], 0
    if words:
        yield words


class AnotherRestore(Exception):
    pass


@contextmanager
def bot_held_still(store: Store) -> Iterator[None]:
    """Takes the bot's lease for the block. The bot stands by meanwhile, and afterwards starts afresh by itself."""
    holder = _HOLDER + new_id()
    was_active = _take_lease(store, holder)
    try:
        with repeating(lambda: store.hold_lease(holder), _RENEW_SECONDS):
            if was_active:
                time.sleep(LEASE_SECONDS)  # a bot notices within a second, and takes three to finish what it has begun
            yield
    finally:
        with suppress(RedisError):
            store.release_lease(holder)


def _take_lease(store: Store, holder: str) -> bool:
    """Takes the lease, and returns whether a bot had it. Waits for that of a killed restore to lapse."""
    deadline = store.clock.monotonic() + LEASE_SECONDS + _RENEW_SECONDS
    while store.clock.monotonic() < deadline:
        theirs = cast(bytes, store.redis.get(keys.LEASE) or b"").decode()
        bot = "" if theirs.startswith(_HOLDER) else theirs
        if store.hold_lease(holder, taking_from=bot):
            return bool(bot)
        time.sleep(0.1)
    raise AnotherRestore
