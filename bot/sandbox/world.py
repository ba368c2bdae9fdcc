"""Everything that the sandbox knows, and the changes that both the bot and the users make."""

import asyncio
import re
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from bot.sandbox import model, wire
from bot.sandbox.faults import Faults
from bot.sandbox.updates import Updates
from engine.clock import Clock

T = TypeVar("T")
USERNAME = "igroteka_sandbox_bot"
_MESSAGES_IN_ERROR = 4
_CHATS_IN_ERROR = 8


class World:
    def __init__(self, bot_id: int, history: int | None, clock: Clock) -> None:
        self.clock = clock
        self.bot = model.User(bot_id, "Igroteka", username=USERNAME, is_bot=True)
        self.users: dict[int, model.User] = {}
        self.chats: dict[int, model.Chat] = {}
        # Keyed by "scope|language".
        self.menus: dict[str, list[dict[str, str]]] = {}
        self.descriptions: dict[str, str] = {}
        # By user id, and under 0 for everyone else. One without an app shows the commands.
        self.menu_buttons: dict[int, model.Button] = {}
        self.faults = Faults()
        self.updates = Updates(self.faults, clock)
        self.answer_seconds = 15.0
        self.open_taps: OrderedDict[str, tuple[float, asyncio.Future[model.Answer]]] = OrderedDict()
        # BotFather's switches, and the address that it has for the main app.
        self.inline_mode = True
        self.inline_feedback = False
        self.main_app: str | None = None
        # The inline queries that await an answer, by id: who asked, the text, and the future of the results.
        self.open_queries: dict[str, tuple[model.User, str, asyncio.Future[list[model.InlineResult]]]] = {}
        # Inline results and when they expire, by query and, if they are personal, by user.
        self.cached_results: dict[tuple[str, model.User | None], tuple[list[model.InlineResult], float]] = {}
        self.version = self.first_id = model.id_from_clock(clock.now())
        self.query_ids = count(int(clock.now() * 10**9))  # for taps and inline queries
        self._history = history
        self._waiters: defaultdict[model.Chat | None, list[asyncio.Event]] = defaultdict(list)

    def rename_bot(self, username: str) -> None:
        """Changes the bot's username. The bot is not told, and links to its old name stop working."""
        self.bot = replace(self.bot, username=username)
        self.changed()

    def link_to_bot(self, url: str) -> re.Match[str] | None:
        """Matches a t.me link to the bot. Group 1 is "start" or "startgroup", and group 2 is the payload."""
        name = self.bot.username
        return re.fullmatch(
            rf"(?:https?://)?t\.me/(?i:{name})/?(?:\?(start|startgroup)(?:=([\w-]{{0,64}}))?)?", url, re.ASCII
        )

    def dm(self, user: model.User) -> model.Chat:
        return self.chats[user.id]

    def post(self, chat: model.Chat, sender: model.User, *, topic: int | None = None, **content: Any) -> model.Message:
        """Adds a message to a chat, without telling the bot."""
        chat.last_message_id += 1
        message = model.Message(chat.last_message_id, chat.id, sender, int(self.clock.now()), topic=topic, **content)
        message.anonymous = sender.id in chat.anonymous
        if replied := chat.by_id.get(message.reply_to or 0):
            message.topic = topic or replied.topic
            if not message.topic and chat.kind in ("supergroup", "forum"):
                message.reply_thread = replied.reply_thread or replied.id
        chat.by_id[message.id] = message
        if self._history is not None and len(chat.by_id) > self._history:
            self.delete(next(iter(chat.by_id.values())))
        self.changed(chat)
        return message

    def delete(self, message: model.Message) -> None:
        """Removes a message. Telegram never tells a bot of that."""
        chat = self.chats[message.chat_id]
        chat.by_id.pop(message.id, None)
        message.deleted = True
        self.changed(chat)

    def tell_bot(self, chat: model.Chat, message: model.Message, kind: str = "message") -> None:
        if chat.status(self.bot) not in model.ABSENT:
            self.updates.push(kind, wire.message(chat, message), f"chat {chat.id}")

    def tell_membership(self, chat: model.Chat, user: model.User, by: model.User, old: model.Json) -> None:
        change = {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.clock.now()),
            "old_chat_member": old,
            "new_chat_member": wire.member(chat, user),
        }
        self.updates.push("my_chat_member" if user == self.bot else "chat_member", change, f"member {chat.id}")

    def set_status(
        self, chat: model.Chat, user: model.User, status: model.MemberStatus, by: model.User | None = None
    ) -> None:
        """Changes what a user or the bot is in a chat, with the updates and service messages that follow."""
        by = by or self.some_admin(chat)
        was, old = chat.status(user), wire.member(chat, user)
        if status == was:
            return
        if chat.kind != "private" and was not in model.ABSENT and status in model.ABSENT:
            self.tell_bot(chat, self.post(chat, by, service={"left_chat_member": wire.user(user)}))
        chat.statuses[user.id] = status
        chat.left_restricted.discard(user.id)
        if (was, status) == ("restricted", "left"):
            chat.left_restricted.add(user.id)
        if status not in model.ADMIN:
            chat.anonymous.discard(user.id)
        if user == self.bot or chat.status(self.bot) in model.ADMIN:
            self.tell_membership(chat, user, by, old)
        if chat.kind != "private" and was in model.ABSENT and status not in model.ABSENT:
            self.tell_bot(chat, self.post(chat, by, service={"new_chat_members": [wire.user(user)]}))
        self.changed(chat)

    def some_admin(self, chat: model.Chat) -> model.User:
        """Returns an admin, or failing that any member, to act when the caller names nobody."""
        people = [
            self.users[who] for who, status in chat.statuses.items() if who in self.users and status not in model.ABSENT
        ]
        if not people:
            raise ValueError(f"Nobody is left in {chat.title}")
        return next((user for user in people if chat.status(user) in model.ADMIN), people[0])

    def open_tap(self) -> tuple[str, asyncio.Future[model.Answer]]:
        now = self.clock.monotonic()
        while self.open_taps and next(iter(self.open_taps.values()))[0] + self.answer_seconds < now:
            self.open_taps.popitem(last=False)
        tap_id = str(next(self.query_ids))
        self.open_taps[tap_id] = (now, answer := asyncio.get_running_loop().create_future())
        return tap_id, answer

    def changed(self, chat: model.Chat | None = None) -> None:
        self.version += 1
        self.wake(chat)
        if chat:
            self.wake(None)

    def wake(self, chat: model.Chat | None) -> None:
        for waiter in self._waiters.get(chat, ()):
            waiter.set()

    async def until(
        self, condition: Callable[[], T | None], *, chat: model.Chat | None = None, timeout: float = 10
    ) -> T:
        """Waits for a true value of `condition`, tried after each change in `chat`, or else each change and call."""
        woken = asyncio.Event()
        self._waiters[chat].append(woken)
        try:
            async with asyncio.timeout(timeout):
                while not (value := condition()):
                    await woken.wait()
                    woken.clear()
                return value
        except TimeoutError:
            raise TimeoutError(f"Not so after {timeout} s.\n{self.transcript(chat)}") from None
        finally:
            self._waiters[chat].remove(woken)

    def transcript(self, chat: model.Chat | None = None) -> str:
        """The last messages of a chat, or of the chats that were written in last."""
        used = [chat] if chat else [each for each in self.chats.values() if each.by_id]
        used.sort(key=lambda each: each.messages[-1].date if each.by_id else 0)
        lines = []
        for each in used[-_CHATS_IN_ERROR:]:
            lines += [f"--- {each.title} ({each.kind} {each.id})", *map(str, each.messages[-_MESSAGES_IN_ERROR:])]
        return "\n".join(lines)
