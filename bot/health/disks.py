"""Room on this host's disks."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bot.health.problems import Problem

# A disk is full, or low, when it has less free than both the share and the bytes.
_FULL, _LOW = (0.01, 5 * 10**6), (0.05, 500 * 10**6)


def disk_problems(folders: Iterable[Path]) -> list[Problem]:
    """Returns a problem for each low or full disk that holds one of the folders. Skips missing folders."""
    found: dict[int, Problem] = {}
    for folder in folders:
        with suppress(OSError):
            total, _, free = shutil.disk_usage(folder)
            full, low = (free < min(share * total, size) for share, size in (_FULL, _LOW))
            if low:
                found.setdefault(folder.stat().st_dev, Problem("disk-full" if full else "disk-low", str(folder)))
    return list(found.values())


def full_disk(folder: Path) -> Problem | None:
    return next((each for each in disk_problems([folder]) if each.kind == "disk-full"), None)
