"""Files named on the command line."""

import fcntl
import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, cast

from bot.cli.errors import CommandError, UsageError
from engine.json_file import BadFile

_DRAFT_SUFFIX = ".draft"
_MOST_GROWTH, _FREE_GROWTH = 200, 1_000_000  # real data unpacks to about ten times its size


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None


@contextmanager
def unpacked(file: BufferedReader, *, trusted: bool = False) -> Iterator[IO[bytes]]:
    """The file's content, through gzip if it is so packed. Reading it can raise `BadFile`."""
    if not file.peek(1).startswith(b"\x1f"):
        yield file
        return
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") if trusted else _WaryGzip(file) as content:
            yield cast(IO[bytes], content)
    except EOFError:
        raise BadFile("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadFile("its compressed data is damaged") from None


class _Counted:
    """Counts the bytes read from a file, as a pipe cannot tell its position."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.count = file, 0

    def read(self, size: int) -> bytes:
        data = self._file.read(size)
        self.count += len(data)
        return data


class _WaryGzip(gzip.GzipFile):
    """Raises `BadFile` once the unpacked lines have outgrown the packed data by more than a real backup does."""

    def __init__(self, file: IO[bytes]) -> None:
        self._packed, self._given = _Counted(file), 0
        super().__init__(fileobj=cast(IO[bytes], self._packed), mode="rb")

    def readline(self, size: int | None = -1) -> bytes:
        data = super().readline(size)
        self._given += len(data)
        if self._given > _FREE_GROWTH + _MOST_GROWTH * self._packed.count:
            raise BadFile(f"it unpacks to over {_MOST_GROWTH} times its size. If you trust it, gunzip it first")
        return data


@contextmanager
def private_draft(path: Path) -> Iterator[Path]:
    """An empty file, readable by its owner alone, that takes the place of `path` if the block ends well."""
    try:
        if path.exists() and not path.is_file():  # renaming would replace a device, or fail on a folder
            raise UsageError(f"{path} is not a plain file. Name one, such as igroteka-backup.json.")
        target = path.resolve()
        _remove_abandoned_drafts(target.parent)
        descriptor, draft = tempfile.mkstemp(_DRAFT_SUFFIX, f".{target.name[:60]}.", target.parent)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH)
            yield Path(draft)
            os.fsync(descriptor)
            os.replace(draft, target)
        finally:
            os.close(descriptor)
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}.") from None


def _remove_abandoned_drafts(folder: Path) -> None:
    """Deletes the drafts that killed writers have left. A writer that is alive holds a lock on its draft."""
    for draft in folder.glob(f".*.{'?' * 8}{_DRAFT_SUFFIX}"):
        with suppress(OSError), draft.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            draft.unlink()


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        refuse_anothers(folder)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def refuse_anothers(folder: Path) -> None:
    """Refuses to let root write in a user's folder, as that user's service could not open the files."""
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    if os.geteuid() == 0 and (owner := existing.stat().st_uid):
        advice = f"Run this as that user (sudo -u '#{owner}' ...), or give the folder to root"
        raise UsageError(f"{existing} belongs to user {owner}, who could not use what root writes there. {advice}.")


def make_private(*paths: Path) -> None:
    """Takes all rights to the paths from other users. Skips those that are missing or not ours."""
    for path in paths:
        with suppress(PermissionError, FileNotFoundError):
            path.chmod(path.stat().st_mode & 0o700)
