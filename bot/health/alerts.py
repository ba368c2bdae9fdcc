"""One private message to each owner for each problem. They bypass the lanes, which need Redis: it may be down."""

import asyncio
import logging
from contextlib import suppress
from typing import ClassVar

from aiogram import Bot
from pydantic import BaseModel
from redis import RedisError

from bot.delivery import telegram
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.health.monitor import LOOK_SECONDS, HealthMonitor
from bot.health.problems import Problem
from bot.health.screens import alert_screen, ended_alert_screen
from bot.locales import ENGLISH, Texts, texts
from bot.session import cause_of
from engine.document import Document
from engine.people.model import User
from engine.store import Store
from engine.store.format import is_ready

log = logging.getLogger(__name__)

_CALM_SECONDS = 600  # a problem that comes back sooner is the same one
_RETRY_SECONDS, _REFUSED_SECONDS = 60, 3600
_OF_A_FULL_DISK = ("redis-away", "redis-disk", "backup-failed", "backup-overdue")


class Alert(BaseModel):
    began: float
    messages: dict[int, int] = {}  # by owner
    ended: float | None = None


class OpenAlerts(Document):
    """What the owners have been told, stored so that the next bot does not tell them again."""

    kind: ClassVar[str] = "now"  # among the keys that a backup leaves out

    id: str = "alerts"
    alerts: dict[str, Alert] = {}  # by the kind of problem


class Alerts:
    def __init__(self, bot: Bot, store: Store, owners: tuple[int, ...], monitor: HealthMonitor) -> None:
        self._bot, self._store, self._owners, self._monitor = bot, store, owners, monitor
        self._clock = store.clock
        self._open: dict[str, Alert] = {}
        self._stored: OpenAlerts | None = None
        self._languages: dict[int, str] = {}
        self._not_before: dict[int, float] = {}

    async def run(self) -> None:
        """Sends and closes alerts until it is cancelled. Only the active bot runs it."""
        while True:
            try:
                if self._owners:
                    await self._sync()
                    await self._tell()
                    await self._close_ended()
            except Exception:
                log.exception("The owners could not be alerted")
            await asyncio.sleep(LOOK_SECONDS)

    async def _sync(self) -> None:
        with suppress(RedisError):
            await asyncio.to_thread(self._read_and_save)

    def _read_and_save(self) -> None:
        if not is_ready(self._store.redis):
            return
        tx = self._store.begin()
        self._languages = {user.id: user.language for user in tx.get_all(User, self._owners)}
        if self._stored is None:
            self._stored = tx.get(OpenAlerts, "alerts") or OpenAlerts()
            self._open = self._stored.model_copy(deep=True).alerts | self._open
        if self._open != self._stored.alerts:
            current = OpenAlerts(alerts=self._open).model_copy(deep=True)
            self._store.transact(lambda tx: tx.put(current))
            self._stored = current

    async def _tell(self) -> None:
        disk_is_full = any(each.kind == "disk-full" for each in self._monitor.problems)
        for problem in self._monitor.lasting():
            if not (disk_is_full and problem.kind in _OF_A_FULL_DISK):
                alert = self._open.setdefault(problem.kind, Alert(began=self._clock.now()))
                for owner in self._owners:
                    if owner not in alert.messages and self._clock.monotonic() >= self._not_before.get(owner, 0):
                        await self._send(owner, problem, alert)

    async def _send(self, owner: int, problem: Problem, alert: Alert) -> None:
        screen = alert_screen(problem.kind, problem.cause, alert.began, self._texts(owner))
        try:
            alert.messages[owner] = await telegram.send(self._bot, owner, None, screen)
        except TELEGRAM_ERRORS as error:
            passing = trouble_of(error) is Trouble.PASSING
            pause = getattr(error, "retry_after", _RETRY_SECONDS if passing else _REFUSED_SECONDS)
            self._not_before[owner] = self._clock.monotonic() + pause
            if not passing:
                cause = {"owner": owner, "error": cause_of(error)}
                log.warning("An owner cannot be alerted until they send /start to the bot", extra=cause)
        else:
            await self._sync()

    async def _close_ended(self) -> None:
        """Edits the alerts of problems that have stayed away to say that they are over. An edit makes no sound."""
        now, problems = self._clock.now(), self._monitor.problems
        hidden = any(each.is_of_redis for each in problems)
        for kind, alert in list(self._open.items()):
            if any(each.kind == kind for each in problems) or (hidden and not kind.startswith("redis")):
                alert.ended = None
            elif alert.ended is None:
                alert.ended = now
            elif abs(now - alert.ended) >= _CALM_SECONDS:
                del self._open[kind]
                for owner, message_id in alert.messages.items():
                    screen = ended_alert_screen(kind, alert.began, alert.ended, self._texts(owner))
                    with suppress(*TELEGRAM_ERRORS):
                        await telegram.edit(self._bot, owner, message_id, screen)

    def _texts(self, owner: int) -> Texts:
        return texts(self._languages.get(owner, ENGLISH))
