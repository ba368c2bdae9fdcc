"""All durable data as one JSON file. It holds plain values, not Redis's dumps, so any version can load it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO, Self

from engine.store import keys
from engine.store.backup.file import read_backup, write_backup
from engine.store.backup.restoring import NotEmpty, holds_data, restore
from engine.store.backup.snapshot import CannotBackUp, take_snapshot
from engine.store.backup.spool import Entry, Spool
from engine.store.effects import Posted
from engine.store.redis_store import Store

__all__ = ["Backup", "CannotBackUp", "NotEmpty", "holds_data"]


@dataclass
class Backup:
    """Its data waits in a temporary file, so its size costs no memory."""

    taken_at: str
    spool: Spool

    @classmethod
    def take(cls, store: Store) -> Self:
        """Raises `CannotBackUp`, or `NewerFormat`, as a later release may keep data where this one would not look."""
        spool = take_snapshot(store)
        return cls(datetime.fromtimestamp(store.clock.now(), UTC).isoformat(timespec="seconds"), spool)

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        """Raises `BadFile` unless the whole file can be restored."""
        return cls(*read_backup(file))

    @property
    def entries(self) -> Iterator[Entry]:
        return self.spool.entries()

    @property
    def claimant(self) -> str | None:
        """The id of the bot whose data this is, if the backup says."""
        key = keys.BOT.encode()
        if key not in self.spool:
            return None
        return next(entry.items[0] for entry in self.entries if entry.key == key).decode(errors="replace")

    def disown(self) -> None:
        """Leaves out all that holds ids of the old bot's messages, so that any bot can adopt the rest."""
        for key in (keys.BOT, keys.INBOX):
            self.spool.remove(key.encode())
        for prefix in (keys.RECEIPT_PREFIX, keys.document(Posted.kind, "")):
            self.spool.remove_all(prefix.encode())

    def write(self, file: IO[bytes]) -> None:
        write_backup(self.taken_at, self.spool, file)

    def restore(self, store: Store, *, overwrite: bool = False) -> None:
        """Replace all durable data. Raises `NotEmpty` or `NewerFormat`, and then nothing has changed."""
        restore(store, self.spool, overwrite)
