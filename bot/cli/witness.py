"""Noticing a loss of data. A note beside the backups holds the store's last `Lineage`, to compare the store with."""

import json
import logging
import shlex
from contextlib import AbstractContextManager, suppress
from typing import Self

from pydantic import TypeAdapter
from redis import Redis, RedisError

from bot.cli.backup_file import label_of
from bot.cli.backup_folder import BackupFolder
from bot.cli.errors import CommandError
from bot.cli.files import make_folder, private_draft
from bot.cli.settings import Settings
from bot.config import bot_id
from bot.health.problems import Problem
from engine.loss import lacks_documents, unlist_missing
from engine.plain_text import printable
from engine.recovery import recover
from engine.store import Store, keys
from engine.store.contents import holds_data
from engine.store.format import NewerFormat, check_format
from engine.store.health import report
from engine.store.lineage import Lineage, lineage_of, take_new_id
from engine.store.repeating import repeating

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
_NOTE = TypeAdapter(Lineage)
_UNSOUND = "unsound"  # a field of `keys.ABOUT`, set from a loss until `recover` has finished


class Witness:
    def __init__(self, folder: BackupFolder) -> None:
        self._folder, self._file = folder, folder.path / f".{folder.prefix}store"
        self._complained = False
        self._loss: Problem | None = None

    @classmethod
    def of(cls, settings: Settings) -> Self | None:
        token = settings.owning_token
        return cls(BackupFolder(settings.backups, bot_id(token))) if token else None

    def last_seen(self) -> Lineage | None:
        with suppress(OSError, ValueError):
            return _NOTE.validate_json(self._file.read_bytes())
        return None

    def known(self) -> Lineage | None:
        """Returns the lineage in the note, or else that of the newest automatic backup."""
        if seen := self.last_seen():
            return seen
        files = self._folder.automatic()
        label = label_of(max(files, key=files.__getitem__)) if files else None
        return label and label.lineage

    def problems(self, redis: Redis) -> list[Problem]:
        known, found = self.known(), lineage_of(redis)
        return [self._loss_of(known)] if known and found and _has_lost(redis, found, known) else []

    def look(self, store: Store) -> None:
        """Writes the store's lineage to the note. After a loss it keeps the note, reports, and mends the games."""
        redis, seen = store.redis, self.last_seen()
        known = seen or self.known()
        if (found := lineage_of(redis)) is None:
            return
        if known and _has_lost(redis, found, known):
            if seen is None:
                self._write(known)  # before the new store's backups become the newest
            self._loss = self._loss or self._loss_of(known)
            report(redis, [self._loss], store.now())
            if known.is_kin_of(found):
                redis.hset(keys.ABOUT, _UNSOUND, "1")
                take_new_id(redis)
                unlist_missing(redis)
        elif found.store_id and found != seen and (known or holds_data(redis)):
            self._loss = None
            self._write(found)
        if redis.hexists(keys.ABOUT, _UNSOUND) and check_format(redis) == keys.FORMAT_VERSION:
            recover(store)
            redis.hdel(keys.ABOUT, _UNSOUND)

    def _loss_of(self, known: Lineage) -> Problem:
        if path := self._folder.best_for(known):
            return Problem(
                "data-lost", printable(f"to bring it back: igroteka restore {shlex.quote(str(path))} --force")
            )
        return Problem("data-lost", printable(f"no backup of it is in {self._folder.path}"))

    def _write(self, found: Lineage) -> None:
        try:
            make_folder(self._folder.path)
            with private_draft(self._file) as draft:
                draft.write_text(json.dumps(found._asdict()))
        except (OSError, CommandError) as error:
            if not self._complained:
                log.warning("Cannot note how far the store has come", extra={"error": str(error)})
            self._complained = True


def _has_lost(redis: Redis, found: Lineage, known: Lineage) -> bool:
    return found.has_lost(known) or (found.store_id == known.store_id and lacks_documents(redis))


def witnessing(settings: Settings, store: Store) -> AbstractContextManager[None]:
    """Looks at the store at once, from a thread while the block runs, and when it has ended."""
    witness = Witness.of(settings)
    assert witness is not None

    def look() -> None:
        with suppress(RedisError, NewerFormat):  # the health monitor reports those
            witness.look(store)

    look()
    return repeating(look, LOOK_SECONDS, at_end=True)
