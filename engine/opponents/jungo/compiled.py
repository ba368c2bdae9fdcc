"""How this package's hot loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.cpython.unsafe import numbers
from numba.extending import register_jitable

from engine.opponents.machine_code import njit

# A NumPy record. Compiled code takes one by address and knows the shape of each field, which makes tight loops.
Struct = Any
Array = np.ndarray[Any, Any]

_Function = TypeVar("_Function", bound=Callable[..., Any])

trailing_zeros: Any = numbers.trailing_zeros  # only for compiled code

_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Compiles a function on first use, and caches it on disk. The function may not allocate arrays."""
    return njit(**_OPTIONS)(function)


def inner(function: _Function) -> _Function:
    """Compiles a function only as a part of the `compiled` ones that call it, which takes less time."""
    return register_jitable(**_OPTIONS)(function)


def zeros(count: int, layout: np.dtype[Any]) -> Array:
    """Zeroed records that start on a cache line."""
    memory = np.zeros(count * layout.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + count * layout.itemsize].view(layout)


def blank(layout: np.dtype[Any]) -> Struct:
    return zeros(1, layout)[0]
