"""The store as a running bot or worker holds it: on the service's own time, by which keys also expire.

The active bot leads: it checks its clock against Telegram's and writes the time down. Every other process follows that
record. So a machine whose clock leaps ahead expires nothing, and starts or reveals nothing early.
"""

import math
import threading
from contextlib import suppress
from typing import cast

from redis import Redis, RedisError

from engine.clock import SYSTEM_CLOCK, Clock, SteadyClock
from engine.store import keys, scripts
from engine.store.redis_store import Store

LOOK_SECONDS = 1
_CARRY_ON_SECONDS = 5  # after this long a follower writes the record, for those who start while no bot runs
_RECORD_SECONDS = 15
# A process that starts takes at most this long to have passed since the last record, until the bot confirms more.
# It is long enough to count as a gap in the uptime.
_UNPROVEN_SECONDS = 10
_EXPIRED_AT_ONCE = 1000


class ServiceStore(Store):
    clock: SteadyClock

    def __init__(self, redis: Redis, machine: Clock = SYSTEM_CLOCK) -> None:
        super().__init__(redis, SteadyClock(machine))
        self.leads = False
        self.is_proven = False  # whether Telegram has told the leader its time
        self._record: bytes | None = None
        self._looked_at = self._changed_at = -math.inf
        self._looking = threading.Lock()

    def now(self) -> float:
        if self.clock.monotonic() - self._looked_at >= LOOK_SECONDS:
            with suppress(RedisError):  # whatever the caller does next fails too
                self.keep_time()
        return self.clock.now()

    def keep_time(self) -> None:
        """Writes the time down or follows it, and deletes what has expired by a time that is proven."""
        with self._looking:
            if not self.leads:
                self._follow()
            due = self.clock.now() * 1000, _EXPIRED_AT_ONCE
            while self.leads and self.is_proven and self.run_script(scripts.EXPIRE, [keys.EXPIRING], *due):
                pass
            self._looked_at = self.clock.monotonic()
            # Last, as a Redis that is full refuses it.
            if self.leads:
                self._write()
            elif self._record is None or self._looked_at - self._changed_at >= _CARRY_ON_SECONDS:
                self._write(self._record or b"")

    def _follow(self) -> None:
        clock, record = self.clock, cast(bytes | None, self.redis.get(keys.TIME))
        if record is not None and record != self._record:
            at, on_machine = map(float, record.split())
            self._adopt(at, age=clock.machine.now() - on_machine)
            self._changed_at = clock.monotonic()
        elif not clock.is_set:
            last = self.stored_uptime().last or clock.now()
            self._adopt(last, age=clock.now() - last)
        self._record = record

    def _adopt(self, at: float, age: float) -> None:
        """Sets the clock from a record of the time `at`. Its `age` is by the machines' clocks, and so is capped."""
        clock = self.clock
        oldest = clock.monotonic() - self._looked_at + LOOK_SECONDS if clock.is_set else _UNPROVEN_SECONDS
        own_age = clock.now() - at
        if not (clock.is_set and 0 <= own_age <= oldest and abs(age - own_age) > LOOK_SECONDS):
            clock.set(at + min(max(age, 0), oldest))

    def _write(self, *only_over: bytes) -> None:
        record = f"{self.clock.now()} {self.clock.machine.now()}".encode()
        if self.run_script(scripts.WRITE_TIME, [keys.TIME], record, _RECORD_SECONDS, *only_over):
            self._record, self._changed_at = record, self.clock.monotonic()


def store_for_command(redis: Redis) -> Store:
    """Returns a store that goes by the service's time, if that is running, and never writes the time down."""
    clock = SteadyClock()
    with suppress(RedisError):  # the command's own calls will say why
        if record := cast(bytes | None, redis.get(keys.TIME)):
            at, on_machine = map(float, record.split())
            clock.set(clock.now() + at - on_machine)
    return Store(redis, clock)
