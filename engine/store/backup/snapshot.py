"""One instant of a store that is in use, read in short steps.

Redis tells us of every key that changes while we copy, and we copy those again. In the end, all that has changed is
read in one step. If nothing else has changed by then, every copy is true of the instant of that step.
"""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import islice
from typing import Any

from redis import Redis, ResponseError

from engine.store import keys
from engine.store.backup.file import LONGEST_KEY
from engine.store.backup.spool import BYTES_AT_ONCE, ITEMS_AT_ONCE, LONGEST_VALUE, TYPES, Head, Spool, TooLarge, to_text
from engine.store.contents import scan
from engine.store.format import check_format, is_migrating
from engine.store.redis_store import Store

_LAST_STEP_KEYS, _LAST_STEP_ITEMS, _LAST_STEP_BYTES = 5000, 100_000, 20_000_000
_MOST_CHANGES = 50_000
_ATTEMPTS = 60
_PAUSE_EVERY, _PAUSE_MS = 4, 300

# For as many keys as fit in ARGV[1] bytes and ARGV[2] elements: the type, the expiry and the items.
# A key that would not fit by itself comes without items.
_READ = """#!lua flags=no-writes
local lengths = {list = 'LLEN', set = 'SCARD', hash = 'HLEN', zset = 'ZCARD'}
local readers = {
  string = function(key) return {redis.call('GET', key)} end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  hash = function(key) return redis.call('HGETALL', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local rows, bytes, elements = {}, tonumber(ARGV[1]), tonumber(ARGV[2])
for i, key in ipairs(KEYS) do
  local kind, items = redis.call('TYPE', key).ok, {}
  if readers[kind] then
    local count = kind == 'string' and 1 or redis.call(lengths[kind], key)
    local size = kind == 'string' and redis.call('STRLEN', key) or redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 100)
    if count <= elements and size <= bytes then
      items, elements, bytes = readers[kind](key), elements - count, bytes - size
    elseif i > 1 then
      break
    end
  end
  rows[i] = {kind, redis.call('PEXPIRETIME', key), items}
end
return rows
"""

# The next cursor, and about ARGV[3] elements or ARGV[4] bytes from the cursor ARGV[2], if the key is still an ARGV[1].
_PAGE = """#!lua flags=no-writes
local key, kind, cursor, count = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
if redis.call('TYPE', key).ok ~= kind then return {'0', {}} end
if kind == 'string' then return {'0', {redis.call('GETRANGE', key, 0, ARGV[4])}} end
local length = redis.call(({list = 'LLEN', set = 'SCARD', hash = 'HLEN', zset = 'ZCARD'})[kind], key)
local each = redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 100) / length
count = math.max(1, math.min(count, math.floor(ARGV[4] / each)))
if kind == 'list' then
  local after = cursor + count
  return {after < length and tostring(after) or '0', redis.call('LRANGE', key, cursor, after - 1)}
end
return redis.call(({set = 'SSCAN', hash = 'HSCAN', zset = 'ZSCAN'})[kind], key, cursor, 'COUNT', count)
"""


class CannotBackUp(Exception):
    """The store cannot be copied. The message says why, as a clause."""


def take_snapshot(store: Store) -> Spool:
    _check_stamp(store.redis)
    copier = _Copier(store.redis)
    with closing(_Changes(store.redis)) as changes:
        changes.watch()
        for page in scan(store.redis):
            copier.copy(list(filter(keys.is_durable, page)))
            if len(changes.so_far()) > _MOST_CHANGES:
                copier.copy(changes.take())
        for attempt in range(1, _ATTEMPTS + 1):
            if len(changes.so_far()) > _LAST_STEP_KEYS:
                copier.copy(changes.take())
                continue
            with changes.paused() if attempt % _PAUSE_EVERY == 0 else nullcontext():
                wanted = list(changes.take())
                rows = copier.read(wanted, _LAST_STEP_BYTES, _LAST_STEP_ITEMS)
                late = set(changes.so_far())
            in_one_step = {key for key, (kind, _, items) in zip(wanted, rows, strict=False) if items or kind == b"none"}
            copier.keep(wanted, rows)
            copier.copy(wanted[len(rows) :])
            if len(in_one_step) == len(wanted) and late <= in_one_step:
                _check_stamp(store.redis)
                return copier.spool
    raise CannotBackUp("the data changes faster than it can be read. Try again, nearer to Redis or at a quieter time")


def _check_stamp(redis: Redis) -> None:
    check_format(redis)
    if is_migrating(redis):
        raise CannotBackUp("its upgrade has not finished. Start the bot, and let it finish")


def try_copying(redis: Redis) -> None:
    """Copies one small key, and so raises what a backup would if Redis lacks a command."""
    with closing(_Changes(redis)) as changes:
        changes.watch()
        _Copier(redis).copy([keys.ABOUT.encode()])


class _Copier:
    def __init__(self, redis: Redis) -> None:
        self.spool = Spool()
        self._read, self._page = redis.register_script(_READ), redis.register_script(_PAGE)

    def copy(self, wanted: Collection[bytes]) -> None:
        rest = iter(wanted)
        while batch := list(islice(rest, ITEMS_AT_ONCE)):
            while batch:
                rows = self.read(batch, BYTES_AT_ONCE, 10 * ITEMS_AT_ONCE)
                self.keep(batch, rows)
                del batch[: len(rows)]

    def read(self, wanted: list[bytes], most_bytes: int, most_items: int) -> list[Any]:
        """Reads as many of the keys as fit the limits, in one step."""
        return list(self._read(keys=wanted, args=[most_bytes, most_items]))

    def keep(self, wanted: list[bytes], rows: list[Any]) -> None:
        for key, (kind, expiry, items) in zip(wanted, rows, strict=False):
            head, name = Head(key, kind.decode(), expiry if expiry > 0 else None), to_text(key[:80])
            if head.type == "none":
                self.spool.remove(key)
                continue
            if head.type not in TYPES or len(key) > LONGEST_KEY:
                raise CannotBackUp(f"Igroteka cannot have written the {head.type} {name}. Delete or rename it")
            try:
                pieces, _ = self.spool.add_items(items or self._paged(head))
            except TooLarge:
                raise CannotBackUp(f"the key {name} holds a value of over {LONGEST_VALUE // 10**6} MB") from None
            self.spool.put(head, pieces)

    def _paged(self, head: Head) -> Iterator[bytes]:
        """Yields a large key's items page by page. If it changes meanwhile, we hear of that and copy it again."""
        cursor = b"0"
        while True:
            cursor, items = self._page(keys=[head.key], args=[head.type, cursor, ITEMS_AT_ONCE, LONGEST_VALUE])
            yield from items
            if cursor == b"0":
                return


class _Changes:
    """The durable keys that anybody has changed. It has a connection of its own, whose loss is an error."""

    def __init__(self, redis: Redis) -> None:
        pool = redis.connection_pool
        self._connection: Any = pool.connection_class(**{**pool.connection_kwargs, "protocol": 3})
        self._changed: set[bytes] = set()
        self._flushed = False

    def watch(self) -> None:
        self._connection.connect()
        self._connection._parser.set_invalidation_push_handler(self._note)  # the client has no public way
        self._call("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", keys.PREFIX)

    def close(self) -> None:
        self._connection.disconnect()

    def so_far(self) -> set[bytes]:
        """Returns the keys changed until now. Redis sends the news of each before its answer to the PING."""
        self._call("PING")
        if self._flushed:
            raise CannotBackUp("a database of this Redis was emptied meanwhile. Try again")
        return self._changed

    def take(self) -> set[bytes]:
        changed, self._changed = self.so_far(), set()
        return changed

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Pauses all writers for a moment, for a store that is never quiet. The copy is right even if that fails."""
        with suppress(ResponseError):  # it takes an admin's rights
            self._call("CLIENT", "PAUSE", _PAUSE_MS, "WRITE")
        yield
        with suppress(ResponseError):
            self._call("CLIENT", "UNPAUSE")

    def _note(self, message: list[Any]) -> None:
        self._flushed |= message[1] is None
        self._changed.update(filter(keys.is_durable, message[1] or ()))

    def _call(self, *words: str | int) -> None:
        self._connection.send_command(*words, check_health=False)  # the check would reconnect, and so lose news
        self._connection.read_response()
