"""The worker processes of one host, and its sweep."""

import threading
import time
from contextlib import suppress

from redis import RedisError

from engine.store.effects import BATCH, LIVE
from engine.store.redis_store import Store
from workers.health import BEAT_EVERY_SECONDS, on_this_host
from workers.supervisor import TICK, Child, python_module, stop_all
from workers.sweep import run_sweep

STOP_SECONDS = 3  # a job cut short falls due again, so none is worth a long wait


def run_pool(redis_url: str, size: int, stop: threading.Event, log_level: str = "info") -> None:
    """Keep `size` general workers, one more for live work alone, and the sweep running until `stop` is set."""
    environment = {"REDIS_URL": redis_url, "IGROTEKA_LOG_LEVEL": log_level, "BOT_TOKEN": "", "WEBHOOK_SECRET": ""}
    workers = [
        Child(f"worker {number}", python_module("workers.worker", *queues), environment)
        for number, queues in enumerate([[LIVE], *[[LIVE, BATCH]] * size])
    ]
    store = Store.connect(redis_url)
    stop_sweep = threading.Event()
    sweep, next_beat = None, 0.0
    try:
        while not stop.is_set():
            for worker in workers:
                worker.keep_alive()
            if sweep is None or (time.monotonic() >= next_beat and not sweep.is_alive()):
                sweep = threading.Thread(target=run_sweep, args=(store, stop_sweep), name="sweep", daemon=True)
                sweep.start()
            if time.monotonic() >= next_beat:
                working = all(worker.pid for worker in workers) and _beat_if_live_worker_does(store)
                next_beat = time.monotonic() + (BEAT_EVERY_SECONDS if working else 0.3)
            time.sleep(TICK)
    finally:
        stop_sweep.set()
        stop_all(workers, STOP_SECONDS)
        with suppress(RedisError):
            for role in ("pool", LIVE):
                store.beat(on_this_host(role), 0)
        store.redis.close()


def _beat_if_live_worker_does(store: Store) -> bool:
    """A process can exist and yet hang. The live worker's jobs are short, so its heartbeat shows that it works."""
    with suppress(RedisError):
        if on_this_host(LIVE) in store.beats():
            store.beat(on_this_host("pool"))
            return True
    return False
