"""Keeps every screen current: hears what has gone stale, and gives each chat a lane of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial

from aiogram import Bot
from redis import RedisError

from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.budget import GlobalBudget
from bot.delivery.lane import Lane
from engine.store.effects import ScreenId

_LOOK_EVERY_SECONDS = 5
_RECONNECT_SECONDS = 0.5

Feed = Callable[[], AsyncIterator[dict[ScreenId, int]]]  # subscribes to the marks that commits make


class Reconciler:
    def __init__(self, bot: Bot, bot_name: Callable[[], str], store: AsyncStore, feed: Feed, tuning: Tuning) -> None:
        self._store, self._feed, self._tuning, self._now = store, feed, tuning, store.sync.clock.monotonic
        self._new_lane = partial(Lane, bot, bot_name, store, GlobalBudget(tuning.global_budget))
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
        async for marks in self._feed():
            for screen, weight in marks.items():
                self._add(screen, weight)
            if self._now() >= next_look:
                await self._look_at_all()
                next_look = self._now() + _LOOK_EVERY_SECONDS

    async def _look_at_all(self) -> None:
        """Picks up the marks that were made while we were not listening, and forgets idle chats."""
        for screen, weight in (await self._store.transact(lambda _: self._store.sync.stale_screens())).items():
            lane = self._lanes.get(screen.chat_id)
            if lane is None or (screen not in lane.waiting and screen != lane.in_hand):
                self._add(screen, weight)
        now = self._now()
        for chat_id, lane in list(self._lanes.items()):
            if chat_id not in self._running and lane.budget.is_fresh(now):
                del self._lanes[chat_id]

    def _add(self, screen: ScreenId, weight: int) -> None:
        chat_id = screen.chat_id
        if chat_id not in self._lanes:
            per_minute = self._tuning.dm_budget if chat_id > 0 else self._tuning.chat_budget
            self._lanes[chat_id] = self._new_lane(per_minute)
        self._lanes[chat_id].add(screen, weight)
        if chat_id not in self._running:
            self._running[chat_id] = asyncio.create_task(self._drain(chat_id))

    async def _drain(self, chat_id: int) -> None:
        try:
            await self._lanes[chat_id].run()
        finally:
            del self._running[chat_id]
