"""Files named on the command line."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, cast

from bot.cli.errors import CommandError, UsageError
from engine.json_file import BadFile

DRAFT_SUFFIX = ".draft"
_MOST_GROWTH, _FREE_GROWTH = 200, 1_000_000  # real data unpacks to about ten times its size


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None


def read_file(path: Path, most: int) -> bytes:
    with opened(path) as file:
        return file.read(most)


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
    """A pipe cannot tell how much of it has been read."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.count = file, 0

    def read(self, size: int) -> bytes:
        data = self._file.read(size)
        self.count += len(data)
        return data


class _WaryGzip(gzip.GzipFile):
    def __init__(self, file: IO[bytes]) -> None:
        self._packed, self._given = _Counted(file), 0
        super().__init__(fileobj=cast(IO[bytes], self._packed), mode="rb")

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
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
        descriptor, draft = tempfile.mkstemp(DRAFT_SUFFIX, f".{target.name[:60]}.", target.parent)
        try:
            yield Path(draft)
            os.fsync(descriptor)
            os.replace(draft, target)
        finally:
            os.close(descriptor)
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}.") from None
