"""One RQ worker, as the pool starts it: `python -m workers.worker QUEUE...`, with REDIS_URL set."""

import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import Any

from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty, UnixSignalDeathPenalty

from engine.store.effects import BATCH, LIVE
from engine.store.redis_store import Store
from workers.health import BEAT_EVERY_SECONDS, on_this_host
from workers.logs import redis_passwords, setup_logging
from workers.supervisor import stop_on_signals

log = logging.getLogger("workers.worker")

_RETRY_SECONDS = 0.5
_BATCH_NICENESS = 10


class PoolWorker(SimpleWorker):
    """RQ's SimpleWorker in a loop of our own. RQ's loop quits, or backs off for a minute, when Redis is away."""

    def __init__(self, store: Store, queue_names: Sequence[str]) -> None:
        super().__init__(
            queue_names,
            connection=store.redis,
            serializer=JSONSerializer,
            default_result_ttl=0,
            worker_ttl=15,
            maintenance_interval=30,
            prepare_for_work=False,  # it would need Redis to be up already
        )
        self.hostname, self.pid = socket.gethostname(), os.getpid()
        self._store = store
        self._batch_thread = ThreadPoolExecutor(1, "batch", initializer=_lower_thread_priority)

    @property
    def connection_timeout(self) -> int:
        """No call blocks for over a second, so a longer silence means a dead connection."""
        return 3

    def serve(self, stop: threading.Event) -> None:
        registered, away, next_beat = False, False, 0.0
        while not stop.is_set():
            try:
                if not registered:
                    self.connection.delete(self.key)
                    self.register_birth()  # type: ignore[no-untyped-call]
                    registered, next_beat = True, 0.0
                if time.monotonic() >= next_beat:
                    self._report_alive()
                    next_beat = time.monotonic() + BEAT_EVERY_SECONDS
                self._run_next_job()
                away = False
            except RedisError as error:
                if not away:
                    log.warning("A worker is waiting for Redis", extra={"error": type(error).__name__})
                registered, away = False, True
                time.sleep(_RETRY_SECONDS)
        with suppress(RedisError):
            self.register_death()  # type: ignore[no-untyped-call]

    def execute_job(self, job: Job, queue: Queue) -> None:
        if queue.name == BATCH:
            # A priority once lowered cannot be raised, so batch jobs get a thread of their own. No signal reaches it.
            self.death_penalty_class = TimerDeathPenalty
            self._batch_thread.submit(super().execute_job, job, queue).result()
        else:
            self.death_penalty_class = UnixSignalDeathPenalty
            super().execute_job(job, queue)

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        """Redis going away during RQ's own bookkeeping is no failure of the job, and no reason to log an error."""
        if not isinstance(exc_info[1], RedisError):
            super().handle_exception(job, *exc_info)

    def _run_next_job(self) -> None:
        try:
            found = Queue.dequeue_any(self.queues, 1, connection=self.connection, serializer=self.serializer)
        except DequeueTimeout:
            return
        if found:
            self.execute_job(*found)

    def _report_alive(self) -> None:
        with self.connection.pipeline() as pipeline:
            self.heartbeat(pipeline=pipeline)
            pipeline.execute()
        if self.queue_names() == [LIVE]:
            self._store.beat(on_this_host(LIVE))
        if self.should_run_maintenance_tasks:
            # Clears away what killed workers have left.
            self.run_maintenance_tasks()  # type: ignore[no-untyped-call]


def _lower_thread_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would lower the whole process
        os.nice(_BATCH_NICENESS)


def main() -> None:
    stop = stop_on_signals()
    url = os.environ["REDIS_URL"]
    setup_logging("worker", redis_passwords(url), os.environ.get("IGROTEKA_LOG_LEVEL") or "info")
    import_module("workers.jobs")  # now, so that the first move does not wait for it
    PoolWorker(Store.connect(url), sys.argv[1:]).serve(stop)


if __name__ == "__main__":
    main()
