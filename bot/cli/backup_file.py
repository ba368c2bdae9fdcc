"""One backup as a file: saving it, loading it, and reading which store and bot it is from."""

import gzip
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import IO, NamedTuple, cast

from bot.cli.errors import CommandError
from bot.cli.files import opened, private_draft, unpacked
from engine.json_file import BadFile
from engine.store import keys
from engine.store.backup import Backup
from engine.store.backup.file import open_backup
from engine.store.lineage import Lineage


class Label(NamedTuple):
    lineage: Lineage
    taken_at: float
    bot: str | None


def save_checked(backup: Backup, path: Path) -> None:
    """Writes the backup to a draft, reads that back, and only then puts it in the place of `path`."""
    with temporary_space(), private_draft(path) as draft:
        with draft.open("wb") as file:
            if path.suffix == ".gz":
                with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                    backup.write(cast(IO[bytes], packed))
            else:
                backup.write(file)
        backup.spool.close()  # the check needs its temporary space
        try:
            load(draft, trusted=True)
        except BadFile as error:
            raise CommandError(f"the backup did not pass its check, so {path} was not written: {error}.") from None


def load(path: Path, *, trusted: bool = False) -> Backup:
    """Reads and checks a backup file. Raises `BadFile` unless all of it can be restored."""
    with temporary_space(), opened(path) as file, unpacked(file, trusted=trusted) as content:
        return Backup.read(content)


def label_of(path: Path) -> Label | None:
    """Reads a backup's store, time and bot from its first keys. Returns None for a file that is not a backup."""
    with suppress(CommandError, ValueError), opened(path) as file, unpacked(file, trusted=True) as content:
        outline, entries = open_backup(content)
        found = {entry.key: entry.items for entry in takewhile(lambda entry: entry.key <= keys.BOT.encode(), entries)}
        about, bot = found.get(keys.ABOUT.encode(), []), found.get(keys.BOT.encode())
        lineage = Lineage.of(dict(zip(about[::2], about[1::2], strict=True)))
        return Label(lineage, datetime.fromisoformat(outline.taken_at).timestamp(), bot[0].decode() if bot else None)
    return None


@contextmanager
def temporary_space() -> Iterator[None]:
    """Turns a failure to write a backup's temporary file into a `CommandError`."""
    try:
        yield
    except sqlite3.OperationalError as error:
        advice = "Make room in /var/tmp, or set TMPDIR to a folder with room for all the data."
        raise CommandError(f"cannot write a temporary file: {error}. {advice}") from None
