"""Keys and their items on disk, on the way between Redis and a file."""

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

LONGEST_VALUE = 4_000_000  # in characters of the file

# Every step works on this much at once, which bounds both our memory and the time for which Redis is busy.
ITEMS_AT_ONCE = 1000
BYTES_AT_ONCE = 2_000_000

TYPES = ("string", "list", "set", "hash", "zset")


class TooLarge(ValueError):
    """A value that a backup file cannot hold."""


class Head(NamedTuple):
    key: bytes
    type: str
    expires_at_ms: int | None


class Entry(NamedTuple):
    """A key, or a piece of a long one. A hash's fields alternate with their values, and members with their scores."""

    key: bytes
    type: str
    expires_at_ms: int | None
    items: list[bytes]


def to_text(raw: bytes) -> str:
    """Decodes bytes so that text stays readable in the file, and any other bytes survive."""
    return raw.decode(errors="surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Spool:
    def __init__(self) -> None:
        # SQLite keeps a database with no name in its cache, and beyond that in a private file that is already deleted.
        self._db = sqlite3.connect("", check_same_thread=False)
        self.close = weakref.finalize(self, self._db.close)
        self._db.executescript("""
            PRAGMA journal_mode = OFF;
            PRAGMA temp_store = FILE;
            PRAGMA cache_size = -16000;
            CREATE TABLE pieces (number INTEGER PRIMARY KEY, items TEXT);
            CREATE TABLE keys (key BLOB PRIMARY KEY, type TEXT, expiry INTEGER, first INTEGER, last INTEGER);
        """)
        self._pieces = 0

    def __len__(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM keys").fetchone()[0])

    def __contains__(self, key: bytes) -> bool:
        return self._db.execute("SELECT 1 FROM keys WHERE key = ?", (key,)).fetchone() is not None

    def add_items(self, items: Iterable[bytes]) -> tuple[range, int]:
        """Stores the items in pieces that split no pair. Returns the pieces' numbers, for `put`, and the count."""
        first, count, size = self._pieces, 0, 0
        piece: list[str] = []
        for count, item in enumerate(items, 1):
            if len(item) > LONGEST_VALUE or len(text := json.dumps(to_text(item))) > LONGEST_VALUE:
                raise TooLarge
            piece.append(text)
            size += len(text)
            if count % 2 == 0 and (len(piece) >= ITEMS_AT_ONCE or size >= BYTES_AT_ONCE):
                self._add_piece(piece)
                piece, size = [], 0
        if piece:
            self._add_piece(piece)
        return range(first, self._pieces), count

    def _add_piece(self, piece: list[str]) -> None:
        self._db.execute("INSERT INTO pieces VALUES (?, ?)", (self._pieces, ", ".join(piece)))
        self._pieces += 1

    def put(self, head: Head, pieces: range) -> None:
        self._db.execute("REPLACE INTO keys VALUES (?, ?, ?, ?, ?)", (*head, pieces.start, pieces.stop - 1))

    def remove(self, key: bytes) -> None:
        self._db.execute("DELETE FROM keys WHERE key = ?", (key,))

    def remove_all(self, prefix: bytes) -> None:
        self._db.execute("DELETE FROM keys WHERE substr(key, 1, ?) = ?", (len(prefix), prefix))

    def items_of(self, key: bytes) -> list[bytes]:
        query = "SELECT items FROM keys JOIN pieces ON number BETWEEN first AND last WHERE key = ? ORDER BY number"
        return [item for (text,) in self._db.execute(query, (key,)) for item in _decoded(text)]

    def heads(self, prefix: bytes = b"") -> Iterator[Head]:
        query = "SELECT key, type, expiry FROM keys WHERE substr(key, 1, ?) = ? ORDER BY key"
        return map(Head._make, self._db.execute(query, (len(prefix), prefix)))

    def texts(self) -> Iterator[tuple[Head, Iterator[str]]]:
        """Yields each key in order, with its pieces: JSON strings with commas between them."""
        rows = self._db.execute("""
            SELECT key, type, expiry, items FROM keys CROSS JOIN pieces ON number BETWEEN first AND last
            ORDER BY key, number
        """)
        for head, pieces in groupby(rows, lambda row: row[:3]):
            yield Head(*head), (row[3] for row in pieces)

    def entries(self) -> Iterator[Entry]:
        return (Entry(*head, _decoded(text)) for head, texts in self.texts() for text in texts)


def _decoded(text: str) -> list[bytes]:
    return [to_bytes(item) for item in json.loads(f"[{text}]")]
