"""The worker processes of one host, and its sweep.

The pool loads the jobs and the compiled opponents, and then forks its workers, so that they share one copy in memory.
It must therefore start no thread.
"""

import gc
import logging
import threading
import time
from contextlib import suppress
from functools import partial

from redis import RedisError

from engine.opponents import machine_code
from engine.store import Store
from engine.store.effects import LIVE, QUEUES
from engine.store.service import ServiceStore
from workers.compiling import exercise
from workers.health import BEAT_EVERY_SECONDS, on_this_host
from workers.supervisor import Child, python_module, stop_all
from workers.sweep import Sweep
from workers.worker import LIVE_QUEUES, run_worker

log = logging.getLogger(__name__)

STOP_SECONDS = 3  # a job cut short falls due again, so none is worth a long wait
_RETRY_SECONDS = 0.5


def run_pool(redis_url: str, size: int, stop: threading.Event, log_level: str = "info") -> None:
    """Keeps `size` general workers, one more for live work alone, and the sweep running until `stop` is set."""

    def new_workers(compiling: bool) -> list[Child]:
        if not compiling:
            _load_opponents()
        gc.freeze()  # a collection writes to every object that it visits, which would give each worker a copy
        return [
            Child(f"worker {number}", partial(run_worker, redis_url, queues, log_level, compiling))
            for number, queues in enumerate([LIVE_QUEUES, *[QUEUES] * size])
        ]

    store = ServiceStore.connect(redis_url)
    sweep, next_beat, away = Sweep(store), 0.0, False
    compiler = _start_compiler()
    workers = new_workers(compiling=compiler is not None)
    try:
        while not stop.is_set():
            if compiler and compiler.pid is None:
                stop_all([compiler, *workers], STOP_SECONDS)
                compiler, workers = None, new_workers(compiling=False)
            for worker in workers:
                worker.keep_alive()
            try:
                sweep.run_once()
                if time.monotonic() >= next_beat and all(worker.pid for worker in workers) and _beat(store):
                    next_beat = time.monotonic() + BEAT_EVERY_SECONDS
                away = False
            except RedisError as error:
                if not away:
                    log.warning("The sweep is waiting for Redis", extra={"error": str(error)})
                away = True
            except Exception:
                log.exception("The sweep has failed")
                time.sleep(BEAT_EVERY_SECONDS)
            time.sleep(_RETRY_SECONDS if away else sweep.pause())
    finally:
        stop_all([*workers, compiler] if compiler else workers, STOP_SECONDS)
        with suppress(RedisError):
            for role in ("pool", LIVE):
                store.beat(on_this_host(role), 0)
        store.redis.close()


def _start_compiler() -> Child | None:
    """Starts compiling the opponents if the install has not. In a process, as only its end gives the memory back."""
    if machine_code.is_complete():
        return None
    log.info("Compiling the hard level and the coach, once. Until then medium plays for hard, and hints wait")
    compiler = Child("the compiler", python_module("workers.compiling"))
    compiler.start()
    return compiler


def _load_opponents() -> None:
    if not machine_code.is_complete():
        log.warning("Compiling has failed, so each worker compiles for itself")
        return
    try:
        exercise()
    except Exception:
        log.exception("Cannot load the compiled code. Delete its folder", extra={"folder": machine_code.folder()})


def _beat(store: Store) -> bool:
    """Writes the pool's heartbeat if the live worker's is fresh, as a process can exist and yet hang."""
    if working := on_this_host(LIVE) in store.beats():
        store.beat(on_this_host("pool"))
    return working
