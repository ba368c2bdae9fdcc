"""The backup file: a head with a checksum, and then one key to a line. Neither way is it ever in memory whole."""

import hashlib
import json
import math
from collections.abc import Iterator
from typing import IO, Any

from engine.json_file import BadFile, check_kind, check_version
from engine.json_stream import TOO_LONG, JsonStream
from engine.store import keys
from engine.store.backup.spool import TYPES, Head, Spool, TooLarge, to_bytes, to_text

KIND, VERSION = "igroteka-backup", 1
LONGEST_KEY = 1000
_STAMPS = [[b"%d" % version] for version in range(1, keys.FORMAT_VERSION + 1)]


def write_backup(taken_at: str, spool: Spool, file: IO[bytes]) -> None:
    head = json.dumps({"format": KIND, "version": VERSION, "taken_at": taken_at, "sha256": _digest(spool)})
    file.write(head.removesuffix("}").encode() + b', "entries": [\n')
    file.writelines(_lines(spool, between=b",\n"))
    file.write(b"\n]}\n")


def _lines(spool: Spool, between: bytes) -> Iterator[bytes]:
    for number, (head, texts) in enumerate(spool.texts()):
        fields = json.dumps(head._asdict() | {"key": to_text(head.key)}).removesuffix("}")
        yield (between if number else b"") + f'{fields}, "items": [{next(texts)}'.encode()
        yield from (f", {text}".encode() for text in texts)
        yield b"]}"


def _digest(spool: Spool) -> str:
    """Of the entries as we write them, so it holds however an editor has laid the file out since."""
    digest = hashlib.sha256()
    for part in _lines(spool, between=b""):
        digest.update(part)
    return digest.hexdigest()


def read_backup(file: IO[bytes]) -> tuple[str, Spool]:
    """When it was taken, and its data. Raises `BadFile` at the first fault."""
    stream, spool = JsonStream(file), Spool()
    found: dict[str, Any] = {}
    if stream.peek() != "{":
        check_kind(None, KIND)
    for name in stream.fields():
        if name == "entries":
            _expect(stream, "[", name, "a list")
            for number in stream.elements():
                _read_entry(stream, spool, f"entries.{number}")
            found[name] = True
        elif name in ("format", "version", "taken_at", "sha256"):
            found[name] = _plain(stream, name)
        else:
            stream.skip()
        if "format" in found:
            check_kind(found["format"], KIND)
            check_version(found.get("version", VERSION), VERSION)
    check_kind(found.get("format"), KIND)
    stream.end()
    check_version(found.get("version"), VERSION)
    _require(found, "", "taken_at", "sha256", "entries")
    if _digest(spool) != found["sha256"]:
        raise BadFile("its checksum does not match, so it was damaged or edited")
    return str(found["taken_at"]), spool


def _read_entry(stream: JsonStream, spool: Spool, path: str) -> None:
    _expect(stream, "{", path, "an object")
    found: dict[str, Any] = {}
    for name in stream.fields():
        if name == "items":
            try:
                found[name] = spool.add_items(_items(stream, f"{path}.items"))
            except TooLarge:
                raise BadFile(TOO_LONG) from None
        elif name in Head._fields:
            found[name] = _plain(stream, f"{path}.{name}")
        else:
            stream.skip()
    _require(found, f"{path}.", *Head._fields, "items")
    head, (pieces, count) = _head(found, path), found["items"]
    if not count or (head.type == "string" and count > 1) or (head.type in ("hash", "zset") and count % 2):
        raise _wrong(path, f"a {head.type} cannot have {count} items")
    if head.type == "zset" and not all(_is_score(score) for items in spool.items(pieces) for score in items[1::2]):
        raise _wrong(path, "a score is not a number")
    if head.key == keys.FORMAT.encode() and (head.type != "string" or next(spool.items(pieces)) not in _STAMPS):
        raise BadFile(f"its data is of a newer format than {keys.FORMAT_VERSION}: upgrade Igroteka")
    if head.key in spool:
        raise BadFile("it holds a key twice")
    spool.put(head, pieces)


def _head(found: dict[str, Any], path: str) -> Head:
    key, kind, expiry = _stored(found["key"], f"{path}.key"), found["type"], found["expires_at_ms"]
    if not keys.is_durable(key) or len(key) > LONGEST_KEY:
        raise _wrong(path, "its key is not one of our durable keys")
    if kind not in TYPES:
        raise _wrong(f"{path}.type", f"it should be one of {', '.join(TYPES)}")
    if expiry is not None and not (type(expiry) in (int, float) and 0 < expiry < 2**53 and expiry % 1 == 0):
        raise _wrong(f"{path}.expires_at_ms", "it should be null or a time in milliseconds")
    return Head(key, kind, expiry and int(expiry))


def _items(stream: JsonStream, path: str) -> Iterator[bytes]:
    _expect(stream, "[", path, "a list")
    for _ in stream.elements():
        yield _stored(_plain(stream, path), path)


def _stored(value: object, path: str) -> bytes:
    if not isinstance(value, str):
        raise _wrong(path, "it should hold text")
    try:
        return to_bytes(value)
    except UnicodeEncodeError:
        raise _wrong(path, "it holds half a character") from None


def _is_score(item: bytes) -> bool:
    try:
        return not math.isnan(float(item))
    except ValueError:
        return False


def _plain(stream: JsonStream, path: str) -> Any:
    if stream.peek() in "[{":
        raise _wrong(path, "a list or an object does not belong there")
    return stream.plain_value()


def _expect(stream: JsonStream, bracket: str, path: str, what: str) -> None:
    if stream.peek() != bracket:
        raise _wrong(path, f"it should be {what}")


def _require(found: dict[str, Any], path: str, *names: str) -> None:
    for name in names:
        if name not in found:
            raise BadFile(f"its field {path}{name} is missing")


def _wrong(path: str, why: str) -> BadFile:
    return BadFile(f"its field {path} is wrong ({why})")
