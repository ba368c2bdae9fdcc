"""Where Numba keeps the opponents' compiled code.

Left to itself, Numba fails when there is no home, and misses a change to a callee in another file. So its cache is
pointed at one folder, which is named after everything that the code was made from.
"""

import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding as llvm  # type: ignore[import-untyped]

_Function = TypeVar("_Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent
_COMPILED_SOURCE = re.compile(rb"^(@(njit|compiled|inner)\b|from numba|import numba)", re.MULTILINE)
_COMPLETE = "complete"


def njit(signature: str | None = None, **options: Any) -> Callable[[_Function], _Function]:
    """Numba's decorator, with the code kept in `folder()`."""
    # Set each time, as Numba reads its settings afresh whenever the environment changes.
    config: Any = numba.config
    config.CACHE_DIR = str(folder())
    config.CACHE_LOCATOR_CLASSES = "UserProvidedCacheLocator"  # Numba's other cache folders could hold stale code
    decorator = numba.njit(signature, cache=folder() is not None, nogil=True, **options)
    return cast(Callable[[_Function], _Function], decorator)


@cache
def folder() -> Path | None:
    """Returns the folder for compiled code: the first writable candidate, as Numba reads only where it can write."""
    homes = [
        os.environ.get("NUMBA_CACHE_DIR"),
        _PACKAGE / "__pycache__",
        Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "igroteka"),
    ]
    name = f"compiled-{_edition()}"
    folders = (Path(home, name) for home in homes if home and os.path.isabs(home))
    return next(filter(_can_write, folders), None) or _temporary(name)


def is_complete() -> bool:
    place = folder()
    return place is not None and (place / _COMPLETE).exists()


def mark_complete() -> None:
    """Marks the compiling as finished. It syncs the files first, or a power cut could leave empty ones behind."""
    if place := folder():
        for path in place.rglob("*.nb[ic]"):
            with path.open("rb") as file:
                os.fsync(file.fileno())
        (place / _COMPLETE).touch()


def _edition() -> str:
    """Returns a digest of all that the compiled code depends on, including the source's path, which Numba uses."""
    sources = [text for path in sorted(_PACKAGE.rglob("*.py")) if _COMPILED_SOURCE.search(text := path.read_bytes())]
    tools = sys.implementation.cache_tag, numba.__version__
    processor = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return sha256(repr((_PACKAGE, sources, tools, processor)).encode()).hexdigest()[:16]


def _can_write(place: Path) -> bool:
    with suppress(OSError):
        place.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=place).close()
        return True
    return False


def _temporary(name: str) -> Path | None:
    """Returns a temporary folder, unless another user could write to it, as the code in it gets run."""
    with suppress(OSError):
        place = Path(tempfile.gettempdir(), f"igroteka-{os.getuid()}-{name}")
        place.mkdir(mode=0o700, exist_ok=True)
        status = place.lstat()
        if status.st_uid == os.getuid() and not status.st_mode & 0o077:
            return place
    return None
