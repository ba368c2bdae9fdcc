"""The one source of time. The store holds it, and everything else gets it from there, so a test can replace it."""

import time


class Clock:
    def now(self) -> float:
        """Unix time, for all that is stored. It can step either way when the machine's clock is set."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never step, for waits within one process."""
        return time.monotonic()


SYSTEM_CLOCK = Clock()
