"""Redis holds what is due; the sweep hands it to RQ. Any number of sweeps may run at once."""

import hashlib

from rq import Queue
from rq.queue import EnqueueData

from engine.document import new_id
from engine.store.clock_watch import ClockWatch
from engine.store.effects import BATCH, LIVE, SLOW, SOON, Work
from engine.store.indexing import plan_indexing
from engine.store.priority import SOON_SECONDS
from engine.store.redis_store import Store
from workers.health import BEAT_EVERY_SECONDS
from workers.lateness import Lateness
from workers.queues import rq_queue

CLAIM_SECONDS = 5  # work whose job is lost falls due again after this long
POLL_SECONDS = 0.02
_IDLE_POLL_SECONDS = 0.3
_JOB_TIMEOUT_SECONDS = {LIVE: 20, SOON: 20, SLOW: 20, BATCH: 300}
_LOST_JOB_SECONDS = 600  # a job that was popped and never started is on no list, so only its expiry removes it
# Work waits in the sorted set, not in RQ, so that a slow or dead pool does not pile up copies of it.
# The few slow jobs also set a backlog's pace, as live work shares Redis and its disk with them.
_MOST_QUEUED = {LIVE: 100, SOON: 20, SLOW: 2, BATCH: 8}


def sweep(store: Store, queue_name: str, now: float) -> int:
    """Enqueues what is due, and says how much. Its cost does not depend on how much is not yet due."""
    if queue_name == SOON:
        store.demote(SOON, SLOW, due_by=now - SOON_SECONDS)  # whoever tapped has looked away
    queue = rq_queue(store, queue_name)
    queued = queue.job_ids
    room = _MOST_QUEUED[queue_name] - len(queued)
    claimed = store.claim_due(queue_name, now, now + CLAIM_SECONDS, room) if room > 0 else []
    waiting = {job_id.partition("-")[0] for job_id in queued}
    jobs = [_job(work) for work in claimed if _label(work) not in waiting]
    if jobs:
        queue.enqueue_many(jobs)
    return len(jobs)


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


class Sweep:
    def __init__(self, store: Store) -> None:
        self._store, self._watch, self._next_beat = store, ClockWatch(store), 0.0
        self._busy_at, self._lateness = store.clock.monotonic(), Lateness(store)

    def run_once(self) -> int:
        """Says how many jobs it has enqueued."""
        store = self._store
        self._watch.check()
        due = store.queues_due(store.clock.now())
        enqueued = sum(sweep(store, queue_name, store.clock.now()) for queue_name in due)
        if due:
            self._busy_at = store.clock.monotonic()
        if store.clock.monotonic() >= self._next_beat:
            store.beat("sweep")
            self._lateness.check()
            plan_indexing(store)  # not only at the start, as an old backup can be restored at any time
            self._next_beat = store.clock.monotonic() + BEAT_EVERY_SECONDS
        return enqueued

    def pause(self) -> float:
        """How long to wait before the next run: briefly during play, and longer as the quiet goes on."""
        quiet = self._store.clock.monotonic() - self._busy_at
        return min(max(POLL_SECONDS, quiet / 20), _IDLE_POLL_SECONDS)
