"""Takes updates in: decodes them, has them applied, and answers taps."""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from aiogram import Bot

from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.answers import answer_tap
from bot.delivery.methods import GetChatAdministrators
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.handlers.admission import MemberUnknown
from bot.handlers.applying import apply, likely_keys
from bot.handlers.context import AdminUnknown, Context, Origin
from bot.handlers.routers import Route, find_route
from bot.intake.access import Members
from bot.intake.addressees import check_readers, follow_allowed_chats
from bot.intake.decoding import Decoded, Json, decode, decode_query
from bot.intake.double_taps import DoubleTaps
from bot.intake.identity import Identity
from bot.intake.offers import posted_offer
from bot.intake.queries import answer_query
from bot.intake.rates import RateLimit
from bot.intake.reading import skipping_unreadable
from bot.locales import ENGLISH, texts
from bot.screens.parts import Answer
from bot.timekeeper import Timekeeper
from engine.games import Refusal
from engine.store.inline_chats import note_offer

log = logging.getLogger(__name__)

_ADMIN_TRIES = 4
_ADMIN_SECONDS = 3


class Receiver:
    def __init__(self, bot: Bot, store: AsyncStore, tuning: Tuning, identity: Identity, time: Timekeeper) -> None:
        self._bot, self._store, self._tuning, self._identity, self._time = bot, store, tuning, identity, time
        self._clock = store.sync.clock
        self._limits = {"tap": RateLimit(tuning.taps_per_minute), "message": RateLimit(tuning.commands_per_minute)}
        self._double_taps = DoubleTaps()
        self._members = Members(bot, store, tuning)
        self._background: set[asyncio.Task[None]] = set()

    async def accept(self, updates: list[Any]) -> None:
        """Returns when Telegram may forget the updates. It never waits for Telegram, so no chat can hold up another."""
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
                by_chat[old_id or decoded.origin.chat_id].append((update, decoded))
        for chat_id, waiting in list(by_chat.items()):
            if any(decoded.origin.kind == "membership" and decoded.kind == "message" for _, decoded in waiting):
                await self._in_order(by_chat.pop(chat_id), received)
        for token, group_id in filter(None, (posted_offer(update, self._bot.id) for update in updates)):
            with skipping_unreadable():
                await self._store.transact(partial(note_offer, token=token, group_id=group_id))
        await asyncio.gather(*(self._in_order(waiting, received) for waiting in by_chat.values()))

    async def resume(self) -> None:
        """Takes up what an earlier bot had parked or begun."""
        self._spawn(check_readers(self._store, self._members))
        self._spawn(follow_allowed_chats(self._store, self._tuning.allowed_chats))
        for text in await self._store.run(self._store.sync.parked):
            with skipping_unreadable():
                decoded = self._decode(json.loads(text))
                if decoded and (route := await find_route(decoded.kind, decoded.content)):
                    self._spawn(self._after_asking(decoded.origin, route, self._clock.monotonic()))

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
                decoded.origin.age = self._time.age_of(decoded.sent_at)
            return decoded
        return None

    def _is_for_us(self, decoded: Decoded) -> bool:
        return decoded.addressee in ("", self._identity.name.lower())

    async def _if_renamed(self, update: Json, decoded: Decoded, received: float) -> None:
        """A command for another name may be the first word of our own new one."""
        await self._identity.check()
        if self._is_for_us(decoded):
            await self._in_order([(update, decoded)], received)

    async def _in_order(self, waiting: list[tuple[Json, Decoded]], received: float) -> None:
        for update, (kind, content, origin, *_) in waiting:
            with self._skipping_failure(origin, received):
                if route := await find_route(kind, content):
                    await self._take(update, origin, route, received)

    @contextmanager
    def _skipping_failure(self, origin: Origin, received: float) -> Iterator[None]:
        """Asking for the same update again would stop every game for the sake of this one."""
        try:
            yield
        except Exception:
            log.exception("Skipped an update that could not be applied", extra={"kind": origin.kind})
            self._answer(origin, _bare_refusal(origin, "failed"), received)

    async def _take(self, update: Json, origin: Origin, route: Route, received: float) -> None:
        limit = self._limits.get(origin.kind)
        verdict = limit.judge(origin.sender.id if origin.sender else origin.chat_id, received) if limit else "allow"
        if verdict == "ignore":
            self._answer(origin, _bare_refusal(origin, "too-fast"), received)
            return
        refusal = Refusal("too-fast") if verdict == "warn" else None
        if route.in_menu and origin.kind == "tap" and self._double_taps.is_second(update["callback_query"], received):
            refusal = refusal if route.flags.get("only_asks") else Refusal("double-tap")
        elif route.flags.get("moves") and self._double_taps.follows_a_list(update["callback_query"], received):
            refusal = Refusal("double-tap")
        elif route.flags.get("opens_panel") and origin.kind == "tap":
            self._double_taps.note_list(update["callback_query"], received)
        origin.standing = self._members.known(origin)
        try:
            await self._apply(origin, route, refusal, received)
        except (AdminUnknown, MemberUnknown):
            await self._store.run(self._store.sync.park, origin.operation, json.dumps(update))
            self._spawn(self._after_asking(origin, route, received))

    async def _apply(self, origin: Origin, route: Route, refusal: Refusal | None, received: float) -> None:
        answer = await self._store.transact(
            lambda tx: apply(route, partial(Context, tx, origin, self._tuning, self._identity.name), refusal),
            likely_keys(origin, route),
        )
        self._answer(origin, answer, received)
        if route.flags.get("announces"):
            self._spawn(check_readers(self._store, self._members))

    async def _after_asking(self, origin: Origin, route: Route, received: float) -> None:
        with self._skipping_failure(origin, received):
            await self._apply_asking(origin, route, received)
        await self._store.run(self._store.sync.unpark, origin.operation)

    async def _apply_asking(self, origin: Origin, route: Route, received: float) -> None:
        if origin.sender and not origin.in_group:
            origin.standing = await self._members.ask(origin.sender.id)
        try:
            await self._apply(origin, route, None, received)
        except AdminUnknown as unknown:
            origin.from_admin = await self._ask_if_admin(origin, unknown.group_id)
            await self._apply(origin, route, Refusal("admin-unknown") if origin.from_admin is None else None, received)

    async def _ask_if_admin(self, origin: Origin, group_id: int) -> bool | None:
        # Asking about one member is reliable only for a bot that is an admin itself.
        for attempt in range(_ADMIN_TRIES):
            try:
                admins = await self._bot(GetChatAdministrators(chat_id=group_id), request_timeout=_ADMIN_SECONDS)
            except TELEGRAM_ERRORS as error:
                if trouble_of(error) is not Trouble.PASSING:
                    break
                await asyncio.sleep(getattr(error, "retry_after", 0.25 * 2**attempt))
            else:
                origin.owner_hidden = not any(admin["status"] == "creator" for admin in admins)
                return origin.sender is not None and any(admin["user"]["id"] == origin.sender.id for admin in admins)
        return None

    def _answer(self, origin: Origin, answer: Answer, received: float) -> None:
        if origin.tap_id is not None:
            self._spawn(answer_tap(self._bot, origin.tap_id, answer, received, self._clock))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)


def _bare_refusal(origin: Origin, reason: str) -> Answer:
    """An answer that needs nothing from the store."""
    return Answer(texts((origin.sender and origin.sender.language) or ENGLISH)(f"refusal-{reason}"))
