"""What people do in Telegram. Whatever their apps would not let them do raises ValueError."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.sandbox import opaque, wire
from bot.sandbox.markup import parse_plain, utf16_length
from bot.sandbox.model import ABSENT, ADMIN, Answer, Chat, File, GroupKind, InlineResult, MemberStatus, Message, User
from bot.sandbox.world import World

_FIRST_ID = 5_000_000_001
_SUPERGROUP_PREFIX = -1_000_000_000_000
_MAX_QUERY = 256
CHAT_TYPES = {"private": "sender", "friends": "private", "forum": "supergroup"}


class People(World):
    def user(self, name: str, language_code: str | None = "en", *, started: bool = False) -> User:
        """Makes a user. With `started`, the bot may already write to them."""
        user = User(_FIRST_ID + len(self.chats), name, language_code)
        self.users[user.id] = user
        statuses: dict[int, MemberStatus] = {user.id: "member", self.bot.id: "member" if started else "left"}
        self.chats[user.id] = Chat(user.id, "private", name, self.first_id, statuses=statuses)
        return user

    def group(
        self,
        title: str,
        members: Sequence[User],
        *,
        kind: GroupKind = "supergroup",
        admins: Sequence[User] = (),
        anonymous: Sequence[User] = (),
        bot: MemberStatus = "member",
    ) -> Chat:
        """Makes a group, without sending the bot an update. The first admin is its owner."""
        number = _FIRST_ID + len(self.chats)
        chat = Chat(-number if kind == "group" else _SUPERGROUP_PREFIX - number, kind, title, self.first_id)
        chat.statuses = {user.id: "member" for user in members}
        for rank, admin in enumerate(dict.fromkeys([*admins, *anonymous])):
            chat.statuses[admin.id] = "administrator" if rank else "creator"
        chat.statuses[self.bot.id] = bot
        chat.anonymous = {admin.id for admin in anonymous}
        self.chats[chat.id] = chat
        return chat

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        photo: File | None = None,
        channel: str | None = None,
    ) -> Message:
        """Writes a message. With `photo` the text is its caption, and with `channel` it is in that channel's name."""
        text, entities = parse_plain(text)
        if not 0 < utf16_length(text) <= 4096:
            raise ValueError("A message takes 1 to 4096 characters")
        self.check_may_write(user, chat, topic)
        if chat.kind == "private":
            chat.statuses[self.bot.id] = "member"
        message = self.post(
            chat,
            user,
            topic=topic,
            text=text,
            entities=entities,
            reply_to=reply_to and reply_to.id,
            photo=photo,
            channel=channel,
        )
        if self._bot_hears(chat, message, reply_to):
            self.tell_bot(chat, message)
        return message

    def edit(self, message: Message, text: str) -> None:
        if message.via:
            raise ValueError("A person cannot edit a message that they sent via a bot")
        chat = self.chats[message.chat_id]
        message.text, message.entities = parse_plain(text)
        message.edit_date = int(self.clock.now())
        self.changed(chat)
        if self._bot_hears(chat, message, chat.by_id.get(message.reply_to or 0)):
            self.tell_bot(chat, message, "edited_message")

    def send_other(self, user: User, chat: Chat, **content: object) -> Message:
        """Sends a message without text, given in the Bot API's own fields, such as `pinned_message` or `sticker`."""
        self.tell_bot(chat, message := self.post(chat, user, service=content))
        return message

    def publish(self, group: Chat, channel: str, text: str) -> Message:
        """Adds a channel's post to its discussion group. A comment is a reply to that post."""
        return self.post(group, self.some_admin(group), text=text, channel=channel, is_post=True)

    def check_may_write(self, user: User, chat: Chat, topic: int | None = None) -> None:
        if chat.status(user) in (*ABSENT, "restricted") or chat.migrated_to:
            raise ValueError(f"{user.name} cannot write in {chat.title}")
        if topic and (topic not in chat.topics or (topic in chat.closed_topics and chat.status(user) not in ADMIN)):
            raise ValueError(f"{chat.title} has no open topic {topic}")
        if chat.kind == "private" and chat.status(self.bot) == "kicked":
            raise ValueError(f"{user.name} has blocked the bot")

    def command(self, user: User, chat: Chat, text: str, *, topic: int | None = None) -> Message:
        """Says "/name arguments" as the command menu would: in a group, addressed to the bot."""
        name, space, arguments = text.partition(" ")
        address = "" if chat.kind == "private" else f"@{self.bot.username}"
        return self.say(user, chat, name + address + space + arguments, topic=topic)

    def fire(
        self, user: User, message: Message, label: str | None = None, *, data: str | None = None
    ) -> asyncio.Future[Answer]:
        """Taps a button, or sends any `data` as if it were one. The future stays pending if no answer comes in time."""
        if data is None:
            button = message.button(label) if label else None
            if not button or not button.data:
                raise ValueError(f"No callback button {label!r} on this message:\n{message}")
            data = button.data
        chat = self.chats[message.chat_id]
        tap_id, answer = self.open_tap()
        inaccessible = {"chat": wire.chat(chat), "message_id": message.id, "date": 0}
        query = {"id": tap_id, "from": wire.user(user), "chat_instance": opaque.chat_instance(chat.id), "data": data}
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
        else:
            query["message"] = inaccessible if message.deleted else wire.message(chat, message)
        self.updates.push("callback_query", query, f"taps {user.id}")
        return answer

    async def tap(
        self, user: User, message: Message, label: str | None = None, *, data: str | None = None, timeout: float = 10
    ) -> Answer:
        try:
            async with asyncio.timeout(timeout):
                return await self.fire(user, message, label, data=data)
        except TimeoutError:
            transcript = self.transcript(self.chats[message.chat_id])
            raise TimeoutError(f"No answer to {user.name}'s {label or data!r} in {timeout} s.\n{transcript}") from None

    def follow(self, user: User, url: str, group: Chat | None = None) -> Message:
        """Opens a t.me link to the bot and presses Start; for ?startgroup, picks `group`."""
        if not (link := self.link_to_bot(url)):
            raise ValueError(f"Not a valid link to the bot: {url}")
        if link[1] != "startgroup":
            chat = self.dm(user)
            self.unblock(user)
        elif group:
            chat = group
            if chat.status(self.bot) in ABSENT:
                self.set_status(chat, self.bot, "member", user)
        else:
            raise ValueError("A ?startgroup link needs a group")
        return self.command(user, chat, f"/start {link[2] or ''}")

    def friends_chat(self, title: str, members: Sequence[User]) -> Chat:
        """Makes a chat that the bot is not in: the private chat of two people, or a group of more."""
        chat = self.group(title, members, kind="group", bot="left")
        if len(members) == 2:
            del self.chats[chat.id]
            chat.id, chat.kind = -chat.id, "friends"
            self.chats[chat.id] = chat
        return chat

    async def query(self, user: User, chat: Chat, text: str = "", *, timeout: float = 10) -> list[InlineResult]:
        """Types "@bot text". While an earlier answer is cached, the bot is not asked."""
        if not self.inline_mode:
            raise ValueError("The bot's inline mode is off")
        if utf16_length(text) > _MAX_QUERY:
            raise ValueError(f"An inline query takes up to {_MAX_QUERY} characters")
        self.check_may_write(user, chat)
        now = self.clock.monotonic()
        self.cached_results = {key: cached for key, cached in self.cached_results.items() if cached[1] > now}
        if cached := self.cached_results.get((text, user)) or self.cached_results.get((text, None)):
            return list(cached[0])
        query_id, answer = str(next(self.query_ids)), asyncio.get_running_loop().create_future()
        self.open_queries[query_id] = (user, text, answer)
        kind = CHAT_TYPES.get(chat.kind, chat.kind)
        update = {"id": query_id, "from": wire.user(user), "query": text, "offset": "", "chat_type": kind}
        self.updates.push("inline_query", update, f"queries {user.id}")
        self.wake(None)
        try:
            async with asyncio.timeout(timeout):
                return list(await answer)
        except TimeoutError:
            raise TimeoutError(f"No answer to {user.name}'s inline query {text!r} in {timeout} s.") from None
        finally:
            del self.open_queries[query_id]

    def choose(self, user: User, chat: Chat, result: InlineResult, *, topic: int | None = None) -> Message:
        """Posts a result as the user's own message. The bot sees it only in a chat that it is in."""
        self.check_may_write(user, chat, topic)
        message = self.post(chat, user, topic=topic, keyboard=result.keyboard, via=self.bot, **result.content)
        self.tell_bot(chat, message)
        if self.inline_feedback and not message.anonymous:
            chosen = {"result_id": result.id, "from": wire.user(user), "query": result.query}
            chosen |= wire.present(inline_message_id=result.keyboard and message.inline_id)
            self.updates.push("chosen_inline_result", chosen, f"queries {user.id}")
        return message

    async def sees(
        self,
        chat: Chat,
        text: str = "",
        *,
        button: str | None = None,
        after: Message | None = None,
        timeout: float = 10,
    ) -> Message:
        """Waits for `chat.find` to find such a message."""
        try:
            return await self.until(lambda: chat.find(text, button=button, after=after), chat=chat, timeout=timeout)
        except TimeoutError as error:
            raise TimeoutError(f"Awaited a message with text={text!r}, button={button!r}. {error}") from None

    def block(self, user: User) -> None:
        self.set_status(self.dm(user), self.bot, "kicked", user)

    def unblock(self, user: User) -> None:
        if self.dm(user).status(self.bot) == "kicked":
            self.set_status(self.dm(user), self.bot, "member", user)

    def join(self, user: User, group: Chat) -> None:
        self.set_status(group, user, "member", user)

    def leave(self, user: User, group: Chat) -> None:
        self.set_status(group, user, "left", user)

    def add_bot(self, group: Chat) -> None:
        """Adds the bot, or lets a muted one write again."""
        self.set_status(group, self.bot, "member")

    def mute_bot(self, group: Chat) -> None:
        self.set_status(group, self.bot, "restricted")

    def kick_bot(self, group: Chat) -> None:
        self.set_status(group, self.bot, "kicked")

    def open_topic(self, forum: Chat, name: str) -> int:
        if forum.kind != "forum":
            raise ValueError(f"{forum.title} is not a forum")
        service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.post(forum, self.some_admin(forum), service=service)
        opening.topic = opening.id
        forum.topics[opening.id] = opening
        self.tell_bot(forum, opening)
        return opening.id

    def close_topic(self, forum: Chat, topic: int) -> None:
        forum.closed_topics.add(topic)
        self._announce(forum, topic, forum_topic_closed={})

    def reopen_topic(self, forum: Chat, topic: int) -> None:
        forum.closed_topics.discard(topic)
        self._announce(forum, topic, forum_topic_reopened={})

    def delete_topic(self, forum: Chat, topic: int) -> None:
        """Deletes a topic and its messages. The bot is not told."""
        del forum.topics[topic]
        for message in forum.messages:
            if message.topic == topic:
                self.delete(message)

    def migrate(self, group: Chat) -> Chat:
        """Turns a basic group into a supergroup, which has a new id and none of the old messages."""
        if group.kind != "group" or group.migrated_to:
            raise ValueError(f"{group.title} is not a basic group")
        new = replace(group, id=_SUPERGROUP_PREFIX + group.id, kind="supergroup", by_id={})
        new.statuses, new.anonymous = dict(group.statuses), set(group.anonymous)
        self.chats[new.id], group.migrated_to = new, new.id
        if group.status(self.bot) not in ABSENT:
            self.tell_membership(new, self.bot, self.some_admin(new), {"status": "left", "user": wire.user(self.bot)})
        self._announce(group, None, migrate_to_chat_id=new.id)
        self._announce(new, None, migrate_from_chat_id=group.id)
        return new

    def _announce(self, chat: Chat, topic: int | None, **service: object) -> None:
        self.tell_bot(chat, self.post(chat, self.some_admin(chat), topic=topic, service=service))

    def _bot_hears(self, chat: Chat, message: Message, reply_to: Message | None) -> bool:
        """Tells whether privacy mode lets this message through to the bot."""
        if chat.kind == "private" or chat.status(self.bot) in ADMIN or (reply_to and reply_to.sender == self.bot):
            return True
        if not message.entities or message.entities[0]["offset"] or message.entities[0]["type"] != "bot_command":
            return False
        _, _, addressee = message.text[: message.entities[0]["length"]].partition("@")
        return addressee.lower() == str(self.bot.username).lower() if addressee else chat.bot_posted_last
