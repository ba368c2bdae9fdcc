"""Redis holds what is due; the sweep hands it to RQ. Any number of sweeps may run at once."""

import logging
import threading
import time

from redis import RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from engine.store.effects import BATCH, LIVE
from engine.store.redis_store import Store

log = logging.getLogger(__name__)

CLAIM_SECONDS = 5  # work whose job is lost falls due again after this long
_POLL_SECONDS = 0.02
_BEAT_EVERY_SECONDS = 3
_JOB_TIMEOUT_SECONDS = {LIVE: 20, BATCH: 300}
# Work waits in the sorted set, not in RQ, so that a slow or dead pool does not pile up copies of it.
_MOST_QUEUED = {LIVE: 100, BATCH: 8}


def sweep(store: Store, queue_name: str, now: float) -> int:
    """Enqueues what is due, and says how much. Its cost does not depend on how much is not yet due."""
    earliest = store.earliest_due(queue_name)
    if earliest is None or earliest > now:
        return 0
    queue = Queue(queue_name, connection=store.redis, serializer=JSONSerializer)
    room = _MOST_QUEUED[queue_name] - queue.count
    claimed = store.claim_due(queue_name, now, now + CLAIM_SECONDS, room) if room > 0 else []
    if claimed:
        timeout = _JOB_TIMEOUT_SECONDS[queue_name]
        queue.enqueue_many(
            [
                Queue.prepare_data(
                    "workers.jobs.run", (queue_name, work.name), None, timeout, result_ttl=0, failure_ttl=0
                )
                for work in claimed
            ]
        )
    return len(claimed)


def run_sweep(store: Store, stop: threading.Event) -> None:
    next_beat, failing = 0.0, False
    while not stop.wait(0.5 if failing else _POLL_SECONDS):
        try:
            now = time.time()
            for queue_name in (LIVE, BATCH):
                sweep(store, queue_name, now)
            if now >= next_beat:
                store.beat("sweep")
                next_beat = now + _BEAT_EVERY_SECONDS
            failing = False
        except RedisError as error:
            if not failing:
                log.warning("The sweep is waiting for Redis", extra={"error": type(error).__name__})
            failing = True
