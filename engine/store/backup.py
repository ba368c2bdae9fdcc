"""All durable data as one JSON file. It holds plain values, not Redis's dumps, so any version can load it."""

import hashlib
import json
import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, PlainSerializer, model_validator

from engine.json_file import BadFile, read_versioned
from engine.store import keys
from engine.store.redis_store import Store

# Each script is one atomic step, which is what makes a backup consistent and a restore all or nothing.
_DURABLE_KEYS = """
local prefix, transient = ARGV[1], ARGV[2]
local durable, seen, cursor = {}, {}, '0'
repeat
  local page = redis.call('SCAN', cursor, 'MATCH', prefix .. '*', 'COUNT', 1000)
  cursor = page[1]
  for _, key in ipairs(page[2]) do
    if not seen[key] and key:sub(1, #transient) ~= transient then
      seen[key] = true
      durable[#durable + 1] = key
    end
  end
until cursor == '0'
"""

_TAKE = f"""#!lua flags=no-writes
{_DURABLE_KEYS}
local readers = {{
  string = function(key) return {{redis.call('GET', key)}} end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  hash = function(key) return redis.call('HGETALL', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}}
local entries = {{}}
for i, key in ipairs(durable) do
  local kind = redis.call('TYPE', key).ok
  if not readers[kind] then return redis.error_reply('cannot back up ' .. key .. ', a ' .. kind) end
  entries[i] = {{key, kind, redis.call('PEXPIRETIME', key), readers[kind](key)}}
end
return entries
"""

# With the #!lua line, a Redis that is out of memory refuses the script before it has deleted anything.
_RESTORE = f"""#!lua
{_DURABLE_KEYS}
local format_key, contact_key, overwrite = ARGV[3], ARGV[4], ARGV[5] == '1'
for _, key in ipairs(durable) do
  if key ~= format_key and not overwrite then return 0 end
end
for _, key in ipairs(durable) do redis.call('DEL', key) end
redis.call('DEL', contact_key)
local at = 6
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, at + length))
  at = at + length + 1
end
return 1
"""

_WRITERS = {"string": b"SET", "list": b"RPUSH", "set": b"SADD", "hash": b"HSET", "zset": b"ZADD"}
_ITEMS_PER_COMMAND = 1000  # Lua can unpack only a few thousand values at once


def _to_bytes(text: Any) -> Any:
    return text.encode(errors="surrogateescape") if isinstance(text, str) else text


def _to_text(raw: bytes) -> str:
    return raw.decode(errors="surrogateescape")


# Readable text in the file, and yet any bytes survive.
Stored = Annotated[bytes, BeforeValidator(_to_bytes), PlainSerializer(_to_text)]


class NotEmpty(Exception):
    """The store holds data that a restore would replace."""


class Entry(BaseModel):
    """One key. In `items` a hash's fields alternate with their values, and a sorted set's members with their scores."""

    key: Stored
    type: Literal["string", "list", "set", "hash", "zset"]
    expires_at_ms: int | None = Field(gt=0, lt=2**53)
    items: list[Stored] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_written(self) -> Self:
        """Redis does not undo a script that fails half way, so nothing may be left for it to refuse."""
        key = _to_text(self.key)
        if not key.startswith(keys.PREFIX) or key.startswith(keys.TRANSIENT_PREFIX):
            raise ValueError("its key is not one of our durable keys")
        count = len(self.items)
        if (self.type == "string" and count != 1) or (self.type in ("hash", "zset") and count % 2):
            raise ValueError(f"a {self.type} cannot have {count} items")
        if self.type == "zset" and any(math.isnan(float(score)) for score in self.items[1::2]):
            raise ValueError("a score is not a number")
        return self

    def commands(self) -> Iterator[list[bytes]]:
        items = self.items
        if self.type == "zset":
            pairs = zip(items[1::2], items[::2], strict=True)
            items = [word for score, member in pairs for word in (repr(float(score)).encode(), member)]
        for start in range(0, len(items), _ITEMS_PER_COMMAND):
            yield [_WRITERS[self.type], self.key, *items[start : start + _ITEMS_PER_COMMAND]]
        if self.expires_at_ms:
            yield [b"PEXPIREAT", self.key, b"%d" % self.expires_at_ms]


class Backup(BaseModel):
    format: Literal["igroteka-backup"] = "igroteka-backup"
    version: int = 1
    taken_at: str
    sha256: str
    entries: list[Entry]

    @classmethod
    def take(cls, store: Store) -> Self:
        """Raises `NewerFormat`, as a later release may keep data where this one would not look."""
        _refuse_newer(store)
        rows = store.redis.register_script(_TAKE)(args=[keys.PREFIX, keys.TRANSIENT_PREFIX])
        entries = [
            Entry(key=key, type=kind.decode(), expires_at_ms=expiry if expiry > 0 else None, items=items)
            for key, kind, expiry, items in sorted(rows)
        ]
        return cls(taken_at=datetime.now(UTC).isoformat(timespec="seconds"), sha256=_digest(entries), entries=entries)

    @classmethod
    def read(cls, raw: bytes) -> Self:
        """Raises `BadFile` unless the whole file can be restored."""
        backup = read_versioned(raw, cls)
        if len({entry.key for entry in backup.entries}) < len(backup.entries):
            raise BadFile("it holds a key twice")
        for entry in backup.entries:
            if entry.key == keys.FORMAT.encode() and not _is_readable(entry):
                raise BadFile(f"its data is of a newer format than {keys.FORMAT_VERSION}: upgrade Igroteka")
        if _digest(backup.entries) != backup.sha256:
            raise BadFile("its checksum does not match, so it was damaged or edited")
        return backup

    def to_json(self) -> str:
        """One key to a line."""
        head = json.dumps(self.model_dump(exclude={"entries"})).removesuffix("}")
        return f'{head}, "entries": [\n' + ",\n".join(map(_line, self.entries)) + "\n]}\n"

    def restore(self, store: Store, *, overwrite: bool = False) -> None:
        """Replace all durable data. Raises `NotEmpty` or `NewerFormat`, and then nothing has changed."""
        _refuse_newer(store)
        words: list[bytes | str | int] = [keys.PREFIX, keys.TRANSIENT_PREFIX, keys.FORMAT, keys.CONTACT, int(overwrite)]
        for entry in self.entries:
            for command in entry.commands():
                words += len(command), *command
        if not store.redis.register_script(_RESTORE)(args=words):
            raise NotEmpty


def _refuse_newer(store: Store) -> None:
    if store.redis.exists(keys.FORMAT):  # or the check would stamp an empty store
        store.check_format()


def _is_readable(stamp: Entry) -> bool:
    known = [[b"%d" % version] for version in range(1, keys.FORMAT_VERSION + 1)]
    return stamp.type == "string" and stamp.items in known


def _line(entry: Entry) -> str:
    return json.dumps(entry.model_dump())


def _digest(entries: list[Entry]) -> str:
    digest = hashlib.sha256()
    for entry in entries:
        digest.update(_line(entry).encode())
    return digest.hexdigest()
