"""The real sweep, RQ's real queues and the real jobs, run one at a time whenever something is due."""

import asyncio
import contextvars
from contextlib import suppress

from redis import RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from bot.timekeeper import CHECK_SECONDS
from engine.store.effects import QUEUES
from engine.store.service import LOOK_SECONDS
from workers.jobs import perform_all
from workers.sweep import POLL_SECONDS, Sweep

_RETRY_SECONDS = 0.5


class Workers:
    def __init__(self, new_store):
        self._new_store, self._loop = new_store, asyncio.get_running_loop()
        self._store = store = new_store()
        self._queues = [Queue(name, connection=store.redis, serializer=JSONSerializer) for name in QUEUES]
        self._sweep = self._timer = None
        self._busy = False
        self.loses_job = lambda: False

    @property
    def running(self):
        return self._sweep is not None

    def start(self):
        if not self.running:
            self._store = self._new_store()
            self._sweep = Sweep(self._store)
            self.look_at_the_time()
        self.wake()

    def look_at_the_time(self):
        """Every second, as real workers always do, until the bot has written it down afresh."""
        for seconds in range(LOOK_SECONDS, CHECK_SECONDS + 2 * LOOK_SECONDS, LOOK_SECONDS):
            self._loop.call_later(seconds, self.wake, context=contextvars.Context())

    def kill(self):
        self._sweep = None

    def hear(self, commands):
        if due := [float(command[2]) for command in commands if command[0] == "ZADD" and ":due:" in command[1]]:
            self.wake(min(due) - self._store.clock.now())

    def wake(self, seconds=0):
        at = self._loop.time() + max(seconds, 0) + POLL_SECONDS / 2
        if self._timer is None or at < self._timer.when():
            if self._timer:
                self._timer.cancel()
            # The workers belong to no process of the bot's, though one may have woken them.
            self._timer = self._loop.call_at(at, self._on_timer, context=contextvars.Context())

    def work(self):
        """Does all that is due now."""
        if self._busy or not self.running:
            return
        self._busy = True
        try:
            self._sweep.run_once()
            while found := Queue.dequeue_any(self._queues, None, self._store.redis, None, JSONSerializer):
                arguments = found[0].args
                self._store.redis.delete(found[0].key)
                if not self.loses_job():
                    with suppress(RedisError):
                        perform_all(self._store, *arguments)
        finally:
            self._busy = False

    def _on_timer(self):
        self._timer = None
        if not self.running:
            return
        try:
            self.work()
            due = [at for queue in QUEUES if (at := self._store.earliest_due(queue)) is not None]
        except RedisError:
            self.wake(_RETRY_SECONDS)
        else:
            if due:
                self.wake(min(due) - self._store.clock.now())
