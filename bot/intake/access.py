"""Who is a member of a private bot's groups. Answers are kept only in memory, so an outsider is never stored."""

import asyncio
import logging
from functools import partial
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat

from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.methods import GetChatMember
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.handlers.context import Origin, Standing
from bot.intake.decoding import is_in_chat
from bot.session import cause_of
from engine.store.chats import find_chat
from engine.store.tables import follow_migration

log = logging.getLogger(__name__)

_TRUSTED_SECONDS: dict[Standing, int] = {"member": 600, "outsider": 10}
_RENEW_SECONDS = 300  # a member who is playing is asked about ahead of time, so that no move waits
_TRIES = 3
_CALL_SECONDS = 3
_CALLS_AT_ONCE = 8
_MOST_REMEMBERED = 10_000


class _Finding(NamedTuple):
    standing: Standing
    at: float


class Members:
    def __init__(self, bot: Bot, store: AsyncStore, tuning: Tuning) -> None:
        self._bot, self._store, self._now = bot, store, store.sync.clock.monotonic
        self._groups, self._owners = tuning.allowed_chats, tuning.owners
        self._found: dict[int, _Finding] = {}
        self._asking: dict[int, asyncio.Task[Standing]] = {}
        self._calls = asyncio.Semaphore(_CALLS_AT_ONCE)

    def hear(self, update: Any) -> None:
        """Whoever has joined or left a group is asked about afresh, as they may be in another."""
        match update:
            case {"message": {"new_chat_members": [*people]}}:
                pass
            case {"message": {"left_chat_member": one}} | {"chat_member": {"new_chat_member": {"user": one}}}:
                people = [one]
            case _:
                return
        for person in people:
            self._found.pop(person["id"], None)
            self._asking.pop(person["id"], None)

    def known(self, origin: Origin) -> Standing | None:
        """None if Telegram has to be asked, or it does not matter."""
        return self._recent(origin.sender.id) if origin.sender and not origin.in_group else None

    async def ask(self, user_id: int) -> Standing:
        """Those who wait together share one question, and go on in the order in which they came."""
        return self._recent(user_id) or await asyncio.shield(self._question(user_id))

    def stop(self) -> None:
        for task in self._asking.values():
            task.cancel()

    def _recent(self, user_id: int) -> Standing | None:
        if not self._groups or user_id in self._owners:
            return "member"
        if (found := self._found.get(user_id)) is None:
            return None
        if (age := self._now() - found.at) > _TRUSTED_SECONDS[found.standing]:
            return None
        if age > _RENEW_SECONDS:
            self._question(user_id)
        return found.standing

    def _question(self, user_id: int) -> asyncio.Task[Standing]:
        if user_id not in self._asking:
            self._asking[user_id] = asyncio.create_task(self._find_out(user_id))
        return self._asking[user_id]

    async def _find_out(self, user_id: int) -> Standing:
        try:
            standing = await self._look_in_groups(user_id)
        finally:
            if is_current := self._asking.get(user_id) is asyncio.current_task():
                del self._asking[user_id]
        if standing == "unconfirmed":
            # Telegram's trouble must not lock a member out of their game.
            earlier = self._found.get(user_id)
            return "member" if earlier and earlier.standing == "member" else standing
        if is_current:
            if len(self._found) >= _MOST_REMEMBERED:
                del self._found[next(iter(self._found))]
            self._found.pop(user_id, None)
            self._found[user_id] = _Finding(standing, self._now())
        return standing

    async def _look_in_groups(self, user_id: int) -> Standing:
        found = set()
        for group in self._groups:
            if (standing := await self._look_in(group, user_id)) == "member":
                return standing
            found.add(standing)
        return "unconfirmed" if "unconfirmed" in found else "outsider"

    async def _look_in(self, group: int, user_id: int) -> Standing:
        for attempt in range(_TRIES):
            chat = await self._store.transact(partial(find_chat, chat_id=group))
            address = chat.address if chat else group
            try:
                async with self._calls:
                    call = GetChatMember(chat_id=address, user_id=user_id)
                    return "member" if is_in_chat(await self._bot(call, request_timeout=_CALL_SECONDS)) else "outsider"
            except TelegramMigrateToChat as error:
                await self._store.transact(partial(follow_migration, old_id=address, new_id=error.migrate_to_chat_id))
            except TELEGRAM_ERRORS as error:
                if (trouble := trouble_of(error)) is Trouble.SHUT_OUT:
                    log.warning("The bot is not in an allowed group", extra={"chat": group, "error": cause_of(error)})
                if trouble is not Trouble.PASSING:
                    return "outsider"
                if (pause := getattr(error, "retry_after", 0.25 * 2**attempt)) > _CALL_SECONDS:
                    break
                await asyncio.sleep(pause)
        return "unconfirmed"
