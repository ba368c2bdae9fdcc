"""What the calls for updates run into."""

from collections import deque
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import TelegramMethod

from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.health.problems import Problem
from bot.session import cause_of
from engine.clock import Clock

_WATCHED = {"getMe", "getUpdates", "deleteWebhook", "setWebhook", "getWebhookInfo"}
# A standby's takeover can cost one clash. A rival causes one at each of its retries.
_CLASHES, _CLASH_SECONDS = 3, 60


class IntakeWatch(BaseRequestMiddleware):
    """Polls succeed in between those of a rival, so nothing else shows that half of the updates go astray."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._clashes: deque[float] = deque(maxlen=_CLASHES)
        self._failure = ""

    async def __call__(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        name = method.__api_method__
        if name not in _WATCHED:
            return await make_request(bot, method)
        try:
            result = await make_request(bot, method)
        except TELEGRAM_ERRORS as error:
            self._failure = cause_of(error)
            if isinstance(error, TelegramConflictError):
                self._clashes.append(self._now())
            raise
        if name == "setWebhook":  # we set it again only after somebody has changed it
            self._clashes.append(self._now())
        undelivered = getattr(result, "pending_update_count", 0) and getattr(result, "last_error_message", None)
        self._failure = f"Telegram cannot deliver to the webhook: {undelivered}" if undelivered else ""
        return result

    def problems(self) -> list[Problem]:
        if len(self._clashes) == _CLASHES and self._now() - self._clashes[0] < _CLASH_SECONDS:
            return [Problem("conflict")]
        return [Problem("telegram", self._failure)] if self._failure else []
