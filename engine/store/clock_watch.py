"""Noticing that the machine's clock has been set, which must cost nobody a turn and stall nothing."""

import logging

from engine.store.redis_store import Store
from engine.tables.contact import GAP_SECONDS

log = logging.getLogger(__name__)

_SMALLEST_STEP_SECONDS = 2


class ClockWatch:
    """The bot and every sweep each keep one, so that a step is seen as long as any of them runs."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._offset: float | None = None

    def check(self) -> bool:
        """Says whether the clock has stepped since the last check, and if so tells the store."""
        store = self._store
        now = store.clock.now()
        offset = now - store.clock.monotonic()
        if self._offset is None:
            # A step back while nothing ran shows as a record from the future.
            step = min(0, now + GAP_SECONDS - store.stored_contact().last)
        else:
            step = offset - self._offset
        if stepped := abs(step) > _SMALLEST_STEP_SECONDS:
            log.warning("The machine's clock has stepped", extra={"seconds": round(step)})
            store.set_contact(store.stored_contact().after_step(now))
            if step < 0:
                store.make_all_due(now)
        self._offset = offset
        return stepped
