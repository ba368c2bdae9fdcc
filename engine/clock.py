"""The one source of time. The store holds it, and everything else gets it from there, so a test can replace it."""

import time


class Clock:
    def now(self) -> float:
        """The machine's Unix time, which steps either way when its clock is set."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never step, for waits within one process."""
        return time.monotonic()


SYSTEM_CLOCK = Clock()


class SteadyClock(Clock):
    """A clock that, once set, runs on the monotonic clock, whatever is done to the machine's time."""

    def __init__(self, machine: Clock = SYSTEM_CLOCK) -> None:
        self.machine = machine
        self._at_zero: float | None = None

    @property
    def is_set(self) -> bool:
        return self._at_zero is not None

    def set(self, now: float) -> None:
        self._at_zero = now - self.monotonic()

    def now(self) -> float:
        return self.machine.now() if self._at_zero is None else self._at_zero + self.monotonic()

    def monotonic(self) -> float:
        return self.machine.monotonic()

    def machine_error(self) -> float:
        """How far the machine's clock is ahead of this one."""
        return self.machine.now() - self.now()


DAY_SECONDS = 24 * 3600


def day_of(moment: float) -> int:
    """The number of the moment's day. Days count from 1970, and end at midnight UTC."""
    return int(moment // DAY_SECONDS)


def end_of(day: int) -> float:
    return (day + 1) * DAY_SECONDS
