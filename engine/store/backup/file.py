"""The backup file: JSON with a checksum in its first line, and then one key to a line.

A long key takes several entries in a row, so that memory need only hold one short line. Version 1 never split a key.
"""

import hashlib
import json
import math
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import IO, Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from engine.json_file import BadFile, parse, read_versioned, validated
from engine.store import keys
from engine.store.backup.spool import LONGEST_VALUE, Head, Spool, TooLarge, to_bytes, to_text

LONGEST_KEY = 1000
LONGEST_LINE = 50_000_000
LARGEST_RESAVED = 20_000_000  # a file in any other layout or encoding is read whole

_END_OF_OUR_FIRST_LINE = re.compile(rb'"sha256": "\w*", "entries": \[\s*$')
_STAMPS = [[b"%d" % version] for version in range(1, keys.FORMAT_VERSION + 1)]


def _stored(value: object) -> bytes:
    if not isinstance(value, str):
        raise ValueError("it should hold text")
    try:
        return to_bytes(value)
    except UnicodeEncodeError:
        raise ValueError("it holds half a character") from None


class FileEntry(BaseModel):
    """A key or a piece of one, checked so that Redis will take it."""

    key: Annotated[bytes, BeforeValidator(_stored)]
    type: Literal["string", "list", "set", "hash", "zset"]
    expires_at_ms: int | None = Field(strict=True, gt=0, lt=2**53)
    items: list[Annotated[bytes, BeforeValidator(_stored)]] = Field(fail_fast=True)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not keys.is_durable(self.key) or len(self.key) > LONGEST_KEY:
            raise ValueError("its key is not one of our durable keys")
        count = len(self.items)
        if not count or (self.type == "string" and count > 1) or (self.type in ("hash", "zset") and count % 2):
            raise ValueError(f"a {self.type} cannot have {count} items")
        if self.type == "zset" and not all(map(_is_score, self.items[1::2])):
            raise ValueError("a score is not a number")
        return self


class Outline(BaseModel):
    """The file's own fields. `entries` is empty if they are read line by line."""

    format: str = "igroteka-backup"
    version: int = 2
    taken_at: str
    sha256: str
    entries: list[Any]


def write_backup(taken_at: str, spool: Spool, file: IO[bytes]) -> None:
    outline = Outline(taken_at=taken_at, sha256=_digest(spool), entries=[])
    file.write(json.dumps(outline.model_dump()).removesuffix("]}").encode())
    lines = (f"{_opening(head)}{text}]}}" for head, texts in spool.texts() for text in texts)
    for number, line in enumerate(lines):
        file.write((b",\n" if number else b"\n") + line.encode())
    file.write(b"\n]}\n")


def read_backup(file: IO[bytes]) -> tuple[str, Spool]:
    """When the backup was taken, and its data. Raises `BadFile` at the first fault."""
    outline, entries = open_backup(file)
    spool = Spool()
    for head, parts in groupby(entries, lambda entry: Head(entry.key, entry.type, entry.expires_at_ms)):
        try:
            pieces, count = spool.add_items(item for part in parts for item in part.items)
        except TooLarge:
            raise BadFile(f"it holds a value of over {LONGEST_VALUE // 10**6} MB") from None
        if head.key in spool or (head.type == "string" and count > 1):
            raise BadFile("it holds a key twice")
        spool.put(head, pieces)
        if head.key == keys.FORMAT.encode() and (head.type != "string" or spool.items_of(head.key) not in _STAMPS):
            raise BadFile(f"its data is of a newer format than {keys.FORMAT_VERSION}: upgrade Igroteka")
    if _digest(spool) != outline.sha256:
        raise BadFile("its checksum does not match, so it was damaged or edited")
    return outline.taken_at, spool


def open_backup(file: IO[bytes]) -> tuple[Outline, Iterator[FileEntry]]:
    """The file's outline, and its entries, each read when it is asked for. The checksum is not checked."""
    start = file.readline(LARGEST_RESAVED)
    entries: Iterable[object]
    if _END_OF_OUR_FIRST_LINE.search(start):
        outline, entries = read_versioned(start + b"]}", Outline), _parsed_lines(file)
    else:
        whole = start + file.read(LARGEST_RESAVED + 1 - len(start))
        if len(whole) > LARGEST_RESAVED:
            rule = f"a backup of over {LARGEST_RESAVED // 10**6} MB must be as it was written: UTF-8, one key to a line"
            raise BadFile(f"it is another kind of file, or was saved again in another form, and {rule}")
        outline = read_versioned(whole, Outline)
        entries = outline.entries
    return outline, (validated(entry, FileEntry, "entries", number) for number, entry in enumerate(entries))


def _parsed_lines(file: IO[bytes]) -> Iterator[object]:
    """The value on each line after the first, up to the closing brackets."""
    number, closed = 1, False
    for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), b""), 2):
        if len(line) > LONGEST_LINE:
            raise BadFile(f"its line {number} is over {LONGEST_LINE // 10**6} MB long")
        if not (text := line.rstrip(b", \t\r\n")):
            continue
        if closed:
            raise BadFile(f"it goes on after its end, at line {number}")
        closed = text == b"]}"
        if not closed and line.endswith(b"\n"):
            yield parse(text, number)
    if not closed:
        raise BadFile(f"it is cut short, at line {number}")


def _digest(spool: Spool) -> str:
    """The checksum of the data, which does not depend on how the file is laid out or a key is split."""
    digest = hashlib.sha256()
    for head, texts in spool.texts():
        digest.update(f"{_opening(head)}{next(texts)}".encode())
        for text in texts:
            digest.update(f", {text}".encode())
        digest.update(b"]}")
    return digest.hexdigest()


def _opening(head: Head) -> str:
    """An entry's JSON, up to its first item."""
    return json.dumps(head._asdict() | {"key": to_text(head.key), "items": []}).removesuffix("]}")


def _is_score(item: bytes) -> bool:
    try:
        return not math.isnan(float(item))
    except ValueError:
        return False
