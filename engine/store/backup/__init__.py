"""All durable data as one JSON file. It holds plain values, not Redis's dumps, so any version can load it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import IO, NamedTuple, Self

from engine.document import Document
from engine.store import keys
from engine.store.backup.file import read_backup, write_backup
from engine.store.backup.snapshot import CannotBackUp, take_snapshot
from engine.store.backup.spool import Spool
from engine.store.effects import Posted
from engine.store.lineage import Lineage
from engine.store.redis_store import Store
from engine.store.transaction import D

__all__ = ["Backup", "CannotBackUp", "Restore"]


@dataclass
class Backup:
    """A copy of all durable keys. They wait in a temporary file, so its size costs no memory."""

    taken_at: str
    spool: Spool

    @classmethod
    def take(cls, store: Store) -> Self:
        """Copies the store. Raises `CannotBackUp`, or `NewerFormat`, as a later release may keep data elsewhere."""
        spool = take_snapshot(store)
        return cls(datetime.fromtimestamp(store.now(), UTC).isoformat(timespec="seconds"), spool)

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        """Reads a backup file. Raises `BadFile` unless all of it can be restored."""
        return cls(*read_backup(file))

    @property
    def claimant(self) -> str | None:
        """The id of the bot whose data this is, if the backup says."""
        return next((item.decode(errors="replace") for item in self.spool.items_of(keys.BOT.encode())), None)

    @cached_property
    def lineage(self) -> Lineage:
        return Lineage.of(self._pairs(keys.ABOUT))

    def ids_of(self, model: type[Document]) -> list[str]:
        prefix = keys.document(model.kind, "").encode()
        return [head.key.removeprefix(prefix).decode(errors="replace") for head in self.spool.heads(prefix)]

    def document(self, model: type[D], document_id: str | int) -> D | None:
        """Returns a document of today's format, or None if the backup lacks it or it is damaged."""
        with suppress(ValueError, LookupError, TypeError):
            return model.model_validate_json(self.spool.items_of(keys.document(model.kind, document_id).encode())[0])
        return None

    def scores(self, key: str) -> dict[str, float]:
        return {member.decode(errors="replace"): float(score) for member, score in self._pairs(key).items()}

    def _pairs(self, key: str) -> dict[bytes, bytes]:
        items = self.spool.items_of(key.encode())
        return dict(zip(items[::2], items[1::2], strict=False))

    def disown(self) -> None:
        """Leaves out all that holds ids of the old bot's messages, so that any bot can adopt the rest."""
        for key in (keys.BOT, keys.INBOX):
            self.spool.remove(key.encode())
        for prefix in (keys.RECEIPT_PREFIX, keys.document(Posted.kind, "")):
            self.spool.remove_all(prefix.encode())

    def write(self, file: IO[bytes]) -> None:
        write_backup(self.taken_at, self.spool, file)


class Restore(NamedTuple):
    """A backup that has just been put in, and the data that it has replaced."""

    restored: Backup  # it may be of an earlier format, so read its documents from the store
    replaced: Backup
    witnessed: Lineage | None  # the last that the service saw of the store, if that is known

    @property
    def is_unbroken(self) -> bool:
        """Whether the replaced data went on from the backup with no loss, so what it lacks was removed on purpose."""
        then, since = self.restored.lineage, self.replaced.lineage
        return since.store_id == then.store_id and 0 < then.commits <= since.commits
