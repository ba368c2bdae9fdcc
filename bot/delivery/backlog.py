"""Stale screens that nobody is waiting for. They go to their chats at a pace that leaves room for live play."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable

from bot.delivery.budget import GlobalBudget
from engine.store import ScreenId
from engine.store.priority import URGENT_BACKGROUND_WEIGHT

_SHARE_OF_BUDGET = 0.5
_LEAST_PAUSE_SECONDS = 0.02  # with the budget lifted, drawing still takes the interpreter from every move
_LONGEST_PAUSE_SECONDS = 1  # however busy the bot is


class Backlog:
    def __init__(self, overall: GlobalBudget, per_second: int, now: Callable[[], float]) -> None:
        self._overall, self._now = overall, now
        self._pause = max(1 / (per_second * _SHARE_OF_BUDGET) if per_second else 0, _LEAST_PAUSE_SECONDS)
        # By name, as the garbage collector would stall a tap to walk so many tuples.
        self._urgent: OrderedDict[str, int] = OrderedDict()
        self._cosmetic: OrderedDict[str, int] = OrderedDict()
        self._has_some = asyncio.Event()

    def __len__(self) -> int:
        return len(self._urgent) + len(self._cosmetic)

    def weight(self, name: str) -> int:
        """The greatest weight that a screen was added with, or 0 if it is not here."""
        return self._urgent.get(name) or self._cosmetic.get(name, 0)

    def add(self, name: str, weight: int) -> None:
        if (weight := max(weight, self.weight(name))) >= URGENT_BACKGROUND_WEIGHT:
            self._cosmetic.pop(name, None)
            self._urgent[name] = weight
        else:
            self._cosmetic[name] = weight
        self._has_some.set()

    def discard(self, name: str) -> None:
        self._urgent.pop(name, None)
        self._cosmetic.pop(name, None)

    async def run(self, deliver: Callable[[ScreenId, int], None]) -> None:
        """Hands screens to their lanes until it is cancelled."""
        last = self._now()
        while True:
            while not self:
                self._has_some.clear()
                await self._has_some.wait()
            if self._overall.has_room_to_spare() or self._now() >= last + _LONGEST_PAUSE_SECONDS:
                name, weight = (self._urgent or self._cosmetic).popitem(last=False)
                deliver(ScreenId.named(name), min(weight, URGENT_BACKGROUND_WEIGHT))
                last = self._now()
            await asyncio.sleep(self._pause)
