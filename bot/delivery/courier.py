"""Keeps every screen current: hears what has gone stale, and gives each chat a lane of its own."""

import asyncio
import time

from redis import RedisError

from bot.config import Tuning
from bot.delivery.lane import Lane, Means
from engine.store.effects import ScreenId
from engine.store.stale_feed import stale_marks

_LOOK_EVERY_SECONDS = 5
_RECONNECT_SECONDS = 0.5


class Courier:
    def __init__(self, means: Means, redis_url: str, tuning: Tuning) -> None:
        self._means, self._redis_url, self._tuning = means, redis_url, tuning
        self._lanes: dict[int, Lane] = {}
        self._running: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Until it is cancelled. Lanes then go on until `stop`."""
        while True:
            try:
                await self._listen()
            except (RedisError, OSError):
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def stop(self, grace: float) -> None:
        """Lets calls in flight be recorded, or a restart would send them again. What waits is still marked in Redis."""
        for lane in self._lanes.values():
            lane.waiting.clear()
        busy = [task for chat_id, task in self._running.items() if self._lanes[chat_id].in_hand]
        if busy and grace:
            await asyncio.wait(busy, timeout=grace)
        for task in self._running.values():
            task.cancel()

    async def _listen(self) -> None:
        next_look = 0.0
        async for marks in stale_marks(self._redis_url):
            for screen, weight in marks.items():
                self._add(screen, weight)
            if time.monotonic() >= next_look:
                await self._look_at_all()
                next_look = time.monotonic() + _LOOK_EVERY_SECONDS

    async def _look_at_all(self) -> None:
        """Picks up the marks that were made while we were not listening, and forgets idle chats."""
        threads = self._means.threads
        for screen, weight in (await threads.run(threads.store.stale_screens)).items():
            lane = self._lanes.get(screen.chat_id)
            if lane is None or (screen not in lane.waiting and screen != lane.in_hand):
                self._add(screen, weight)
        now = time.monotonic()
        for chat_id, lane in list(self._lanes.items()):
            if chat_id not in self._running and lane.budget.is_fresh(now):
                del self._lanes[chat_id]

    def _add(self, screen: ScreenId, weight: int) -> None:
        chat_id = screen.chat_id
        if chat_id not in self._lanes:
            per_minute = self._tuning.dm_budget if chat_id > 0 else self._tuning.chat_budget
            self._lanes[chat_id] = Lane(self._means, per_minute)
        self._lanes[chat_id].add(screen, weight)
        if chat_id not in self._running:
            self._running[chat_id] = asyncio.create_task(self._drain(chat_id))

    async def _drain(self, chat_id: int) -> None:
        try:
            await self._lanes[chat_id].run()
        finally:
            del self._running[chat_id]
