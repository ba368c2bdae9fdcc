"""How this package's hot loops are compiled."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

# A NumPy record. Compiled code takes one by address and knows the shape of each field, which makes tight loops.
Record = Any
Array = np.ndarray[Any, Any]

_Function = TypeVar("_Function", bound=Callable[..., Any])

_SOURCES = ("compiled", "simulator", "features", "network", "policy", "beliefs", "search", "selfplay")
_EDITION = sha256(b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _SOURCES)).hexdigest()[:8]
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Compile on first use and cache on disk. The function may not allocate arrays."""
    # Numba's cache misses a change to a callee in another file, so its key is made to depend on all of them.
    function.__qualname__ += f"_{_EDITION}"
    return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def inner(function: _Function) -> _Function:
    """Compile only as a part of `compiled` functions, which takes less time."""
    return register_jitable(**_OPTIONS)(function)


def blank(layout: np.dtype[Any]) -> Record:
    return np.zeros(1, layout)[0]
