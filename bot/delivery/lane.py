"""One chat's stale screens, brought up to date one at a time within the chat's budget.

A chat that stands in a slow line steps out of it when it has something for a quicker one, and keeps its place there.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from bot import metrics
from bot.async_store import AsyncStore
from bot.delivery import telegram
from bot.delivery.budget import WINDOW_SECONDS, ChatBudget, GlobalBudget
from bot.delivery.drawing import Line
from bot.delivery.redraw import Redraw, likely_reads, line_of, prepare
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, is_about_an_address, trouble_of
from bot.screens.parts import BotAddress, Screen
from bot.session import cause_of
from engine.people.chats import follow_migration
from engine.store.effects import DELETION, ScreenId
from engine.store.priority import is_background, is_urgent

log = logging.getLogger(__name__)

_COSMETIC_PATIENCE_SECONDS = 8  # after this long a cosmetic edit stops giving way
_CROWDED_SECONDS = 0.5
_HEAVY_SHARE = 0.25  # of a chat's budget
_APART_SECONDS = 2  # between heavy screens, and between background ones, so that they never use up a burst
_BACKGROUND_PATIENCE_SECONDS = 6  # in a chat that is always busy, the background still gets a turn after so long
_LONGEST_PASSING_WAIT_SECONDS = 4
_LONGEST_SILENCED_WAIT_SECONDS = 60
_SILENCED_PATIENCE_SECONDS = 3600
_BLANKED = Screen("🗑")  # what an outdated message becomes once it is too old to delete


@dataclass(slots=True)
class Waiting:
    urgent: bool
    since: float
    background: bool = False
    not_before: float = 0.0
    failures: int = 0
    resend: bool = False  # its message is gone
    plain: bool = False  # Telegram has rejected it as it was drawn
    too_old: bool = False  # to be deleted, so it needs an edit, which is not free
    line: Line = Line.TABLES
    line_known: bool = False  # it costs a read, and is looked up only once it matters
    asked_at: float | None = None  # its place in that line


def _opens_app(screen: Screen) -> bool:
    return any(button.app for row in screen.keyboard for button in row)


class Lane:
    def __init__(
        self, bot: Bot, address: Callable[[], BotAddress], store: AsyncStore, overall: GlobalBudget, per_minute: int
    ) -> None:
        self._bot, self._address, self._store, self._overall = bot, address, store, overall
        self._now = store.sync.clock.monotonic
        self.budget = ChatBudget(per_minute)
        self._heavy_budget = ChatBudget(math.ceil(per_minute * _HEAVY_SHARE))
        self._background_at = 0.0
        self._in_use_until = 0.0  # by someone in the chat, to whom the background leaves the end of the budget
        self._offers_app = True  # until Telegram rejects its address
        self.waiting: dict[ScreenId, Waiting] = {}
        self._changed = asyncio.Event()
        self.in_hand: ScreenId | None = None

    def add(self, screen: ScreenId, weight: int) -> None:
        waiting = self.waiting.setdefault(screen, Waiting(urgent=False, since=self._now(), background=True))
        waiting.urgent |= is_urgent(weight)
        waiting.background &= is_background(weight)
        waiting.not_before = 0.0
        self._changed.set()

    async def run(self) -> None:
        """Delivers screens until none is waiting."""
        while self.waiting:
            now = self._now()
            ready = {screen: max(now, self._ready_at(screen, now)) for screen in self.waiting}
            screen = min(ready, key=lambda each: (ready[each], self._rank(each)))
            if ready[screen] > now:
                await self._until_changed(ready[screen] - now)
                continue
            waiting = self.waiting[screen]
            try:
                if self._is_free(screen) or await self._get_slot(screen, waiting):
                    self.in_hand = screen
                    del self.waiting[screen]
                    await (self._delete if screen.kind == DELETION else self._deliver)(screen, waiting)
            except Exception:
                if not waiting.failures:
                    log.exception("A screen could not be delivered", extra={"screen": screen.name})
                self._again(screen, waiting, _LONGEST_SILENCED_WAIT_SECONDS)
            self.in_hand = None

    def _is_free(self, screen: ScreenId) -> bool:
        return screen.kind == DELETION and not self.waiting[screen].too_old

    async def _get_slot(self, screen: ScreenId, waiting: Waiting) -> bool:
        """Waits for a slot. False if the next screen has to be chosen again, as something has changed."""
        if not waiting.line_known and (screen.kind == "notice" or self._overall.is_held_up(waiting.line)):
            waiting.line, waiting.line_known = await self._store.transact(partial(line_of, screen=screen)), True
            return False
        waiting.asked_at = waiting.asked_at or self._now()
        turn = self._overall.ask(waiting.line, waiting.asked_at)
        if not turn.done():
            turn.add_done_callback(lambda _: self._changed.set())
        granted = False
        try:
            while screen in self.waiting and not (granted := turn.done()):
                if (patience := self._outranked_in(screen)) == 0:
                    break
                await self._until_changed(patience)
        finally:
            if not granted:
                self._overall.withdraw(waiting.line, turn)
        return granted

    async def _until_changed(self, at_most: float | None) -> None:
        self._changed.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), at_most)

    def _outranked_in(self, screen: ScreenId) -> float | None:
        """Seconds until a screen is ready that must not wait behind this one, which may stand in a long line."""
        now, rank = self._now(), self._rank(screen)
        rivals = (each for each in self.waiting if self._rank(each) < rank)
        return min((max(0, self._ready_at(each, now) - now) for each in rivals), default=None)

    def _rank(self, screen: ScreenId) -> tuple[int, int]:
        """A quicker line goes first. Then moves go before notices, then cosmetic edits, and then the background."""
        waiting = self.waiting[screen]
        slowness = waiting.line if self._overall.is_held_up(waiting.line) else 0
        if waiting.background:
            return slowness, 3 if waiting.urgent else 4
        return slowness, int(screen.kind == "notice") if waiting.urgent else 2

    def _ready_at(self, screen: ScreenId, now: float) -> float:
        waiting = self.waiting[screen]
        if self._is_free(screen):
            return max(waiting.not_before, self.budget.paused_until)
        ready = max(waiting.not_before, self.budget.ready_at(now))
        if waiting.line is Line.HEAVY:
            ready = max(ready, self._heavy_budget.ready_at(now))
        if waiting.background:
            spare = min(self.budget.ready_at(now, cosmetic=True), self._in_use_until)
            ready = max(ready, self._background_at, min(spare, self._background_at + _BACKGROUND_PATIENCE_SECONDS))
        if waiting.urgent:
            return ready
        crowded = self._overall.is_crowded(waiting.line)
        polite = max(self.budget.ready_at(now, cosmetic=True), now + _CROWDED_SECONDS * crowded)
        return max(ready, min(polite, waiting.since + _COSMETIC_PATIENCE_SECONDS))

    async def _deliver(self, screen: ScreenId, waiting: Waiting) -> None:
        began = self._now()
        address = self._address() if self._offers_app else self._address()._replace(app_url=None)
        redraw, draw = None, partial(prepare, screen=screen, bot=address, plain=waiting.plain)
        try:
            # A notice may have a picture to draw, which no move should wait for.
            slowly = partial(self._store.run, self._store.sync.transact, draw)
            redraw = await (slowly() if screen.kind == "notice" else self._store.transact(draw, likely_reads(screen)))
        finally:
            if waiting.line is Line.HEAVY:
                self._overall.rest_from_heavy(self._now() - began)
                self._heavy_budget.spend(self._now())
                self._heavy_budget.pause(self._now() + _APART_SECONDS)
            if redraw is None:
                self._overall.refund()
        if redraw is None:
            return
        if waiting.background:
            self._background_at = self._now() + _APART_SECONDS
        else:
            self._in_use_until = self._now() + WINDOW_SECONDS
        message_id = None if waiting.resend else redraw.message_to_edit
        try:
            message_id = await self._call(redraw, message_id)
        except TELEGRAM_ERRORS as error:
            if message_id is None or trouble_of(error) is not Trouble.UNCHANGED:
                await self._failed(redraw, waiting, error)
                return
        await self._store.transact(lambda tx: redraw.record_shown(tx, message_id), likely_reads(screen)[-1:])

    async def _call(self, redraw: Redraw, message_id: int | None) -> int:
        with self._spending():
            if message_id is None:
                return await telegram.send(
                    self._bot, redraw.address, redraw.thread_id, redraw.content, silent=redraw.drawing.silent
                )
            await telegram.edit(self._bot, redraw.address, redraw.drawing.inline_id or message_id, redraw.content)
            return message_id

    @contextmanager
    def _spending(self) -> Iterator[None]:
        """Counts the call that it wraps against both budgets."""
        ended = self._overall.spend()
        metrics.MESSAGES.inc()
        try:
            yield
        finally:
            ended()
            self.budget.spend(self._now())

    async def _failed(self, redraw: Redraw, waiting: Waiting, error: Exception) -> None:
        trouble, screen = trouble_of(error), redraw.screen
        if redraw.drawing.on_failed:
            await self._store.transact(redraw.drawing.on_failed)
        if isinstance(error, TelegramMigrateToChat):
            await self._store.transact(lambda tx: follow_migration(tx, redraw.address, error.migrate_to_chat_id))
            self._again(screen, waiting, _LONGEST_PASSING_WAIT_SECONDS)
        elif trouble is Trouble.PASSING:
            self._after_passing_trouble(screen, waiting, error)
        elif trouble is Trouble.TOPIC_GONE and redraw.thread_id is not None:
            await self._store.transact(redraw.record_topic_gone)
            self._again(screen, waiting, 0)
        elif trouble is Trouble.MESSAGE_GONE and redraw.drawing.inline_id is None:
            waiting.resend = True
            self._again(screen, waiting, 0)
        elif self._offers_app and is_about_an_address(error) and _opens_app(redraw.content):
            self._offers_app = False
            self._again(screen, waiting, 0)
        elif trouble is Trouble.REJECTED and not waiting.plain:
            log.error(
                "Telegram rejected a screen, which is shown plain", extra={"screen": screen.name, "error": str(error)}
            )
            waiting.plain = True
            self._again(screen, waiting, 0)
        else:
            if trouble is Trouble.REJECTED:
                log.error("Telegram rejected a screen", extra={"screen": screen.name, "error": str(error)})
            patient = self._now() < waiting.since + _SILENCED_PATIENCE_SECONDS
            for_good = not (trouble is Trouble.SILENCED and patient)
            await self._store.transact(lambda tx: redraw.record_refused(tx, for_good, trouble is Trouble.SHUT_OUT))
            if not for_good:
                self._again(screen, waiting, _LONGEST_SILENCED_WAIT_SECONDS)

    async def _delete(self, screen: ScreenId, waiting: Waiting) -> None:
        address, message_id = map(int, screen.ref.split(":"))
        try:
            if waiting.too_old:
                with self._spending():
                    await telegram.edit(self._bot, address, message_id, _BLANKED)
            elif not await self._store.transact(lambda tx: tx.marks(screen), [screen]):
                return
            elif not await telegram.delete(self._bot, address, message_id):
                self.waiting[screen] = Waiting(urgent=False, since=self._now(), too_old=True)
                return
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is Trouble.PASSING and not isinstance(error, TelegramMigrateToChat):
                self._after_passing_trouble(screen, waiting, error)
                return
        await self._store.transact(lambda tx: tx.mark_current(screen, tx.marks(screen)), [screen])

    def _after_passing_trouble(self, screen: ScreenId, waiting: Waiting, error: Exception) -> None:
        if isinstance(error, TelegramRetryAfter):
            metrics.FLOOD_WAITS.inc()
            self.budget.pause(self._now() + error.retry_after)
        if not waiting.failures:
            log.warning("A screen has to wait", extra={"screen": screen.name, "error": cause_of(error)})
        self._again(screen, waiting, _LONGEST_PASSING_WAIT_SECONDS)

    def _again(self, screen: ScreenId, waiting: Waiting, longest_wait: float) -> None:
        waiting.not_before = self._now() + min(longest_wait, 0.25 * 2 ** min(waiting.failures, 10))
        waiting.failures, waiting.asked_at = waiting.failures + 1, None
        if newer := self.waiting.get(screen):
            waiting.urgent |= newer.urgent
            waiting.background &= newer.background
        self.waiting[screen] = waiting
