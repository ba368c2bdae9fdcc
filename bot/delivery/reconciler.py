"""Keeps every screen current: hears what has gone stale, and gives each chat a lane of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial

from aiogram import Bot
from redis import RedisError

from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.backlog import Backlog
from bot.delivery.budget import GlobalBudget
from bot.delivery.lane import Lane
from bot.screens.parts import BotAddress
from engine.store import ScreenId
from engine.store.priority import is_background
from engine.store.stale_feed import stale_page

_LOOK_EVERY_SECONDS = 5
_LOOKED_AT_PER_SECOND = 1000  # on average, so a long backlog is looked through less often
_MOST_AT_ONCE = 300  # more screens than this are a backlog, whatever has made them stale
_RECONNECT_SECONDS = 0.5

Feed = Callable[[], AsyncIterator[dict[ScreenId, int]]]  # subscribes to the marks that commits make


class Reconciler:
    def __init__(
        self, bot: Bot, address: Callable[[], BotAddress], store: AsyncStore, feed: Feed, tuning: Tuning
    ) -> None:
        self._store, self._feed, self._tuning, self._now = store, feed, tuning, store.sync.clock.monotonic
        overall = GlobalBudget(tuning.global_budget)
        self._new_lane = partial(Lane, bot, address, store, overall)
        self._backlog = Backlog(overall, tuning.global_budget, self._now)
        self._lanes: dict[int, Lane] = {}
        self._running: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Listens for stale marks until it is cancelled. Lanes then go on until `stop`."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._backlog.run(self._add))
            while True:
                try:
                    await self._listen()
                except* (RedisError, OSError):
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
        next_look, looking = 0.0, None
        async with asyncio.TaskGroup() as tasks:
            async for marks in self._feed():
                self._sort(marks)
                if self._now() >= next_look and (looking is None or looking.done()):
                    looking = tasks.create_task(self._look_at_all())
                    next_look = self._now() + max(_LOOK_EVERY_SECONDS, len(self._backlog) / _LOOKED_AT_PER_SECOND)

    def _sort(self, marks: dict[ScreenId, int]) -> None:
        too_many = sum(not is_background(weight) for weight in marks.values()) > _MOST_AT_ONCE
        for screen, weight in marks.items():
            if too_many or is_background(weight):
                self._backlog.add(screen.name, weight)
            else:
                self._backlog.discard(screen.name)
                self._add(screen, weight)

    async def _look_at_all(self) -> None:
        """Picks up the marks that were made while we were not listening, and forgets idle chats."""
        missed, cursor = {}, None
        while cursor != 0:
            cursor, page = await self._store.run(stale_page, self._store.sync, cursor or 0)
            for name, weight in page.items():
                known = self._backlog.weight(name)
                if not is_background(weight) and is_background(known):
                    missed[name] = weight
                elif not known and not self._is_in_a_lane(ScreenId.named(name)):
                    self._backlog.add(name, weight)
        found = ((ScreenId.named(name), weight) for name, weight in missed.items())
        self._sort({screen: weight for screen, weight in found if not self._is_in_a_lane(screen)})
        now = self._now()
        for chat_id, lane in list(self._lanes.items()):
            if chat_id not in self._running and lane.budget.is_fresh(now):
                del self._lanes[chat_id]

    def _is_in_a_lane(self, screen: ScreenId) -> bool:
        lane = self._lanes.get(screen.chat_id)
        return lane is not None and (screen in lane.waiting or screen == lane.in_hand)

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
