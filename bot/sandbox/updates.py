"""The queue of updates that the bot has not confirmed yet."""

import asyncio
import json
import math
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bot.sandbox.errors import ApiError, conflict
from bot.sandbox.faults import UPDATE_FAULTS, Faults
from bot.sandbox.model import Json, id_from_clock
from engine.clock import Clock

_DEFAULT_KINDS = ("message", "callback_query", "my_chat_member", "inline_query", "chosen_inline_result")
_RETENTION_SECONDS = 24 * 3600
_INLINE_RETENTION_SECONDS = {"inline_query": 30, "chosen_inline_result": 600}
_HOLD_BACK_SECONDS = 0.3
_SHORTEST_REPEAT_SECONDS = 3


@dataclass
class Update:
    id: int
    body: str
    # A webhook gets the updates of one lane one at a time.
    lane: str
    expires: float
    repeat: bool = False


class ShortPolls:
    """Telegram makes a short poll last 3 s if the one before had the same offset and began less than 3 s ago."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._last = clock, (0, -math.inf)

    def stretch(self, offset: int, seconds: float) -> float:
        now = self._clock.monotonic()
        repeated = offset == self._last[0] and now < self._last[1] + _SHORTEST_REPEAT_SECONDS
        self._last = offset, now
        return max(seconds, _SHORTEST_REPEAT_SECONDS) if repeated else seconds


class Updates:
    def __init__(self, faults: Faults, clock: Clock) -> None:
        self.clock = clock
        self.callback_retention = 150.0
        self.short_polls: ShortPolls | None = ShortPolls(clock)  # without it, a poll lasts as long as it asks to
        self.allowed: list[str] = []
        self.pending: OrderedDict[int, Update] = OrderedDict()
        self.next_id = id_from_clock(clock.now())
        self.on_update: Callable[[Update], None] | None = None
        self._faults = faults
        self._restart_at: int | None = None
        self._held: list[tuple[str, Json, str]] = []
        self._repeats: list[Update] = []
        self._poll: asyncio.Future[ApiError | None] | None = None
        self._last_poll = (0, -1.0)

    def push(self, kind: str, payload: Json, lane: str) -> None:
        if kind not in (self.allowed or _DEFAULT_KINDS):
            return
        fault = self._faults.draw(UPDATE_FAULTS, kind)
        if fault == "reorder":
            self._held.append((kind, payload, lane))
            asyncio.get_running_loop().call_later(_HOLD_BACK_SECONDS, self._release_held)
            return
        if fault == "undecodable":
            self._append(kind, {"id": [], "date": "never"}, lane)
        if fault == "id_restart":
            self.restart_ids(self._faults.random.randrange(1, 2**31))
        self._append(kind, payload, lane, repeat=fault == "repeat")
        self._release_held()

    def restart_ids(self, first: int) -> None:
        """Renumbers updates from `first`. As on Telegram, this waits until every earlier update is confirmed."""
        self._restart_at = first

    def drop_pending(self) -> None:
        self.pending.clear()
        self._repeats.clear()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Update]:
        self.end_poll(
            conflict("terminated by other getUpdates request; make sure that only one bot instance is running")
        )
        now = self.clock.monotonic()
        if offset == self._last_poll[0] and now < self._last_poll[1] + 0.5:
            limit = 1
        self._last_poll = (offset, now)
        if self.short_polls:
            seconds = self.short_polls.stretch(offset, seconds)
        self._confirm(offset)
        if (batch := self._batch(limit)) or seconds <= 0:
            return batch
        self._poll = woken = asyncio.get_running_loop().create_future()
        with suppress(TimeoutError):
            if error := await asyncio.wait_for(woken, seconds):
                raise error
        return self._batch(limit)

    def _append(self, kind: str, payload: Json, lane: str, repeat: bool = False) -> None:
        if self._restart_at is not None and not self.pending:
            self.next_id, self._restart_at = self._restart_at, None
        body = json.dumps({"update_id": self.next_id, kind: payload})
        retention = self.callback_retention if kind == "callback_query" else _RETENTION_SECONDS
        retention = _INLINE_RETENTION_SECONDS.get(kind, retention)
        self.pending[self.next_id] = update = Update(self.next_id, body, lane, self.clock.now() + retention, repeat)
        self.next_id += 1
        if self.on_update:
            self.on_update(update)
        self.end_poll()

    def _release_held(self) -> None:
        while self._held:
            self._append(*self._held.pop())

    def _confirm(self, offset: int) -> None:
        while offset < 0 and len(self.pending) > -offset:
            self.pending.popitem(last=False)
        # An offset far ahead of the queue belongs to an earlier numbering, and confirms nothing.
        while self.pending and next(iter(self.pending)) < offset <= self.next_id + 10:
            _, update = self.pending.popitem(last=False)
            if update.repeat:
                self._repeats.append(update)

    def _batch(self, limit: int) -> list[Update]:
        repeats, self._repeats = self._repeats[:limit], self._repeats[limit:]
        now = self.clock.now()
        while True:
            batch = list(islice(self.pending.values(), limit - len(repeats)))
            expired = [update for update in batch if update.expires <= now]
            if not expired:
                return repeats + batch
            for update in expired:
                del self.pending[update.id]
