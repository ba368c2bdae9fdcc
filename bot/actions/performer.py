"""Takes an action through the rate limit and into the store. Every transport calls this."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from bot.actions.applying import apply, likely_keys
from bot.actions.context import Action, Context, Request
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.locales import ENGLISH, texts
from bot.screens.parts import Answer
from engine.games import Refusal

_BURST_SECONDS = 20  # so much of the allowance may be used at once
_MOST_REMEMBERED = 10_000


class RateLimit:
    """A token bucket for each person. With a rate of 0 there is no limit."""

    def __init__(self, per_minute: int) -> None:
        self._cost = 60 / per_minute if per_minute else 0.0
        self._paid_until: dict[int, float] = {}
        self._warned: set[int] = set()

    def judge(self, person: int, now: float) -> Literal["allow", "warn", "ignore"]:
        """Counts one request. Someone over the limit is warned once, and then ignored until they are under it."""
        if not self._cost:
            return "allow"
        paid_until = max(now, self._paid_until.get(person, now))
        if paid_until - now >= _BURST_SECONDS:
            warned = person in self._warned
            self._warned.add(person)
            return "ignore" if warned else "warn"
        if len(self._paid_until) >= _MOST_REMEMBERED:
            self._paid_until = {other: until for other, until in self._paid_until.items() if until > now}
            self._warned &= self._paid_until.keys()
        self._paid_until[person] = paid_until + self._cost
        self._warned.discard(person)
        return "allow"


class Performer:
    def __init__(self, store: AsyncStore, tuning: Tuning, bot_name: Callable[[], str]) -> None:
        self._store, self._tuning, self._bot_name = store, tuning, bot_name
        self._limits = {"tap": RateLimit(tuning.taps_per_minute), "message": RateLimit(tuning.commands_per_minute)}

    async def perform(self, request: Request, action: Action, refusal: Refusal | None = None) -> Answer:
        """Applies an action and returns its answer. With `refusal` it only says why not.

        Raises `AdminUnknown` or `MemberUnknown` if the request lacks that fact. Add it, and call `resume`.
        """
        limit, person = self._limits.get(request.kind), request.sender.id if request.sender else request.chat_id
        verdict = limit.judge(person, self._store.sync.clock.monotonic()) if limit else "allow"
        if verdict == "ignore":
            return bare_refusal(request, "too-fast")
        return await self.resume(request, action, refusal or (Refusal("too-fast") if verdict == "warn" else None))

    async def resume(self, request: Request, action: Action, refusal: Refusal | None = None) -> Answer:
        """Like `perform`, for a request that has already been counted against the limit."""
        return await self._store.transact(
            lambda tx: apply(action, partial(Context, tx, request, self._tuning, self._bot_name()), refusal),
            likely_keys(request, action),
        )


def bare_refusal(request: Request, reason: str) -> Answer:
    """An answer that needs nothing from the store."""
    return Answer(texts((request.sender and request.sender.language) or ENGLISH)(f"refusal-{reason}"), refused=True)
