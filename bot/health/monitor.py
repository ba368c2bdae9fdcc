"""Every bot looks at the service's health, logs what changes, and shares what only it can see."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

from aiogram import Bot
from redis import RedisError

from bot.config import BotConfig
from bot.health.disks import disk_problems
from bot.health.intake_monitor import IntakeMonitor
from bot.health.problems import Kind, Problem
from bot.health.status import Status, service_status
from engine.store.backup.status import backup_status
from engine.store.contents import holds_data
from engine.store.health import report
from engine.store.service import ServiceStore

log = logging.getLogger(__name__)

LOOK_SECONDS = 5
_LASTING_SECONDS = 20  # a restart or a failover is over by then
_USUAL_AT_START = ("workers", "telegram")
_WRONG_CLOCK_SECONDS = 60
_BACKUP_SLACK_SECONDS = 2 * 3600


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
