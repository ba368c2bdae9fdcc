"""Tending the store from a thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from redis import RedisError

_PATIENCE_SECONDS = 2  # for the last call to end. A Redis that hangs must not keep a process from stopping


@contextmanager
def repeating(action: Callable[[], object], seconds: float, *, at_end: bool = False) -> Iterator[None]:
    """Calls `action` every `seconds` while the block runs, and with `at_end` once after it. Ignores Redis's errors."""
    ended = threading.Event()

    def repeat() -> None:
        while not ended.wait(seconds):
            with suppress(RedisError):
                action()
        if at_end:
            with suppress(RedisError):
                action()

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join(_PATIENCE_SECONDS)
