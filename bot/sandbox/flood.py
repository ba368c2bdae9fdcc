"""Flood control: one budget for sends and edits."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from bot.sandbox.errors import too_many_requests


@dataclass(frozen=True)
class Flood:
    """The flood limits, by default Telegram's. The group's and the overall limit use sliding windows."""

    group_messages: int = 20
    group_seconds: float = 60
    chat_per_second: float = 1
    chat_burst: int = 5
    overall_per_second: int = 30


class FloodControl:
    def __init__(self, limits: Flood) -> None:
        self._limits = limits
        self._overall: deque[float] = deque(maxlen=limits.overall_per_second)
        self._groups: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=limits.group_messages))
        self._bucket_full_at: dict[int, float] = {}

    def spend(self, chat_id: int, now: float) -> None:
        """Counts one send or edit, or refuses it with a 429, which costs nothing."""
        interval = 1 / self._limits.chat_per_second
        full_at = max(now, self._bucket_full_at.get(chat_id, now)) + interval
        windows = [(self._overall, 1.0)]
        if chat_id < 0:
            windows.append((self._groups[chat_id], self._limits.group_seconds))
        waits = [times[0] + seconds - now for times, seconds in windows if len(times) == times.maxlen]
        wait = round(max([full_at - now - self._limits.chat_burst * interval, *waits]), 6)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._bucket_full_at[chat_id] = full_at
        for times, _ in windows:
            times.append(now)
