"""RQ's queues, and how long work has waited in them."""

import math

from rq import Queue, utils
from rq.serializers import JSONSerializer

from engine.store.effects import BATCH, LIVE, QUEUES, SLOW, SOON
from engine.store.health import report
from engine.store.redis_store import Store
from workers.health import BEAT_EVERY_SECONDS

# Nobody waits for a backlog. It is late when it does not move, or has still not been caught up with after an hour.
_LONGEST_LAG_SECONDS = {LIVE: 15, SOON: 15, SLOW: 3600, BATCH: math.inf}
_LONGEST_STANDSTILL_SECONDS = 120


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
