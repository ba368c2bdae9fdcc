"""Who is a member of a private bot's groups. Answers are kept only in memory, so an outsider is never stored."""

import asyncio
import logging
from functools import partial
from typing import Any, NamedTuple, TypeVar

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat

from bot.actions.context import Membership, Request
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.methods import GetChatMember
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.intake.decoding import is_in_chat
from bot.session import cause_of
from engine.features import features
from engine.people.chats import find_chat, follow_migration
from engine.people.model import User
from engine.store import Transaction

log = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V")

ASK_AGAIN_SECONDS = 60  # about a group that hides its members, so that health knows whether it still does
_TRUSTED_SECONDS: dict[Membership, int] = {"member": 600, "playing": 600, "outsider": 10}
# Someone who is playing is asked about ahead of time, so that no move waits.
_RENEW_SECONDS: dict[Membership, int] = {"member": 300, "playing": 30, "outsider": 10}
_TRIES = 3
_CALL_SECONDS = 3
_CALLS_AT_ONCE = 8
_MOST_REMEMBERED = 10_000
_NOT_THERE = ("member not found", "user not found", "user_not_participant", "participant_id_invalid")


def hides_members(error: Exception) -> bool:
    """Whether `getChatMember` has failed for a cause that says nothing of the person, and that will not pass."""
    return trouble_of(error) is not Trouble.PASSING and not any(words in str(error).lower() for words in _NOT_THERE)


class _Finding(NamedTuple):
    membership: Membership
    at: float


class Members:
    def __init__(self, bot: Bot, store: AsyncStore, tuning: Tuning) -> None:
        self._bot, self._store, self._now = bot, store, store.sync.clock.monotonic
        self._groups, self._owners = tuning.allowed_chats, tuning.owners
        self._found: dict[int, _Finding] = {}
        self._was_in: dict[tuple[int, int], bool] = {}  # Telegram's last word, by group and person
        self._asking: dict[int, asyncio.Task[Membership]] = {}
        self._hiding: dict[int, asyncio.Task[None]] = {}  # by group
        self._calls = asyncio.Semaphore(_CALLS_AT_ONCE)

    def hear(self, update: Any) -> None:
        """Drops what is known of people who join or leave a group, as they may be in another."""
        match update:
            case {"message": {"chat": chat, "new_chat_members": [*people]}}:
                is_in = True
            case {"message": {"chat": chat, "left_chat_member": one}}:
                people, is_in = [one], False
            case {"chat_member": {"chat": chat, "new_chat_member": member}}:
                people, is_in = [member["user"]], is_in_chat(member)
            case _:
                return
        for person in people if self._groups else ():
            self._found.pop(person["id"], None)
            self._asking.pop(person["id"], None)
            _remember(self._was_in, (chat["id"], person["id"]), is_in)

    def known(self, request: Request) -> Membership | None:
        """The sender's membership. None if Telegram has to be asked, or if it does not matter."""
        return self._recent(request.sender.id) if request.sender and not request.in_group else None

    async def ask(self, user_id: int) -> Membership:
        """Finds out a person's membership. Callers share one question, and go on in the order in which they came."""
        return self._recent(user_id) or await asyncio.shield(self._question(user_id))

    async def is_in_group(self, group: int, user_id: int) -> bool | None:
        """Whether Telegram says that a person is in a group, which need not be an allowed one. None if it is away."""
        try:
            return await self._is_in(group, user_id)
        except TELEGRAM_ERRORS as error:
            return None if trouble_of(error) is Trouble.PASSING else False

    def stop(self) -> None:
        for task in (*self._asking.values(), *self._hiding.values()):
            task.cancel()

    def _recent(self, user_id: int) -> Membership | None:
        if not self._groups or user_id in self._owners:
            return "member"
        if (found := self._found.get(user_id)) is None:
            return None
        if (age := self._now() - found.at) > _TRUSTED_SECONDS[found.membership]:
            return None
        if age > _RENEW_SECONDS[found.membership]:
            self._question(user_id)
        return found.membership

    def _question(self, user_id: int) -> asyncio.Task[Membership]:
        if user_id not in self._asking:
            self._asking[user_id] = asyncio.create_task(self._find_out(user_id))
        return self._asking[user_id]

    async def _find_out(self, user_id: int) -> Membership:
        try:
            membership = await self._look_in_groups(user_id)
        finally:
            if is_current := self._asking.get(user_id) is asyncio.current_task():
                del self._asking[user_id]
        if is_current and membership != "unconfirmed":
            _remember(self._found, user_id, _Finding(membership, self._now()))
        return membership

    async def _look_in_groups(self, user_id: int) -> Membership:
        """Asks in each group. Where Telegram is silent its last word stands, or else a player may finish."""
        last_words = []
        for group in self._groups:
            address, is_in = await self._look_in(group, user_id)
            if is_in:
                return "member"
            if is_in is None:
                last_words.append(self._was_in.get((address, user_id)))
        if not last_words:
            return "outsider"
        if any(last_words):
            return "member"
        if None in last_words and await self._store.transact(partial(_plays, user_id=user_id)):
            return "playing"
        return "unconfirmed"

    async def _look_in(self, group: int, user_id: int) -> tuple[int, bool | None]:
        """Returns the group's present id, and whether the person is in it. That is None if Telegram does not tell."""
        for attempt in range(_TRIES):
            chat = await self._store.transact(partial(find_chat, chat_id=group))
            address = chat.address if chat else group
            try:
                return address, await self._is_in(address, user_id)
            except TelegramMigrateToChat as error:
                await self._store.transact(partial(follow_migration, old_id=address, new_id=error.migrate_to_chat_id))
            except TELEGRAM_ERRORS as error:
                pause = getattr(error, "retry_after", 0.25 * 2**attempt)
                if hides_members(error) or pause > _CALL_SECONDS or attempt == _TRIES - 1:
                    self._note_silence(address, user_id, error)
                    break
                await asyncio.sleep(pause)
        return address, None

    async def _is_in(self, address: int, user_id: int) -> bool:
        try:
            async with self._calls:
                call = GetChatMember(chat_id=address, user_id=user_id)
                is_in = is_in_chat(await self._bot(call, request_timeout=_CALL_SECONDS))
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is Trouble.PASSING or hides_members(error):
                raise
            is_in = False
        _remember(self._was_in, (address, user_id), is_in)
        return is_in

    def _note_silence(self, address: int, user_id: int, error: Exception) -> None:
        if address not in self._hiding:
            log.warning("Telegram does not say who is in a group", extra={"chat": address, "error": cause_of(error)})
            self._hiding[address] = asyncio.create_task(self._ask_until_told(address, user_id))
            self._hiding[address].add_done_callback(lambda _: self._hiding.pop(address))

    async def _ask_until_told(self, address: int, user_id: int) -> None:
        while True:
            await asyncio.sleep(ASK_AGAIN_SECONDS)
            try:
                await self._is_in(address, user_id)
            except TelegramMigrateToChat:
                return
            except TELEGRAM_ERRORS:
                continue
            return


def _plays(tx: Transaction, user_id: int) -> bool:
    user = tx.get(User, user_id)
    return user is not None and any(feature.is_playing(tx, user) for feature in features())


def _remember(memory: dict[K, V], key: K, value: V) -> None:
    """Stores a value, and drops the oldest if there are too many."""
    memory.pop(key, None)
    memory[key] = value
    if len(memory) > _MOST_REMEMBERED:
        del memory[next(iter(memory))]
