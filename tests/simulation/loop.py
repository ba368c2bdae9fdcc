"""An event loop whose time jumps to whatever is due next, and the clocks that follow it."""

import asyncio
import math
from contextvars import ContextVar
from datetime import UTC, datetime
from itertools import count

from engine.clock import Clock

EPOCH = datetime(2027, 1, 4, 18, 0, 0, 250_000, tzinfo=UTC).timestamp()  # a Monday
_TICK = 1e-6  # every turn of the loop takes a moment, so that nothing can wait for ever for a rounding error
_WORTH_SKIPPING = 4
_LEAD = 2.5  # a skip ends this long before the next event, so that real polls come just before it

current_process = ContextVar("current_process", default=None)


class Process:
    """The tasks of one program, which can be frozen, or killed with no chance to clean up."""

    def __init__(self):
        self.tasks, self.alive = {}, True
        self.running = asyncio.Event()
        self.running.set()

    def start(self, work):
        async def inside():
            current_process.set(self)
            await work()

        self.adopt(asyncio.create_task(inside()))

    def adopt(self, task):
        self.tasks[task] = None
        task.add_done_callback(self.tasks.pop)

    async def turn(self):
        """Stands before all that a program does to the world."""
        await self.running.wait()
        if not self.alive:
            raise asyncio.CancelledError

    async def kill(self):
        self.alive = False
        self.running.set()
        while self.tasks:
            for task in list(self.tasks):
                task.cancel()
            await asyncio.sleep(0)


class _Task(asyncio.Task):
    """asyncio keeps tasks in sets, where they would otherwise be ordered by their addresses in memory."""

    def __init__(self, loop, coro, **options):
        self._number = next(loop.task_numbers)
        super().__init__(coro, loop=loop, **options)

    def __hash__(self):
        return self._number


class VirtualLoop(asyncio.BaseEventLoop):
    """No sockets and no threads, so the order of everything follows from the seed."""

    def __init__(self):
        super().__init__()
        self._now, self._selector, self._idlers = 0.0, self, []
        self.task_numbers = count()
        self.set_task_factory(_Task)
        self.latency = lambda: 0  # of a call to Redis or Telegram
        self.may_skip, self.skipped = lambda: False, lambda: None

    def time(self):
        return self._now

    def idle(self, seconds):
        """A wait that only leads to another like it, as an empty poll does. A long run of them can be skipped."""
        self._idlers.append((self._now + seconds, woken := self.create_future()))
        return woken

    def select(self, timeout):
        self._now += _TICK
        if timeout == 0:
            return ()
        busy_at = math.inf if timeout is None else self._now + timeout
        self._idlers = [idler for idler in self._idlers if not idler[1].done()]
        if self._idlers and _WORTH_SKIPPING < busy_at - self._now < math.inf and self.may_skip():
            self._now = busy_at - _LEAD
            self.skipped()
        self._now = max(self._now, min([busy_at, *(at for at, _ in self._idlers)]))
        assert self._now < math.inf, "Everything waits, and nothing is due"
        for at, woken in self._idlers:
            if at <= self._now:
                woken.set_result(None)
        return ()

    def create_task(self, coro, **options):
        task = super().create_task(coro, **options)
        if process := current_process.get():
            process.adopt(task)
        return task

    async def run_in_executor(self, executor, work, *arguments):
        await self.travel()
        result = work(*arguments)
        await self.travel()
        return result

    async def travel(self):
        await asyncio.sleep(self.latency())
        if process := current_process.get():
            await process.turn()

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


class SimulatedClock(Clock):
    def __init__(self, loop):
        self._loop, self.error = loop, 0.0

    def now(self):
        return EPOCH + self._loop.time() + self.error

    def monotonic(self):
        return self._loop.time()


class MachineClock(Clock):
    def __init__(self, true_clock):
        self._true, self.error, self.monotonic = true_clock, 0.0, true_clock.monotonic

    def now(self):
        return self._true.now() + self.error
