"""One backup as a file: saving it, loading it, and telling at a glance whose it is."""

import gzip
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, cast

from bot.cli.errors import CommandError
from bot.cli.files import opened, private_draft, unpacked
from engine.json_file import BadFile
from engine.store import keys
from engine.store.backup import Backup
from engine.store.backup.file import KIND
from engine.store.lineage import Lineage

_LONGEST_LINE = 50_000_000


class Label(NamedTuple):
    lineage: Lineage
    taken_at: float
    bot: str | None


def save_checked(backup: Backup, path: Path) -> None:
    """It takes the place of `path` only once it has been read back."""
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
    """Raises `BadFile` unless all of it can be restored."""
    with temporary_space(), opened(path) as file, unpacked(file, trusted=trusted) as content:
        return Backup.read(content)


def label_of(path: Path) -> Label | None:
    """From its first lines, as the keys are in order. None for a file that is not a backup as we wrote it."""
    with (
        suppress(CommandError, BadFile, ValueError, LookupError, TypeError, RecursionError),
        opened(path) as file,
        unpacked(file) as content,
    ):
        lines = iter(partial(content.readline, _LONGEST_LINE), b"]}\n")
        head, found = json.loads(next(lines, b"") + b"]}"), {}
        if head["format"] != KIND:
            return None
        for entry in (json.loads(line.rstrip(b",\n")) for line in lines):
            if entry["key"] > keys.BOT:
                break
            if entry["key"] in (keys.ABOUT, keys.BOT):
                found[entry["key"]] = entry["items"]
        about = [item.encode() for item in found.get(keys.ABOUT, ())]
        lineage = Lineage.of(dict(zip(about[::2], about[1::2], strict=True)))
        return Label(lineage, datetime.fromisoformat(head["taken_at"]).timestamp(), found.get(keys.BOT, [None])[0])
    return None


@contextmanager
def temporary_space() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        advice = "Make room in /var/tmp, or set TMPDIR to a folder with room for all the data."
        raise CommandError(f"cannot write a temporary file: {error}. {advice}") from None
