"""Every bot looks at the service's health, logs what changes, and shares what only it can see."""

import asyncio
import logging
import math
from collections import deque
from contextlib import suppress
from datetime import timedelta
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.methods import GetMe, GetWebhookInfo, SetChatMenuButton, SetWebhook, TelegramMethod
from redis import RedisError

from bot.config import BotConfig
from bot.delivery.methods import GetChatMember
from bot.delivery.telegram import TELEGRAM_ERRORS, is_about_an_address
from bot.health.disks import disk_problems
from bot.health.problems import Kind, Problem
from bot.health.status import Status, service_status
from bot.intake.access import ASK_AGAIN_SECONDS, hides_members
from bot.session import cause_of
from engine.clock import Clock
from engine.store.contents import holds_data
from engine.store.health import backup_status, report
from engine.store.service import ServiceStore

_WATCHED = {"getMe", "getUpdates", "deleteWebhook", "setWebhook", "getWebhookInfo"}
# A standby's takeover can cost one clash, and a copy that gives way four. A rival causes one at each of its retries.
_CLASHES, _CLASH_SECONDS = 5, 60
_HIDDEN_SECONDS = 1.5 * ASK_AGAIN_SECONDS
# Polling frees what is stuck within seconds, so a webhook is at fault only if it gets stuck again and again.
_STUCK_FOR_SECONDS, _UNSTUCK_SECONDS = 90, 600
log = logging.getLogger(__name__)

LOOK_SECONDS = 5
_LASTING_SECONDS = 20  # a restart or a failover is over by then
_USUAL_AT_START = ("workers", "telegram")
_WRONG_CLOCK_SECONDS = 60
_BACKUP_SLACK_SECONDS = 2 * 3600


class IntakeMonitor(BaseRequestMiddleware):
    """Notes those replies. Only this shows a rival that takes half the updates, as our polls succeed in between."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._clashes: deque[float] = deque(maxlen=_CLASHES)
        self._failure = ""
        self._webhook = ""  # as we have set it
        self._stuck_since, self._stuck_at, self._stuck_cause = -math.inf, -math.inf, ""
        self._app_refusal = ""
        self._hidden: dict[int, tuple[float, str]] = {}  # by group: when and how Telegram last refused to tell

    async def __call__(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        try:
            result = await make_request(bot, method)
        except TELEGRAM_ERRORS as error:
            self._note_failure(method, error)
            raise
        if self._app_refusal and _offers_app(method):
            self._app_refusal = ""
        if method.__api_method__ in _WATCHED and not isinstance(method, GetMe):
            self._note_result(method, result)
        return result

    def problems(self) -> list[Problem]:
        now = self._now()
        hidden = [f"{group}: {why}" for group, (at, why) in self._hidden.copy().items() if now - at < _HIDDEN_SECONDS]
        found = [Problem("membership", "; ".join(hidden))] if hidden else []
        if self._app_refusal:
            found.append(Problem("app-address", self._app_refusal))
        if now - self._stuck_at < _UNSTUCK_SECONDS and self._stuck_at - self._stuck_since > _STUCK_FOR_SECONDS:
            found.append(Problem("webhook", self._stuck_cause))
        if len(self._clashes) == _CLASHES and now - self._clashes[0] < _CLASH_SECONDS:
            return [Problem("conflict"), *found]
        return [Problem("telegram", self._failure), *found] if self._failure else found

    def _note_failure(self, method: TelegramMethod[Any], error: Exception) -> None:
        if isinstance(method, GetChatMember) and hides_members(error):
            self._hidden[method.chat_id] = self._now(), cause_of(error)
        elif is_about_an_address(error) and _offers_app(method):
            self._app_refusal = cause_of(error)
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


def _offers_app(method: TelegramMethod[Any]) -> bool:
    return isinstance(method, SetChatMenuButton) or '"web_app":' in str(getattr(method, "reply_markup", ""))


class HealthMonitor:
    def __init__(self, bot: Bot, store: ServiceStore, config: BotConfig) -> None:
        self._store, self._config, self._now = store, config, store.clock.monotonic
        self._intake = IntakeMonitor(store.clock)
        bot.session.middleware(self._intake)
        self._started = self._now()
        self._since: dict[Kind, float] = {}
        self._logged: set[Kind] = set()
        self.problems: list[Problem] = []

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                self._note((await asyncio.to_thread(self.status)).problems)
            except Exception:
                log.exception("The service's health could not be checked")

    def status(self) -> Status:
        """Shares this bot's own findings, and returns the service's status. It blocks, so call it from a thread."""
        store, seen = self._store, disk_problems(self._config.folders) + self._intake.problems()
        with suppress(RedisError):  # the status will say so
            seen += self._backup_problems() + self._clock_problems()
            if seen:
                report(store.redis, seen, store.clock.now())
        return service_status(store.begin(), seen)

    def lasting(self) -> list[Problem]:
        return [each for each in self.problems if self._now() - self._since[each.kind] >= _LASTING_SECONDS]

    def _backup_problems(self) -> list[Problem]:
        if not self._config.backups_kept:
            return []
        status = backup_status(self._store.redis)
        if status.failing:
            return [Problem("backup-failed", status.cause)]
        running = self._now() - self._started
        age = self._store.clock.now() - status.made_at if status.made_at else running
        late = min(running, age - self._config.backup_hours * 3600) > _BACKUP_SLACK_SECONDS
        return [Problem("backup-overdue")] if late and holds_data(self._store.redis) else []

    def _clock_problems(self) -> list[Problem]:
        """Finds a wrong clock on this machine. Only the active bot can, as it has heard Telegram's time."""
        error = self._store.clock.machine_error() if self._store.leads and self._store.is_proven else 0
        cause = f"it is {timedelta(seconds=round(abs(error)))} {'ahead' if error > 0 else 'behind'}"
        return [Problem("clock", cause)] if abs(error) > _WRONG_CLOCK_SECONDS else []

    def _note(self, problems: list[Problem]) -> None:
        self._since = {each.kind: self._since.get(each.kind, self._now()) for each in problems}
        self.problems = problems
        for problem in problems:
            if problem.kind not in self._logged and (problem.kind not in _USUAL_AT_START or problem in self.lasting()):
                self._logged.add(problem.kind)
                log.warning("Something is wrong: %s", problem, extra={"problem": problem.kind})
        if not any(each.is_of_redis for each in problems):  # without Redis the others cannot be seen
            for kind in self._logged - self._since.keys():
                self._logged.remove(kind)
                log.info("A problem is over", extra={"problem": kind})
