"""Takes updates in: decodes them, has them applied, and answers taps."""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from bot.actions.admission import MemberUnknown
from bot.actions.context import Action, AdminUnknown, Flag, Request
from bot.actions.performer import bare_refusal
from bot.delivery.methods import GetChatAdministrators
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, answer_tap, trouble_of
from bot.features import bot_features
from bot.intake.decoding import Decoded, Json, decode, decode_query
from bot.intake.double_taps import DoubleTaps
from bot.intake.entrance import Entrance
from bot.intake.offers import posted_offer
from bot.intake.queries import answer_query
from bot.intake.reading import skipping_unreadable
from bot.intake.routing import find_action
from bot.screens.parts import Answer
from bot.timekeeper import Timekeeper
from engine.games import Refusal
from engine.people.chats import note_offer

log = logging.getLogger(__name__)

_ADMIN_TRIES = 4
_ADMIN_SECONDS = 3


class Receiver:
    def __init__(self, entrance: Entrance, time: Timekeeper) -> None:
        self._bot, self._store, self._tuning, self._time = entrance.bot, entrance.store, entrance.tuning, time
        self._identity, self._members, self._performer = entrance.identity, entrance.members, entrance.performer
        self._clock = self._store.sync.clock
        self._double_taps = DoubleTaps()
        self._background: set[asyncio.Task[None]] = set()

    async def accept(self, updates: list[Any]) -> None:
        """Applies updates, and returns when Telegram may forget them.

        One that needs an answer from Telegram is parked in Redis meanwhile, so that no chat can hold up another.
        """
        received = self._clock.monotonic()
        by_chat: dict[int, list[tuple[Json, Decoded]]] = defaultdict(list)
        for update in updates:
            if isinstance(update, dict) and "inline_query" in update:
                with skipping_unreadable():
                    query = decode_query(update["inline_query"])
                    self._spawn(answer_query(self._bot, self._store, self._members, self._tuning, query))
            elif (decoded := self._decode(update)) and not self._is_for_us(decoded):
                self._spawn(self._if_renamed(update, decoded, received))
            elif decoded:
                # What is said in a new supergroup must find it already joined to its old group.
                old_id = getattr(decoded.content, "migrate_from_chat_id", None)
                by_chat[old_id or decoded.request.chat_id].append((update, decoded))
        for chat_id, waiting in list(by_chat.items()):
            if any(decoded.request.kind == "membership" and decoded.kind == "message" for _, decoded in waiting):
                await self._in_order(by_chat.pop(chat_id), received)
        for token, group_id in filter(None, (posted_offer(update, self._bot.id) for update in updates)):
            with skipping_unreadable():
                await self._store.transact(partial(note_offer, token=token, group_id=group_id))
        await asyncio.gather(*(self._in_order(waiting, received) for waiting in by_chat.values()))

    async def resume(self) -> None:
        """Takes up what an earlier bot had parked or begun."""
        self._start_tasks()
        for text in await self._store.run(self._store.sync.parked):
            with skipping_unreadable():
                decoded = self._decode(json.loads(text))
                if decoded and (action := await find_action(decoded.kind, decoded.content)):
                    self._spawn(self._after_asking(decoded.request, action, self._clock.monotonic()))

    async def stop(self, grace: float) -> None:
        if self._background and grace:
            await asyncio.wait(self._background, timeout=grace)
        for task in self._background:
            task.cancel()
        self._members.stop()

    def _decode(self, update: Any) -> Decoded | None:
        with skipping_unreadable():
            self._members.hear(update)
            if (decoded := decode(update)) and decoded.sent_at:
                decoded.request.age = self._time.age_of(decoded.sent_at)
            return decoded
        return None

    def _is_for_us(self, decoded: Decoded) -> bool:
        return decoded.addressee in ("", self._identity.name.lower())

    async def _if_renamed(self, update: Json, decoded: Decoded, received: float) -> None:
        """Applies a command for another name, if that turns out to be this bot's new one."""
        await self._identity.check()
        if self._is_for_us(decoded):
            await self._in_order([(update, decoded)], received)

    async def _in_order(self, waiting: list[tuple[Json, Decoded]], received: float) -> None:
        for update, (kind, content, request, *_) in waiting:
            with self._skipping_failure(request, received):
                if action := await find_action(kind, content):
                    await self._take(update, request, action, received)

    @contextmanager
    def _skipping_failure(self, request: Request, received: float) -> Iterator[None]:
        """Logs and answers an update that fails. Asking for it again would stop every game."""
        try:
            yield
        except Exception:
            log.exception("Skipped an update that could not be applied", extra={"kind": request.kind})
            self._answer(request, bare_refusal(request, "failed"), received)

    async def _take(self, update: Json, request: Request, action: Action, received: float) -> None:
        is_double = request.kind == "tap" and self._double_taps.is_double(
            update["callback_query"], action.flags, received
        )
        request.membership = self._members.known(request)
        try:
            answer = await self._performer.perform(request, action, Refusal("double-tap") if is_double else None)
        except (AdminUnknown, MemberUnknown):
            await self._store.run(self._store.sync.park, request.operation, json.dumps(update))
            self._spawn(self._after_asking(request, action, received))
        else:
            self._finish(request, action, answer, received)

    def _finish(self, request: Request, action: Action, answer: Answer, received: float) -> None:
        self._answer(request, answer, received)
        if Flag.STARTS_TASKS in action.flags and request.chat_id in self._tuning.owners:
            self._start_tasks()

    def _start_tasks(self) -> None:
        for feature in bot_features():
            self._spawn(feature.run_tasks(self._store, self._tuning, self._members.ask))

    async def _after_asking(self, request: Request, action: Action, received: float) -> None:
        with self._skipping_failure(request, received):
            self._finish(request, action, await self._apply_asking(request, action), received)
        await self._store.run(self._store.sync.unpark, request.operation)

    async def _apply_asking(self, request: Request, action: Action) -> Answer:
        if request.sender and not request.in_group:
            request.membership = await self._members.ask(request.sender.id)
        try:
            return await self._performer.resume(request, action)
        except AdminUnknown as unknown:
            request.from_admin = await self._ask_if_admin(request, unknown.group_id)
            refusal = Refusal("admin-unknown") if request.from_admin is None else None
            return await self._performer.resume(request, action, refusal)

    async def _ask_if_admin(self, request: Request, group_id: int) -> bool | None:
        # Asking about one member is reliable only for a bot that is an admin itself.
        for attempt in range(_ADMIN_TRIES):
            try:
                admins = await self._bot(GetChatAdministrators(chat_id=group_id), request_timeout=_ADMIN_SECONDS)
            except TELEGRAM_ERRORS as error:
                if trouble_of(error) is not Trouble.PASSING:
                    break
                await asyncio.sleep(getattr(error, "retry_after", 0.25 * 2**attempt))
            else:
                request.owner_hidden = not any(admin["status"] == "creator" for admin in admins)
                return request.sender is not None and any(admin["user"]["id"] == request.sender.id for admin in admins)
        return None

    def _answer(self, request: Request, answer: Answer, received: float) -> None:
        if request.tap_id is not None:
            self._spawn(answer_tap(self._bot, request.tap_id, answer, received, self._clock))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
