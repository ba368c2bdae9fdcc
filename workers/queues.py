"""RQ's queues, and how long work has waited in them."""

from rq import Queue, utils
from rq.serializers import JSONSerializer

from engine.store.redis_store import Store


def rq_queue(store: Store, name: str) -> Queue:
    return Queue(name, connection=store.redis, serializer=JSONSerializer)


def standstill(store: Store, name: str) -> float:
    """How long the first job has been waiting for a worker. RQ stamps it by the machine's clock."""
    first = rq_queue(store, name).get_jobs(0, 1)
    return max([0, *((utils.now() - job.enqueued_at).total_seconds() for job in first if job.enqueued_at)])


def queue_lag(store: Store, name: str, now: float) -> float:
    """How long the oldest work has been waiting, for the sweep or for a worker."""
    earliest = store.earliest_due(name)
    return max(standstill(store, name), 0 if earliest is None else now - earliest)
