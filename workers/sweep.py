"""Redis holds what is due, and the sweep hands it to RQ. Any number of sweeps may run at once.

Work is claimed, not removed: its due time moves on by `CLAIM_SECONDS`, so it falls due again if its job is lost. RQ's
own retries and scheduler are not used, as they take minutes to notice a crash.
"""

import hashlib
import math

from rq import Queue, utils
from rq.queue import EnqueueData
from rq.serializers import JSONSerializer

from engine.document import new_id
from engine.store import Store
from engine.store.effects import BATCH, CLAIM_SECONDS, LIVE, QUEUES, SLOW, SOON, Work
from engine.store.health import report
from engine.store.priority import SOON_SECONDS
from workers.health import BEAT_EVERY_SECONDS

# Nobody waits for a backlog. It is late when it does not move, or has still not been caught up with after an hour.
_LONGEST_LAG_SECONDS = {LIVE: 15, SOON: 15, SLOW: 3600, BATCH: math.inf}
_LONGEST_STANDSTILL_SECONDS = 120
POLL_SECONDS = 0.02
_IDLE_POLL_SECONDS = 0.3
_JOB_TIMEOUT_SECONDS = {LIVE: 20, SOON: 20, SLOW: 20, BATCH: 300}
_LOST_JOB_SECONDS = 600  # a job that was popped and never started is on no list, so only its expiry removes it
# Work waits in the sorted set, not in RQ, so that a slow or dead pool does not pile up copies of it.
_MOST_QUEUED = {LIVE: 100, SOON: 20, SLOW: 1, BATCH: 8}
_IN_A_JOB = {SLOW: 10}  # RQ's bookkeeping for a job costs several times what a slow table's timer does
_SLOW_PER_SECOND = 100  # a low priority is not enough, as live work shares Redis and its disk


def rq_queue(store: Store, name: str) -> Queue:
    return Queue(name, connection=store.redis, serializer=JSONSerializer)


def _standstill(store: Store, name: str) -> float:
    """How long the first job has been waiting for a worker. RQ stamps it by the machine's clock."""
    first = rq_queue(store, name).get_jobs(0, 1)
    return max([0, *((utils.now() - job.enqueued_at).total_seconds() for job in first if job.enqueued_at)])


def queue_lag(store: Store, name: str, now: float) -> float:
    """How long the oldest work has been waiting, for the sweep or for a worker."""
    earliest = store.earliest_due(name)
    return max(_standstill(store, name), 0 if earliest is None else now - earliest)


class Lateness:
    """Finds late queues. Only time that this sweep has seen pass counts, not an outage or a step of the clock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._behind_since: dict[str, float] = {}

    def check(self) -> None:
        """Reports the late queues, for `igroteka health` and the owners."""
        if late := [f"{queue}: {waited:.0f} s" for queue in QUEUES if (waited := self._late_by(queue))]:
            report(self._store.redis, [("work-late", ", ".join(late))], self._store.clock.now(), 3 * BEAT_EVERY_SECONDS)

    def _late_by(self, queue: str) -> float:
        store = self._store
        if not (lag := queue_lag(store, queue, store.clock.now())):
            self._behind_since.pop(queue, None)
            return 0
        seen_for = store.clock.monotonic() - self._behind_since.setdefault(queue, store.clock.monotonic())
        waited, stood = min(lag, seen_for), min(_standstill(store, queue), seen_for)
        return waited if waited > _LONGEST_LAG_SECONDS[queue] or stood > _LONGEST_STANDSTILL_SECONDS else 0


def sweep(store: Store, queue_name: str, now: float) -> int:
    """Enqueues what is due, and says how much. Its cost does not depend on how much is not yet due."""
    if queue_name == SOON:
        store.demote(SOON, SLOW, due_by=now - SOON_SECONDS)  # whoever tapped has looked away
    queue = rq_queue(store, queue_name)
    queued = queue.job_ids
    size = _IN_A_JOB.get(queue_name, 1)
    room = (_MOST_QUEUED[queue_name] - len(queued)) * size
    claimed = store.claim_due(queue_name, now, now + CLAIM_SECONDS, room) if room > 0 else []
    waiting = {job_id.partition("-")[0] for job_id in queued}
    if new := [work for work in claimed if _label(work) not in waiting]:
        queue.enqueue_many([_job(new[first : first + size]) for first in range(0, len(new), size)])
    return len(new)


def _label(work: Work) -> str:
    return hashlib.sha256(work.name.encode()).hexdigest()[:16]  # RQ allows few characters in an id


def _job(works: list[Work]) -> EnqueueData:
    first = works[0]
    return Queue.prepare_data(
        "workers.jobs.run",
        (first.queue, *(work.name for work in works)),
        timeout=_JOB_TIMEOUT_SECONDS[first.queue],
        ttl=_LOST_JOB_SECONDS,
        result_ttl=0,
        failure_ttl=1,  # with 0, RQ's clean-up of a killed worker's job raises, and leaves the job for ever
        job_id=f"{_label(first)}-{new_id()}",
    )


class Sweep:
    def __init__(self, store: Store) -> None:
        self._store, self._next_beat = store, 0.0
        self._busy_at = self._slow_at = store.clock.monotonic()
        self._lateness = Lateness(store)

    def run_once(self) -> int:
        """Sweeps the queues that have work due, and writes the heartbeat. Returns how much it has enqueued."""
        store = self._store
        due = store.queues_due(store.now())
        enqueued = sum(map(self._sweep, due))
        if due:
            self._busy_at = store.clock.monotonic()
        if store.clock.monotonic() >= self._next_beat:
            store.beat("sweep")
            self._lateness.check()
            self._next_beat = store.clock.monotonic() + BEAT_EVERY_SECONDS
        return enqueued

    def _sweep(self, queue_name: str) -> int:
        clock = self._store.clock
        if queue_name == SLOW and clock.monotonic() < self._slow_at:
            return 0
        enqueued = sweep(self._store, queue_name, clock.now())
        if queue_name == SLOW:
            self._slow_at = clock.monotonic() + enqueued / _SLOW_PER_SECOND
        return enqueued

    def pause(self) -> float:
        """How long to wait before the next run: briefly during play, and longer as the quiet goes on."""
        quiet = self._store.clock.monotonic() - self._busy_at
        return min(max(POLL_SECONDS, quiet / 20), _IDLE_POLL_SECONDS)
