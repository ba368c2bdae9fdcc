"""How this package's hot loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.extending import register_jitable

from engine.opponents.machine_code import njit

# A NumPy record. Compiled code takes one by address and knows the shape of each field, which makes tight loops.
Struct = Any
Array = np.ndarray[Any, Any]

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Compiles a function on first use, and caches it on disk. The function may not allocate arrays."""
    return njit(**_OPTIONS)(function)


def inner(function: _Function) -> _Function:
    """Compiles a function only as a part of the `compiled` ones that call it, which takes less time."""
    return register_jitable(**_OPTIONS)(function)


def blank(layout: np.dtype[Any]) -> Struct:
    return np.zeros(1, layout)[0]
