"""Keeps the machine's own chance and threads out of a run."""

import random
import threading
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch
from uuid import UUID

import matplotlib.font_manager  # noqa: F401 - on a new machine its import starts a timer, while it lists the fonts

from engine.opponents import thinking
from workers import jobs


@contextmanager
def seeded(sim):
    random.seed(sim.seed)
    stream = cache(sim.rng)  # one for ids, one for seeds and so on, so that one more id changes no deal

    def refuse(thread):
        sim.errors.append(f"{thread.name} would run in real time")

    patches = [
        patch("secrets.token_bytes", lambda size: stream(size).randbytes(size)),
        patch("secrets.randbelow", stream("below").randrange),
        patch("uuid.uuid4", lambda: UUID(bytes=stream("uuid").randbytes(16), version=4)),
        # Work takes no simulated time, so `hard` is never too slow, and a job's claim needs no renewing.
        patch.object(thinking, "threading", SimpleNamespace(Event=threading.Event, Thread=_at_once)),
        patch("engine.tables.jobs._BUSY_SECONDS", -1),  # `hard` always hurries, to spare the machine
        patch.object(jobs, "repeating", lambda *_: nullcontext()),
        patch.object(threading.Thread, "start", refuse),
    ]
    with ExitStack() as stack:
        for each in patches:
            stack.enter_context(each)
        yield


def _at_once(target, **_):
    """Stands in for a thread, and runs its target in this one."""
    return SimpleNamespace(start=target)
