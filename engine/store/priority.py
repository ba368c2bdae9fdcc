"""Live play goes first. What nobody is waiting for is background: the slow queue, and the screens it makes stale."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engine.store.effects import LIVE, SLOW, SOON, Work

SOON_SECONDS = 30  # for how long someone who has tapped is taken to be looking
_FAR_SECONDS = 3600

# Marks on a screen add up, so their sum tells both whether it changed again and how pressing the changes were.
# Each has a random part, or a commit that is repeated after a lost reply could take a new mark for the one it cleared.
# Very many marks of one rank add up to the next, which only makes their screen earlier.
_MOST_RANDOM = 2**16
URGENT_BACKGROUND_WEIGHT, FOREGROUND_WEIGHT, URGENT_WEIGHT = 2**21, 2**26, 2**36

_in_background = ContextVar("in_background", default=False)


@contextmanager
def in_background(is_so: bool = True) -> Iterator[None]:
    """Makes the work and the stale marks of the block's transactions background, so that a backlog stays one."""
    before = _in_background.set(is_so)
    try:
        yield
    finally:
        _in_background.reset(before)


def place(work: Work, at: float, now: float) -> tuple[str, float]:
    """Returns the queue in which work waits, and its due time there."""
    if work.queue == SLOW and at <= now + SOON_SECONDS and not _in_background.get():
        return SOON, max(at, now)  # it stays there for a while from now, however overdue
    if work.queue == LIVE and at > now + _FAR_SECONDS:
        return SLOW, at - _FAR_SECONDS / 2  # its job finds nothing to do yet, and sets it again
    return work.queue, at


def new_weight(urgent: bool) -> int:
    cosmetic, pressing = (0, URGENT_BACKGROUND_WEIGHT) if _in_background.get() else (FOREGROUND_WEIGHT, URGENT_WEIGHT)
    return (pressing if urgent else cosmetic) + random.randint(1, _MOST_RANDOM)


def is_background(weight: int) -> bool:
    return weight < FOREGROUND_WEIGHT


def is_urgent(weight: int) -> bool:
    return weight >= (URGENT_BACKGROUND_WEIGHT if is_background(weight) else URGENT_WEIGHT)
