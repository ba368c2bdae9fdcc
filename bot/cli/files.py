"""Files named on the command line."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.cli.errors import CommandError, UsageError


def read_file(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None


def write_private_file(path: Path, content: bytes) -> None:
    """All or nothing, and readable by its owner alone."""
    try:
        if path.exists() and not path.is_file():  # renaming would replace a device, or fail on a folder
            raise UsageError(f"{path} is not a plain file. Name one, such as igroteka-backup.json.")
        target = path.resolve()
        descriptor, draft = tempfile.mkstemp(prefix=".igroteka-", dir=target.parent)
        try:
            with open(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(descriptor)
            os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(draft)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}.") from None
