"""Takes updates in: decodes them, has them applied, and answers taps."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Coroutine
from typing import Any

from aiogram import Bot
from aiogram.types import Update

from bot import metrics
from bot.config import Tuning
from bot.delivery.answers import answer_tap
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.handlers.context import AdminUnknown
from bot.handlers.dispatch import Dispatcher, is_ours
from bot.handlers.incoming import Incoming, incoming_from
from bot.intake.rates import RateLimit
from bot.locales import texts
from bot.screens.parts import Answer
from bot.threads import StoreThreads
from engine.games import Refusal

log = logging.getLogger(__name__)

_ADMIN_TRIES = 4
_ADMIN_SECONDS = 3
_UNUSED_IN_TAPS = ("text", "entities", "reply_markup", "from", "link_preview_options", "reply_to_message")


class Desk:
    def __init__(self, bot: Bot, threads: StoreThreads, tuning: Tuning, bot_name: str) -> None:
        self._bot, self._threads = bot, threads
        self._dispatcher = Dispatcher(threads.store, tuning, bot_name)
        self._taps, self._commands = RateLimit(tuning.taps_per_minute), RateLimit(tuning.commands_per_minute)
        self._background: set[asyncio.Task[None]] = set()

    async def accept(self, updates: list[Any]) -> None:
        """Returns when Telegram may forget the updates. It never waits for Telegram, so no chat can hold up another."""
        received = time.monotonic()
        by_chat: dict[int, list[Incoming]] = defaultdict(list)
        for update in updates:
            if (incoming := self._decode(update)) is not None and is_ours(incoming):
                by_chat[incoming.chat_id].append(incoming)
        # What is said in a new supergroup must find it already joined to its old group.
        for chat_id, waiting in list(by_chat.items()):
            if any(incoming.kind == "migrated" for incoming in waiting):
                await self._in_order(by_chat.pop(chat_id), received)
        await asyncio.gather(*(self._in_order(waiting, received) for waiting in by_chat.values()))

    async def resume(self) -> None:
        """Takes up what an earlier bot had parked."""
        for parked in await self._threads.run(self._threads.store.parked):
            self._spawn(self._after_asking(Incoming.model_validate_json(parked), time.monotonic()))

    async def stop(self, grace: float) -> None:
        if self._background and grace:
            await asyncio.wait(self._background, timeout=grace)
        for task in self._background:
            task.cancel()

    def _decode(self, update: Any) -> Incoming | None:
        try:
            # Decoding the tapped message's text and keyboard would cost more than the move itself.
            tapped = update.get("callback_query", {}).get("message") or {}
            for name in _UNUSED_IN_TAPS:
                tapped.pop(name, None)
            return incoming_from(Update.model_validate(update), self._dispatcher.bot_name)
        except (ValueError, TypeError, AttributeError) as error:
            metrics.UNREADABLE_UPDATES.inc()
            log.warning("Skipped an update that could not be decoded", extra={"error": type(error).__name__})
            return None

    async def _in_order(self, waiting: list[Incoming], received: float) -> None:
        for incoming in waiting:
            try:
                await self._take(incoming, received)
            except Exception:
                # Asking for the same update again would stop every game for the sake of this one.
                log.exception("Skipped an update that could not be applied", extra={"kind": incoming.kind})
                self._answer(incoming, _bare_refusal(incoming, "failed"), received)

    async def _take(self, incoming: Incoming, received: float) -> None:
        verdict = "allow"
        if incoming.kind in ("tap", "command", "text"):
            limit = self._taps if incoming.kind == "tap" else self._commands
            verdict = limit.judge(incoming.sender.id if incoming.sender else incoming.chat_id, received)
        if verdict == "ignore":
            self._answer(incoming, _bare_refusal(incoming, "too-fast"), received)
            return
        try:
            refusal = Refusal("too-fast") if verdict == "warn" else None
            self._answer(incoming, await self._threads.run(self._dispatcher.handle, incoming, refusal), received)
        except AdminUnknown:
            await self._threads.run(self._threads.store.park, incoming.operation, incoming.model_dump_json())
            self._spawn(self._after_asking(incoming, received))

    async def _after_asking(self, incoming: Incoming, received: float) -> None:
        incoming.from_admin = await self._ask_if_admin(incoming)
        refusal = Refusal("admin-unknown") if incoming.from_admin is None else None
        self._answer(incoming, await self._threads.run(self._dispatcher.handle, incoming, refusal), received)
        await self._threads.run(self._threads.store.unpark, incoming.operation)

    async def _ask_if_admin(self, incoming: Incoming) -> bool | None:
        # Asking about one member is reliable only for a bot that is an admin itself.
        for attempt in range(_ADMIN_TRIES):
            try:
                admins = await self._bot.get_chat_administrators(incoming.chat_id, request_timeout=_ADMIN_SECONDS)
            except TELEGRAM_ERRORS as error:
                if trouble_of(error) is not Trouble.PASSING:
                    break
                await asyncio.sleep(getattr(error, "retry_after", 0.25 * 2**attempt))
            else:
                return incoming.sender is not None and any(admin.user.id == incoming.sender.id for admin in admins)
        return None

    def _answer(self, incoming: Incoming, answer: Answer, received: float) -> None:
        if incoming.tap_id is not None:
            self._spawn(answer_tap(self._bot, incoming.tap_id, answer, received))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)


def _bare_refusal(incoming: Incoming, reason: str) -> Answer:
    """An answer that needs nothing from the store."""
    return Answer(texts((incoming.sender and incoming.sender.language) or "en")(f"refusal-{reason}"))
