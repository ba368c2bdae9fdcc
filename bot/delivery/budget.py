"""Telegram's limits on sends and edits. A call counts from its end, as the server may have seen it that late.

A group allows about 20 a minute, a private chat may be no better, and the bot gets about 30 a second in all.
Ephemeral messages could show a hand inside a group, but nobody has said whether they spend its budget.
"""

import asyncio
import math
from bisect import insort
from collections import deque
from collections.abc import Callable
from itertools import cycle

from bot.delivery.drawing import Line

WINDOW_SECONDS = 60.5
_BURST, _BURST_SECONDS = 3, 3.0  # about one a second, in short bursts
_RESERVE = 0.25  # the last part of a minute's budget is spread out, so that a chat slows down rather than stalls
_COSMETIC_SHARE = 0.6
_GLOBAL_WINDOW_SECONDS = 1.02
_LONGEST_DELAY_SECONDS = 0.5  # a call that hangs has long since reached the server, and must not hold up the rest
_MOMENT = 0.001  # the loop may run a timer this early
_ROUND_TRIPS_REMEMBERED = 1000  # enough to hold some that no burst of our own slowed down
_FIRST_CALLS = 60
_HEAVY_EVERY_SECONDS, _HEAVY_SHARE_OF_TIME = 0.5, 0.2
_LONGEST_REST_SECONDS = 10  # a drawing that took very long was waiting for Redis
# The order in which lines get slots. A line that has nobody passes its turn on.
_ROTA = (*[Line.TABLES, Line.TABLES, Line.EVENTS] * 3, Line.NOTICES, Line.HEAVY)

Turn = asyncio.Future[None]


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
        """Whether nothing would be lost by forgetting this budget."""
        return self.ready_at(now) <= now and not self._spent


class GlobalBudget:
    """All chats' sends and edits a second. A call takes a slot, which is free again a second after Telegram saw it."""

    def __init__(self, per_second: int) -> None:
        self._free, self._kept_free = per_second or math.inf, per_second / 3
        self._lines: dict[Line, list[tuple[float, Turn]]] = {line: [] for line in Line}
        self._rota = cycle(_ROTA)
        # The first calls open connections, and so say nothing of the distance: until they are over it counts as 0.
        padding = [math.inf] * (_ROUND_TRIPS_REMEMBERED - _FIRST_CALLS)
        self._round_trips = deque([0.0, *padding], _ROUND_TRIPS_REMEMBERED)
        self._heavy_line_open = True

    def is_held_up(self, line: Line) -> bool:
        return not self._free or (line is Line.HEAVY and not self._heavy_line_open)

    def has_room_to_spare(self) -> bool:
        """Whether the backlog may take a slot. It must leave some for a burst of live screens."""
        return self._free > self._kept_free

    def is_crowded(self, line: Line) -> bool:
        return bool(self._lines[line])

    def ask(self, line: Line, first_asked: float) -> Turn:
        """Queues for a slot. The future is done once it has one, which `spend` or `refund` must give back."""
        turn = asyncio.get_running_loop().create_future()
        insort(self._lines[line], (first_asked, turn), key=lambda each: each[0])
        self._hand_out()
        return turn

    def withdraw(self, line: Line, turn: Turn) -> None:
        if turn.done():
            self._heavy_line_open |= line is Line.HEAVY
            self.refund()
        else:
            self._lines[line] = [each for each in self._lines[line] if each[1] is not turn]

    def refund(self) -> None:
        self._free += 1
        self._hand_out()

    def spend(self) -> Callable[[], None]:
        """Call this as the call starts, and what it returns as the call ends.

        Only what a call takes beyond the quickest round trip can bring it nearer to the next, on Telegram's side.
        """
        if self._free == math.inf:
            return lambda: None
        loop = asyncio.get_running_loop()
        began = loop.time()
        at_latest = loop.call_at(began + _GLOBAL_WINDOW_SECONDS + _LONGEST_DELAY_SECONDS, self.refund)

        def ended() -> None:
            self._round_trips.append(loop.time() - began)
            free_at = loop.time() - min(self._round_trips) + _GLOBAL_WINDOW_SECONDS
            if max(free_at, loop.time()) < at_latest.when() - _MOMENT:
                at_latest.cancel()
                loop.call_at(free_at, self.refund)

        return ended

    def rest_from_heavy(self, drawing_seconds: float) -> None:
        """Closes the heavy line for a while after each turn, as drawing takes the processor from every move."""
        rest = max(_HEAVY_EVERY_SECONDS, drawing_seconds / _HEAVY_SHARE_OF_TIME) - drawing_seconds
        asyncio.get_running_loop().call_later(min(rest, _LONGEST_REST_SECONDS), self._open_heavy_line)

    def _open_heavy_line(self) -> None:
        self._heavy_line_open = True
        self._hand_out()

    def _hand_out(self) -> None:
        while any(turns and not self.is_held_up(line) for line, turns in self._lines.items()):
            if self._lines[line := next(self._rota)] and not self.is_held_up(line):
                self._free -= 1
                self._heavy_line_open &= line is not Line.HEAVY
                self._lines[line].pop(0)[1].set_result(None)
