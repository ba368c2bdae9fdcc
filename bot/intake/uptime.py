"""Tells the workers up to when every tap has been applied, so that they know which clocks have truly run out."""

import asyncio
import math
from contextlib import suppress

from redis import RedisError

from engine.features import features
from engine.store import LIVE, Store, Transaction
from engine.uptime import POLL_SECONDS, SHORT_POLL_SECONDS

_WRITE_EVERY_SECONDS = 0.25
_TO_DISK_EVERY_SECONDS = 10  # after a restart of Redis, a gap can seem this much longer than it was


class UptimeKeeper:
    """Writes the uptime down. A new keeper starts it anew, so a bot's start counts as a gap."""

    def __init__(self, store: Store) -> None:
        self._store, self.clock = store, store.clock
        self._written: float | None = None
        self._on_disk_at = 0.0

    async def caught_up_to(self, moment: float) -> None:
        if self._written is None or abs(moment - self._written) >= _WRITE_EVERY_SECONDS:
            # If this cannot be written, no clock runs out, which is as it should be.
            with suppress(RedisError):
                await asyncio.to_thread(self._write, moment)

    async def seconds_to_poll(self) -> int:
        """How long the next poll may last. It should end just after a clock does, to show that no tap beat it."""
        with suppress(RedisError):
            if (due := await asyncio.to_thread(self._store.earliest_due, LIVE)) is not None:
                return max(SHORT_POLL_SECONDS, min(POLL_SECONDS, math.ceil(due - self.clock.now())))
        return POLL_SECONDS

    def _write(self, moment: float) -> None:
        now, stored = self.clock.now(), self._store.uptime()
        moment = min(moment, now)  # it may have been read before the clock was set back
        unbroken = self._written is not None and stored.is_fresh(now)
        to_disk = self.clock.monotonic() - self._on_disk_at >= _TO_DISK_EVERY_SECONDS
        if not (unbroken and self._store.carry_uptime_on(stored._replace(last=max(moment, stored.last)), to_disk)):
            self._store.set_uptime(anew := self._store.uptime().after_gap(now, moment))
            if anew.outage_ended == now:
                self._store.transact(_tell_of_outage)
        self._written = moment
        if to_disk:
            self._on_disk_at = self.clock.monotonic()


def _tell_of_outage(tx: Transaction) -> None:
    for feature in features():
        feature.outage_ended(tx)
