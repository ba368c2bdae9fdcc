"""Redis holds what is due; the sweep hands it to RQ. Any number of sweeps may run at once."""

import hashlib
import logging
import threading
import time

from redis import RedisError
from rq import Queue
from rq.queue import EnqueueData
from rq.serializers import JSONSerializer

from engine.document import new_id
from engine.store.effects import BATCH, LIVE, Work
from engine.store.redis_store import Store

log = logging.getLogger(__name__)

CLAIM_SECONDS = 5  # work whose job is lost falls due again after this long
_POLL_SECONDS = 0.02
_BEAT_EVERY_SECONDS = 3
_JOB_TIMEOUT_SECONDS = {LIVE: 20, BATCH: 300}
_LOST_JOB_SECONDS = 600  # a job that was popped and never started is on no list, so only its expiry removes it
# Work waits in the sorted set, not in RQ, so that a slow or dead pool does not pile up copies of it.
_MOST_QUEUED = {LIVE: 100, BATCH: 8}


def sweep(store: Store, queue_name: str, now: float) -> int:
    """Enqueues what is due, and says how much. Its cost does not depend on how much is not yet due."""
    earliest = store.earliest_due(queue_name)
    if earliest is None or earliest > now:
        return 0
    queue = _queue(store, queue_name)
    queued = queue.job_ids
    room = _MOST_QUEUED[queue_name] - len(queued)
    claimed = store.claim_due(queue_name, now, now + CLAIM_SECONDS, room) if room > 0 else []
    waiting = {job_id.partition("-")[0] for job_id in queued}
    jobs = [_job(work) for work in claimed if _label(work) not in waiting]
    if jobs:
        queue.enqueue_many(jobs)
    return len(jobs)


def queue_lag(store: Store, queue_name: str, now: float) -> float:
    """How long the oldest work has been waiting, for the sweep or for a worker."""
    enqueued = [job.enqueued_at.timestamp() for job in _queue(store, queue_name).get_jobs(0, 1) if job.enqueued_at]
    return now - min([now, store.earliest_due(queue_name) or now, *enqueued])


def _queue(store: Store, queue_name: str) -> Queue:
    return Queue(queue_name, connection=store.redis, serializer=JSONSerializer)


def _label(work: Work) -> str:
    return hashlib.sha256(work.name.encode()).hexdigest()[:16]  # RQ allows few characters in an id


def _job(work: Work) -> EnqueueData:
    return Queue.prepare_data(
        "workers.jobs.run",
        (work.queue, work.name),
        timeout=_JOB_TIMEOUT_SECONDS[work.queue],
        ttl=_LOST_JOB_SECONDS,
        result_ttl=0,
        failure_ttl=1,  # with 0, RQ's clean-up of a killed worker's job raises, and leaves the job for ever
        job_id=f"{_label(work)}-{new_id()}",
    )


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
