"""Automatic backups. The files are the schedule: a backup is due when the newest is old enough."""

import fcntl
import logging
import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from redis import RedisError

from bot.cli.backup_file import label_of
from bot.cli.backup_folder import BackupFolder
from bot.cli.errors import CommandError
from bot.cli.files import make_folder
from bot.cli.settings import Settings
from bot.config import bot_id
from engine.plain_text import printable
from engine.store import Store
from engine.store.contents import holds_data
from engine.store.format import is_ready
from engine.store.health import record_backup, record_failure
from engine.store.repeating import repeating
from workers.logs import Redactor
from workers.supervisor import python_module

log = logging.getLogger(__name__)

CHECK_SECONDS = 60
_RETRY_SECONDS = 3600
_NICENESS = 10


@contextmanager
def automatic_backups(settings: Settings, store: Store) -> Iterator[None]:
    """Makes backups from a thread, for as long as the block runs."""
    if not settings.backups_kept:
        yield
        return
    keeper = BackupKeeper(settings, store)
    with repeating(keeper.check, min(CHECK_SECONDS, settings.backup_hours * 3600)):
        try:
            yield
        finally:
            keeper.stop.set()


class BackupKeeper:
    def __init__(self, settings: Settings, store: Store) -> None:
        assert settings.bot_token is not None
        self.stop = threading.Event()
        self._settings, self._store = settings, store
        self._folder = BackupFolder(settings.backups, bot_id(settings.bot_token))
        self._period = settings.backup_hours * 3600
        self._retry_at = 0.0
        self._unrecorded: tuple[float, str] | None = None

    def check(self) -> None:
        """Makes a backup if one is due. With none due, it writes nothing."""
        clock, redis = self._store.clock, self._store.redis
        try:
            if clock.monotonic() >= self._retry_at and self._is_due() and is_ready(redis) and holds_data(redis):
                self._back_up()
        except RedisError:
            return  # the health monitor reports that, and the backup stays due
        except (OSError, CommandError) as error:
            if self.stop.is_set():
                return
            cause = f"cannot use {self._folder.path}: {error.strerror}." if isinstance(error, OSError) else str(error)
            cause = printable(Redactor(self._settings.secrets())(cause))
            log.error("The automatic backup failed", extra={"cause": cause})
            self._retry_at = clock.monotonic() + min(_RETRY_SECONDS, self._period)
            self._unrecorded = clock.now(), cause
        if self._unrecorded:
            with suppress(RedisError):  # what failed the backup may have stopped Redis too
                record_failure(self._store.redis, *self._unrecorded)
                self._unrecorded = None

    def _is_due(self) -> bool:
        now = self._store.clock.now()
        return not any(abs(now - made_at) < self._period for made_at in self._folder.automatic().values())

    def _back_up(self) -> None:
        make_folder(self._folder.path)
        with (self._folder.path / f".{self._folder.prefix}lock").open("ab") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return  # another bot on this machine is making one
            if not self._is_due():
                return
            now = self._store.clock.now()
            path = self._folder.new_file(now)
            self._save(path)
            self._unrecorded = None
            size = path.stat().st_size
            log.info("A backup was made", extra={"file": str(path), "bytes": size})
            if label := label_of(path):
                self._folder.rotate(label.lineage, self._settings.backups_kept, now)
            record_backup(self._store.redis, now, size, printable(str(path)))

    def _save(self, path: Path) -> None:
        """Runs `igroteka backup` in a process of its own, which gives its memory back and does not slow the bot."""
        with subprocess.Popen(
            python_module("bot", "backup", str(path)),
            env=os.environ | self._settings.to_variables(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        ) as process:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
            complaints = None
            while complaints is None:
                try:
                    complaints = process.communicate(timeout=0.2)[1]
                except subprocess.TimeoutExpired:
                    if self.stop.is_set():
                        process.terminate()
        if process.returncode:
            last_line = complaints.decode(errors="replace").strip().rpartition("\n")[2].removeprefix("igroteka: ")
            raise CommandError(last_line or f"the backup's process ended with status {process.returncode}.")
