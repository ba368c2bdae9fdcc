"""Telegram's limits on sends and edits. A call counts from its end, as the server may have seen it that late."""

import asyncio
from collections import deque
from collections.abc import Callable

WINDOW_SECONDS = 60.5
_BURST, _BURST_SECONDS = 3, 3.0  # about one a second, in short bursts
_RESERVE = 0.25  # the last part of a minute's budget is spread out, so that a chat slows down rather than stalls
_COSMETIC_SHARE = 0.6
_GLOBAL_WINDOW_SECONDS = 1.02
_LONGEST_CALL_SECONDS = 0.5  # a call that hangs has long since reached the server, and must not hold up the rest


class ChatBudget:
    """One chat's sends and edits a minute. With 0 there is no limit."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._spent: deque[float] = deque(maxlen=per_minute)
        self.paused_until = 0.0

    def ready_at(self, now: float, cosmetic: bool = False) -> float:
        spent = self._spent
        while spent and spent[0] <= now - WINDOW_SECONDS:
            spent.popleft()
        ready = self.paused_until
        if not spent:
            return ready
        if len(spent) >= _BURST:
            ready = max(ready, spent[-_BURST] + _BURST_SECONDS)
        left = self._per_minute - len(spent)
        if left <= self._per_minute * _RESERVE:
            ready = max(ready, spent[-1] + (spent[0] + WINDOW_SECONDS - spent[-1]) / (left + 1))
        share = max(1, int(self._per_minute * _COSMETIC_SHARE))
        if cosmetic and len(spent) >= share:
            ready = max(ready, spent[-share] + WINDOW_SECONDS)
        return ready

    def spend(self, now: float) -> None:
        self._spent.append(now)

    def pause(self, until: float) -> None:
        self.paused_until = max(self.paused_until, until)

    def is_fresh(self, now: float) -> bool:
        """Nothing would be lost by forgetting this budget."""
        return self.ready_at(now) <= now and not self._spent


class GlobalBudget:
    """All chats' sends and edits a second. Chats wait in one line, each with one call at a time."""

    def __init__(self, per_second: int) -> None:
        self._slots = asyncio.Semaphore(per_second) if per_second else None

    @property
    def crowded(self) -> bool:
        return self._slots is not None and self._slots.locked()

    async def wait(self) -> None:
        """Takes a slot, which `spend` or `refund` must give back."""
        if self._slots is not None:
            await self._slots.acquire()

    def refund(self) -> None:
        if self._slots is not None:
            self._slots.release()

    def spend(self) -> Callable[[], None]:
        """Call this as the call starts, and what it returns as the call ends."""
        if self._slots is None:
            return lambda: None
        loop = asyncio.get_running_loop()
        overdue = loop.time() + _LONGEST_CALL_SECONDS
        at_latest = loop.call_later(_LONGEST_CALL_SECONDS + _GLOBAL_WINDOW_SECONDS, self.refund)

        def ended() -> None:
            if loop.time() < overdue:
                at_latest.cancel()
                loop.call_later(_GLOBAL_WINDOW_SECONDS, self.refund)

        return ended
