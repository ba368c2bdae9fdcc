"""One chat's stale screens, brought up to date one at a time within the chat's budget."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from bot import metrics
from bot.delivery import telegram
from bot.delivery.budget import ChatBudget, GlobalBudget
from bot.delivery.errand import Errand, prepare
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.threads import StoreThreads
from engine.store.effects import DELETION, URGENT_WEIGHT, ScreenId
from engine.store.tables import follow_migration

log = logging.getLogger(__name__)

_COSMETIC_PATIENCE_SECONDS = 8  # after this long a cosmetic edit stops giving way
_CROWDED_SECONDS = 0.5
_LONGEST_PASSING_WAIT_SECONDS = 4
_LONGEST_SILENCED_WAIT_SECONDS = 60
_SILENCED_PATIENCE_SECONDS = 3600


@dataclass(slots=True)
class Waiting:
    urgent: bool
    since: float = field(default_factory=time.monotonic)
    not_before: float = 0.0
    failures: int = 0
    resend: bool = False  # its message is gone


@dataclass(frozen=True, slots=True)
class Means:
    """What all lanes share."""

    bot: Bot
    bot_name: str
    threads: StoreThreads
    notice_threads: StoreThreads  # a notice may have a picture to draw, which no board should wait for
    budget: GlobalBudget


class Lane:
    def __init__(self, means: Means, per_minute: int) -> None:
        self._means = means
        self.budget = ChatBudget(per_minute)
        self.waiting: dict[ScreenId, Waiting] = {}
        self._changed = asyncio.Event()
        self.in_hand: ScreenId | None = None

    def add(self, screen: ScreenId, weight: int) -> None:
        waiting = self.waiting.setdefault(screen, Waiting(urgent=False))
        waiting.urgent |= weight >= URGENT_WEIGHT
        waiting.not_before = 0.0
        self._changed.set()

    async def run(self) -> None:
        """Returns when nothing waits."""
        while self.waiting:
            now = time.monotonic()
            ready = {screen: max(now, self._ready_at(screen, now)) for screen in self.waiting}
            screen = min(ready, key=lambda each: (ready[each], self._rank(each)))
            if ready[screen] > now:
                self._changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), ready[screen] - now)
                continue
            self.in_hand, waiting = screen, self.waiting.pop(screen)
            try:
                await (self._delete if screen.kind == DELETION else self._deliver)(screen, waiting)
            except Exception:
                # The mark is still in Redis, so the next look at all stale screens tries again.
                log.exception("A screen could not be delivered", extra={"screen": screen.name})
            self.in_hand = None

    def _rank(self, screen: ScreenId) -> int:
        """Moves go before notices, and those before cosmetic edits."""
        return 2 if not self.waiting[screen].urgent else int(screen.kind == "notice")

    def _ready_at(self, screen: ScreenId, now: float) -> float:
        waiting = self.waiting[screen]
        if screen.kind == DELETION:
            return max(waiting.not_before, self.budget.paused_until)
        ready = max(waiting.not_before, self.budget.ready_at(now))
        if waiting.urgent:
            return ready
        polite = max(self.budget.ready_at(now, cosmetic=True), now + _CROWDED_SECONDS * self._means.budget.crowded)
        return max(ready, min(polite, waiting.since + _COSMETIC_PATIENCE_SECONDS))

    async def _deliver(self, screen: ScreenId, waiting: Waiting) -> None:
        means = self._means
        await means.budget.wait()
        errand = None
        try:
            threads = means.notice_threads if screen.kind == "notice" else means.threads
            errand = await threads.run(prepare, threads.store, screen, means.bot_name)
        finally:
            if errand is None:
                means.budget.refund()
        if errand is None:
            return
        message_id = None if waiting.resend else errand.message_to_edit
        try:
            message_id = await self._call(errand, message_id)
        except TELEGRAM_ERRORS as error:
            if message_id is None or trouble_of(error) is not Trouble.UNCHANGED:
                await self._failed(errand, waiting, error)
                return
        await means.threads.transact(lambda tx: errand.record_shown(tx, message_id))

    async def _call(self, errand: Errand, message_id: int | None) -> int:
        bot, drawing = self._means.bot, errand.drawing
        ended = self._means.budget.spend()
        metrics.MESSAGES.inc()
        try:
            if message_id is None:
                return await telegram.send(bot, errand.address, drawing.thread_id, drawing.screen)
            await telegram.edit(bot, errand.address, message_id, drawing.screen)
            return message_id
        finally:
            ended()
            self.budget.spend(time.monotonic())

    async def _failed(self, errand: Errand, waiting: Waiting, error: Exception) -> None:
        threads, trouble, screen = self._means.threads, trouble_of(error), errand.screen
        if isinstance(error, TelegramMigrateToChat):
            await threads.transact(lambda tx: follow_migration(tx, errand.address, error.migrate_to_chat_id))
            self._again(screen, waiting, _LONGEST_PASSING_WAIT_SECONDS)
        elif trouble is Trouble.PASSING:
            self._after_passing_trouble(screen, waiting, error)
        elif trouble is Trouble.MESSAGE_GONE:
            waiting.resend = True
            self._again(screen, waiting, 0)
        else:
            if trouble is Trouble.REJECTED:
                log.error("Telegram rejected a screen", extra={"screen": screen.name, "error": str(error)})
            patient = time.monotonic() < waiting.since + _SILENCED_PATIENCE_SECONDS
            for_good = not (trouble is Trouble.SILENCED and patient)
            await threads.transact(lambda tx: errand.record_refused(tx, for_good, trouble is Trouble.SHUT_OUT))
            if not for_good:
                self._again(screen, waiting, _LONGEST_SILENCED_WAIT_SECONDS)

    async def _delete(self, screen: ScreenId, waiting: Waiting) -> None:
        threads = self._means.threads
        weight = await threads.run(threads.store.stale_weight, screen)
        if not weight:
            return
        address, message_id = map(int, screen.ref.split(":"))
        try:
            await self._means.bot.delete_message(address, message_id)
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is Trouble.PASSING and not isinstance(error, TelegramMigrateToChat):
                self._after_passing_trouble(screen, waiting, error)
                return
        await threads.transact(lambda tx: tx.mark_current(screen, weight))

    def _after_passing_trouble(self, screen: ScreenId, waiting: Waiting, error: Exception) -> None:
        if isinstance(error, TelegramRetryAfter):
            metrics.FLOOD_WAITS.inc()
            self.budget.pause(time.monotonic() + error.retry_after)
        if not waiting.failures:
            log.warning("A screen has to wait", extra={"screen": screen.name, "error": type(error).__name__})
        self._again(screen, waiting, _LONGEST_PASSING_WAIT_SECONDS)

    def _again(self, screen: ScreenId, waiting: Waiting, longest_wait: float) -> None:
        waiting.not_before = time.monotonic() + min(longest_wait, 0.25 * 2 ** min(waiting.failures, 10))
        waiting.failures += 1
        if newer := self.waiting.get(screen):
            waiting.urgent |= newer.urgent
        self.waiting[screen] = waiting
