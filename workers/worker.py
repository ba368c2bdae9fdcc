"""One RQ worker of the pool."""

import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import DequeueTimeout
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty, UnixSignalDeathPenalty

from engine.opponents import thinking
from engine.store import Store
from engine.store.connecting import connect
from engine.store.effects import BATCH, LIVE, SLOW, SOON
from workers import jobs
from workers.health import BEAT_EVERY_SECONDS, on_this_host
from workers.logs import redis_passwords, setup_logging
from workers.supervisor import stop_on_signals

log = logging.getLogger(__name__)

LIVE_QUEUES = LIVE, SOON

_RETRY_SECONDS = 0.5
_BATCH_NICENESS = 10
# RQ's own heartbeat and clean-up are written to disk, so they are rare. Health is judged by our heartbeats.
_RQ_BEAT_SECONDS = 60
_MAINTENANCE_SECONDS = 600


class PoolWorker(SimpleWorker):
    """RQ's SimpleWorker in a loop of our own. RQ's loop quits, or backs off for a minute, when Redis is away."""

    def __init__(self, store: Store, queue_names: Sequence[str]) -> None:
        super().__init__(
            queue_names,
            connection=store.redis,
            serializer=JSONSerializer,
            default_result_ttl=0,
            worker_ttl=_RQ_BEAT_SECONDS,  # RQ adds a minute
            maintenance_interval=_MAINTENANCE_SECONDS,
            prepare_for_work=False,  # it would need Redis to be up already
        )
        self.hostname, self.pid = socket.gethostname(), os.getpid()
        self._store, self._next_rq_beat, self._slow_first_until = store, 0.0, 0.0
        self._batch_thread = ThreadPoolExecutor(1, "batch", initializer=_lower_thread_priority)

    @property
    def connection_timeout(self) -> int:
        """RQ's timeout for Redis. No call blocks for over a second, so a longer silence means a dead connection."""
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
                self._store.now()  # an idle worker follows the time too
                self.run_next_job()
                away = False
            except RedisError as error:
                if not away:
                    log.warning("A worker is waiting for Redis", extra={"error": str(error)})
                registered, away = False, True
                time.sleep(_RETRY_SECONDS)
        with suppress(RedisError):
            self.register_death()  # type: ignore[no-untyped-call]

    def execute_job(self, job: Job, queue: Queue) -> None:
        if queue.name not in LIVE_QUEUES:
            # A priority once lowered cannot be raised, so these jobs get a thread of their own. No signal reaches it.
            self.death_penalty_class = TimerDeathPenalty
            self._batch_thread.submit(super().execute_job, job, queue).result()
        else:
            self.death_penalty_class = UnixSignalDeathPenalty
            super().execute_job(job, queue)

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        """Logs a job's failure, unless it is only that Redis went away during RQ's own bookkeeping."""
        if not isinstance(exc_info[1], RedisError):
            super().handle_exception(job, *exc_info)

    def run_next_job(self) -> None:
        """Waits a second for a job, and runs it. After a batch job, slow work goes first for as long as that took."""
        now = self._store.clock.monotonic
        last = BATCH if now() < self._slow_first_until else SLOW
        queues = sorted(self.queues, key=lambda queue: queue.name == last)
        try:
            found = Queue.dequeue_any(queues, 1, connection=self.connection, serializer=self.serializer)
        except DequeueTimeout:
            return
        if found:
            began = now()
            self.execute_job(*found)
            if found[1].name == BATCH:
                self._slow_first_until = now() + (now() - began)

    def _report_alive(self) -> None:
        if time.monotonic() >= self._next_rq_beat:
            with self.connection.pipeline() as pipeline:
                self.heartbeat(pipeline=pipeline)
                pipeline.execute()
            self._next_rq_beat = time.monotonic() + _RQ_BEAT_SECONDS
        if tuple(self.queue_names()) == LIVE_QUEUES:
            self._store.beat(on_this_host(LIVE))
        if self.should_run_maintenance_tasks:
            # Clears away what killed workers have left.
            self.run_maintenance_tasks()  # type: ignore[no-untyped-call]


def _lower_thread_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would lower the whole process
        os.nice(_BATCH_NICENESS)


def run_worker(redis_url: str, queue_names: Sequence[str], log_level: str, compiling: bool) -> None:
    stop = stop_on_signals()
    setup_logging("worker", redis_passwords(redis_url), log_level)
    thinking.still_compiling = compiling
    PoolWorker(jobs.store_on(connect(redis_url)), queue_names).serve(stop)
