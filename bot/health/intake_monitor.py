"""Problems that show in Telegram's replies to the calls for updates and to the questions about members."""

import math
from collections import deque
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.methods import GetMe, GetWebhookInfo, SetWebhook, TelegramMethod

from bot.delivery.methods import GetChatMember
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.health.problems import Problem
from bot.intake.access import ASK_AGAIN_SECONDS, hides_members
from bot.session import cause_of
from engine.clock import Clock

_WATCHED = {"getMe", "getUpdates", "deleteWebhook", "setWebhook", "getWebhookInfo"}
# A standby's takeover can cost one clash, and a copy that gives way four. A rival causes one at each of its retries.
_CLASHES, _CLASH_SECONDS = 5, 60
_HIDDEN_SECONDS = 1.5 * ASK_AGAIN_SECONDS
# Polling frees what is stuck within seconds, so a webhook is at fault only if it gets stuck again and again.
_STUCK_FOR_SECONDS, _UNSTUCK_SECONDS = 90, 600


class IntakeMonitor(BaseRequestMiddleware):
    """Notes those replies. Only this shows a rival that takes half the updates, as our polls succeed in between."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._clashes: deque[float] = deque(maxlen=_CLASHES)
        self._failure = ""
        self._webhook = ""  # as we have set it
        self._stuck_since, self._stuck_at, self._stuck_cause = -math.inf, -math.inf, ""
        self._hidden: dict[int, tuple[float, str]] = {}  # by group: when and how Telegram last refused to tell

    async def __call__(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        try:
            result = await make_request(bot, method)
        except TELEGRAM_ERRORS as error:
            self._note_failure(method, error)
            raise
        if method.__api_method__ in _WATCHED and not isinstance(method, GetMe):
            self._note_result(method, result)
        return result

    def problems(self) -> list[Problem]:
        now = self._now()
        hidden = [f"{group}: {why}" for group, (at, why) in self._hidden.copy().items() if now - at < _HIDDEN_SECONDS]
        found = [Problem("membership", "; ".join(hidden))] if hidden else []
        if now - self._stuck_at < _UNSTUCK_SECONDS and self._stuck_at - self._stuck_since > _STUCK_FOR_SECONDS:
            found.append(Problem("webhook", self._stuck_cause))
        if len(self._clashes) == _CLASHES and now - self._clashes[0] < _CLASH_SECONDS:
            return [Problem("conflict"), *found]
        return [Problem("telegram", self._failure), *found] if self._failure else found

    def _note_failure(self, method: TelegramMethod[Any], error: Exception) -> None:
        if isinstance(method, GetChatMember) and hides_members(error):
            self._hidden[method.chat_id] = self._now(), cause_of(error)
        elif method.__api_method__ in _WATCHED:
            is_refusal = isinstance(method, SetWebhook) and isinstance(error, TelegramBadRequest)
            self._failure = "Telegram does not take WEBHOOK_URL: " * is_refusal + cause_of(error)
            if isinstance(error, TelegramConflictError):
                self._clashes.append(self._now())

    def _note_result(self, method: TelegramMethod[Any], result: Any) -> None:
        self._failure = ""
        if not isinstance(method, GetWebhookInfo):
            self._webhook = method.url if isinstance(method, SetWebhook) else ""
        elif self._webhook not in ("", result.url):
            self._clashes.append(self._now())
        elif result.pending_update_count and result.last_error_message:
            if (now := self._now()) - self._stuck_at >= _UNSTUCK_SECONDS:
                self._stuck_since = now
            self._stuck_at, self._stuck_cause = now, result.last_error_message
