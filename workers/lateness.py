"""Telling work that is late from a backlog that is draining."""

import json
import math

from engine.store.effects import BATCH, LIVE, QUEUES, SLOW, SOON
from engine.store.health import report
from engine.store.redis_store import Store
from workers.health import BEAT_EVERY_SECONDS
from workers.queues import queue_lag, standstill

# Nobody waits for a backlog. It is late when it does not move, or has still not been caught up with after an hour.
_LONGEST_LAG_SECONDS = {LIVE: 15, SOON: 15, SLOW: 3600, BATCH: math.inf}
_LONGEST_STANDSTILL_SECONDS = 120


class Lateness:
    """Only time that this sweep has seen pass counts, so that neither an outage nor a step of the clock does."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._behind_since: dict[str, float] = {}

    def check(self) -> None:
        """Shares what it finds, for `igroteka health` and the owners."""
        if late := [f"{queue}: {waited:.0f} s" for queue in QUEUES if (waited := self._late_by(queue))]:
            finding = json.dumps(["work-late", ", ".join(late)])
            report(self._store.redis, [finding], self._store.clock.now(), 3 * BEAT_EVERY_SECONDS)

    def _late_by(self, queue: str) -> float:
        store = self._store
        if not (lag := queue_lag(store, queue, store.clock.now())):
            self._behind_since.pop(queue, None)
            return 0
        seen_for = store.clock.monotonic() - self._behind_since.setdefault(queue, store.clock.monotonic())
        waited, stood = min(lag, seen_for), min(standstill(store, queue), seen_for)
        return waited if waited > _LONGEST_LAG_SECONDS[queue] or stood > _LONGEST_STANDSTILL_SECONDS else 0
