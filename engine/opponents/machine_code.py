"""Where Numba keeps the opponents' compiled code.

Left to itself, Numba cannot read a folder that it cannot write, fails when there is no home, and misses a change to a
callee in another file. So all the code goes into one folder, which is named after everything that it was made from.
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
from typing import Any, Self, TypeVar, cast

import numba
from llvmlite import binding as llvm  # type: ignore[import-untyped]
from numba.core import caching, config

_Function = TypeVar("_Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent
_COMPILED_SOURCE = re.compile(rb"^(@(njit|compiled|inner)\b|from numba|import numba)", re.MULTILINE)
_COMPLETE = "complete"


def njit(signature: str | None = None, **options: Any) -> Callable[[_Function], _Function]:
    """Numba's decorator, with the code kept in `folder()`."""

    def decorate(function: _Function) -> _Function:
        before = vars(config)["CACHE_LOCATOR_CLASSES"]
        vars(config)["CACHE_LOCATOR_CLASSES"] = f"{__name__}.{_Locator.__name__}"
        try:
            return cast(_Function, numba.njit(signature, cache=folder() is not None, nogil=True, **options)(function))
        finally:
            vars(config)["CACHE_LOCATOR_CLASSES"] = before

    return decorate


@cache
def folder() -> Path | None:
    """The first that holds all of the code, or else the first that can be written."""
    homes = [
        os.environ.get("NUMBA_CACHE_DIR"),
        _PACKAGE / "__pycache__",
        Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "igroteka"),
    ]
    name = f"compiled-{_edition()}"
    folders = [Path(home, name) for home in homes if home and os.path.isabs(home)]
    complete = (each for each in folders if os.path.exists(each / _COMPLETE))
    return next(complete, None) or next(filter(_can_write, folders), None) or _temporary(name)


def is_complete() -> bool:
    place = folder()
    return place is not None and (place / _COMPLETE).exists()


def mark_complete() -> None:
    """The files reach the disk first, or a power cut could leave empty ones that pass for code."""
    if place := folder():
        for path in place.glob("*.nb[ic]"):
            with path.open("rb") as file:
                os.fsync(file.fileno())
        (place / _COMPLETE).touch()


def _edition() -> str:
    sources = [text for path in sorted(_PACKAGE.rglob("*.py")) if _COMPILED_SOURCE.search(text := path.read_bytes())]
    tools = sys.implementation.cache_tag, numba.__version__
    processor = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return sha256(repr((sources, tools, processor)).encode()).hexdigest()[:16]


def _can_write(place: Path) -> bool:
    with suppress(OSError):
        place.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=place).close()
        return True
    return False


def _temporary(name: str) -> Path | None:
    """What is found there is run, so nobody else may have been able to write it."""
    with suppress(OSError):
        place = Path(tempfile.gettempdir(), f"igroteka-{os.getuid()}-{name}")
        place.mkdir(mode=0o700, exist_ok=True)
        status = place.lstat()
        if status.st_uid == os.getuid() and not status.st_mode & 0o077:
            return place
    return None


class _Locator(caching.InTreeCacheLocator):
    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> Self:
        return cls(py_func, py_file)

    def get_cache_path(self) -> str:
        return str(folder())

    def get_disambiguator(self) -> str:
        """Two games may each have a module and a function of the same name."""
        return f"{Path(self._py_file).parent.name}-{self._lineno}"

    def get_source_stamp(self) -> str:
        return ""  # the folder's name covers it
