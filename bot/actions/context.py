"""An action, and what it works with. It never calls Telegram: all that it does is committed together, or not at all."""

import enum
from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import auto
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from bot.config import Tuning
from bot.locales import Texts, texts
from bot.screens.parts import Answer, Screen
from engine.games import Refusal
from engine.people import admin_claims
from engine.people.chats import find_chat
from engine.people.model import Chat, User, is_inline_chat
from engine.store import Notice, Transaction, edit_id
from engine.tables import Table, in_app

_LAPSE_SECONDS = 600

# Of a person, with a private bot's groups. "playing" is unconfirmed, but with a game to finish.
Membership = Literal["member", "playing", "outsider", "unconfirmed"]


class AdminUnknown(Exception):
    """Stops a handler until Telegram has said whether the sender is an admin. It is then run again."""

    def __init__(self, group_id: int) -> None:
        self.group_id = group_id


class Sender(NamedTuple):
    id: int
    name: str
    language: str | None  # Telegram does not always say


@dataclass
class Request:
    """Who asks for an action, and where."""

    operation: str  # the same when Telegram repeats the update, and unlike `update_id` never used again
    kind: Literal["tap", "message", "membership"]
    chat_id: int
    chat_title: str
    sender: Sender | None  # None for someone who writes as a group or a channel
    thread_id: int | None = None  # a forum topic or, negated, the channel's post whose comments these are
    message_id: int | None = None
    tap_id: str | None = None
    inline_id: str | None = None  # of the inline message that was tapped; `chat_id` then only stands for its chat
    inline_chat_id: int | None = None  # of a tap in a group: what stands for that group in taps on inline messages
    offer: str = ""  # the token of the inline result whose button was tapped
    from_admin: bool | None = None  # None until Telegram has been asked
    owner_hidden: bool = False  # its list of admins lacks the owner, who is anonymous then
    posing: Literal["group", "channel"] | None = None  # what a message was sent as
    migration: tuple[int, int] | None = None  # the old id and the new, of a group that has become a supergroup
    mutes_bot: bool = False  # it says that the bot has been removed, or may write no more
    wording: str = ""  # of a command, which an edit can change
    reply_text: str = ""  # of a message that replies to one with buttons
    age: float = 0  # the seconds for which a command has waited, if that is worth telling
    membership: Membership | None = None  # None until Telegram has been asked
    launched_at: float | None = None  # of the app, if the request comes from there. It then counts as a tap in the DM

    @property
    def in_app(self) -> bool:
        return self.launched_at is not None

    @property
    def in_group(self) -> bool:
        """Whether it comes from a group that the bot is in, and so not from an inline message."""
        return self.chat_id < 0 and self.inline_id is None


@dataclass
class Context:
    tx: Transaction
    request: Request
    tuning: Tuning
    bot_name: str
    found_no_admin: bool = False  # the handler has asked, and the sender is not one
    sheet: Screen | None = None  # the reply, for a request from the app
    brought: str | None = None  # the table that the app is to show

    @property
    def now(self) -> float:
        return self.tx.now

    @property
    def in_dm(self) -> bool:
        return self.request.chat_id > 0

    @cached_property
    def user(self) -> User:
        """The sender, kept up to date. Refuses one who is anonymous."""
        sender = self.request.sender
        if sender is None:
            raise Refusal("anonymous")
        user = self.tx.get(User, sender.id) or User(id=sender.id, name="")
        language = self._app_language()
        if (user.name, user.app_language) != (sender.name, language):
            user.name, user.app_language = sender.name, language
            self.tx.put(user)
        return user

    @cached_property
    def chat(self) -> Chat:
        """The chat, kept up to date. A new group speaks the language of whoever first addressed the bot there."""
        chat = find_chat(self.tx, self.request.chat_id)
        title = self.request.chat_title
        if chat is None:
            chat = Chat(id=self.request.chat_id, title=title, language=self.t.language)
            self.tx.put(chat)
        elif title and title != chat.title:
            chat.title = title
            self.tx.put(chat)
        return chat

    @cached_property
    def t(self) -> Texts:
        """The sender's language, for answers to taps and for their DM. It names buttons in the chat's."""
        user, group = self._known_user(), None if self.in_dm else find_chat(self.tx, self.request.chat_id)
        language = (user and user.chosen_language) or self._app_language()
        return texts(language, group.language if group else None, self.request.in_app)

    @property
    def chat_t(self) -> Texts:
        """The language of messages in this chat."""
        return self.t if self.in_dm else texts(self.chat.language)

    @property
    def is_admin(self) -> bool:
        """Whether the sender is an admin, as all are in their own DM. Ask last: it may cost a call to Telegram."""
        if self.in_dm:
            return True
        if self.request.inline_id and (is_inline_chat(self.chat.id) or self.chat.bot_absent):
            return False  # Telegram lists admins only where the bot is
        if self.request.from_admin is None:
            raise AdminUnknown(self.chat.address if self.request.inline_id else self.request.chat_id)
        if self.request.from_admin:
            return True
        sender = self.request.sender
        self.found_no_admin = not (sender and admin_claims.is_confirmed(self.tx, self.chat_id, sender.id))
        return not self.found_no_admin

    def require_admin(self, reason: str = "admins-only") -> None:
        if not self.is_admin:
            raise Refusal(reason)

    def require_recent(self) -> None:
        """Refuses a command that has waited out an outage, as whoever sent it has long gone."""
        if self.request.age > _LAPSE_SECONDS:
            raise Refusal("lapsed")

    def fetched_thread(self, thread_id: int | None) -> int | None:
        """The topic in which to post a board afresh: its own, or this one if that has been deleted."""
        return self.request.thread_id if thread_id in self.chat.lost_topics else thread_id

    def require_group(self) -> None:
        if self.in_dm:
            raise Refusal("groups-only")

    def require_dm(self) -> None:
        """Refuses a button that the bot puts in private chats alone."""
        if not self.in_dm:
            raise Refusal("unknown-button")

    def require_app(self) -> None:
        """Refuses a button that only the app has."""
        if not self.request.in_app:
            raise Refusal("unknown-button")

    def reply(self, screen: Screen) -> None:
        """Sends a message to this chat and topic. Copies that wait for the chat's budget become one."""
        if self.request.in_app:
            self.sheet = screen
        else:
            self.tx.notify(screen_notice(self.chat_id, screen, self.request.thread_id))

    def bring(self, table: Table) -> None:
        """Has the app show a table, if the request comes from there. The caller saves the table."""
        if self.request.in_app:
            in_app.note_shown(table, self.user.id, self.now)
            self.brought = table.id

    def reply_later(self, subject: str, about: str | int, **data: object) -> None:
        """Sends a reply that is drawn as it goes out. Of several about the same thing, only the last one waits."""
        chat_id, thread_id = self.chat_id, self.request.thread_id
        notice_id = f"{chat_id}:{thread_id or 0}:{subject}:{about}"
        self.tx.notify(Notice(id=notice_id, chat_id=chat_id, subject=subject, data=data, thread_id=thread_id))

    def edit(self, screen: Screen) -> None:
        """Changes the message that was tapped; after a command or in the app, replies instead."""
        if self.request.kind == "tap" and not self.request.in_app:
            self.tx.notify(self.edit_notice(screen))
        else:
            self.reply(screen)

    def edit_later(self, subject: str, **data: object) -> None:
        """Changes the message that was tapped to one that is drawn as it goes out."""
        chat_id, message_id = self.chat_id, self.request.message_id
        notice = Notice(id=edit_id(chat_id, message_id), chat_id=chat_id, subject=subject, data=data)
        notice.thread_id, notice.replaces = self.request.thread_id, message_id
        self.tx.notify(notice)

    def edit_notice(self, screen: Screen) -> Notice:
        notice = screen_notice(self.chat_id, screen, self.request.thread_id)
        notice.id, notice.replaces = edit_id(self.chat_id, self.request.message_id), self.request.message_id
        return notice

    @property
    def chat_id(self) -> int:
        """The id that this chat is kept under. A DM needs no document for it."""
        return self.request.chat_id if self.in_dm else self.chat.id

    def _known_user(self) -> User | None:
        return self.tx.get(User, self.request.sender.id) if self.request.sender else None

    def _app_language(self) -> str:
        """The language of the sender's app, as Telegram says now or said before, or else the group's."""
        if self.request.sender and self.request.sender.language:
            return self.request.sender.language
        if user := self._known_user():
            return user.app_language
        chat = find_chat(self.tx, self.request.chat_id)
        return chat.language if chat else "en"


def screen_notice(chat_id: int, screen: Screen, thread_id: int | None = None) -> Notice:
    """A notice that is already worded. Attachments are not stored: they need a subject of their own that draws them."""
    assert screen.attachment is None
    notice_id = f"{chat_id}:{thread_id or 0}:{sha256(repr(screen).encode()).hexdigest()[:16]}"
    return Notice(id=notice_id, chat_id=chat_id, subject="screen", data=asdict(screen), thread_id=thread_id)


class Flag(enum.Flag):
    NONE = 0
    MOVES = auto()  # it is a move in a game
    OPENS_PANEL = auto()  # it puts cards under the finger, so a quick second tap must not play one
    IN_MENU = auto()  # it puts another button under the finger
    ONLY_ASKS = auto()  # it leads to a question, so it is harmless as the second half of a double tap
    INLINE = auto()  # it may come from an inline message, in whose chat the bot cannot write
    ONLY_REMOVES = auto()  # it runs for the banned and for outsiders too
    TELLS_ID = auto()  # it answers anyone in private, so that a new owner can learn their id
    FORGETS = auto()  # it runs for the banned and for outsiders too, if anything is stored of them
    KEEPS_NOBODY = auto()  # it does not store the sender
    NOT_UNDERSTOOD = auto()  # editing the message may still make a command of it
    STARTS_TASKS = auto()  # from an owner's private chat, it has the features' background tasks run


class Action(NamedTuple):
    run: Callable[[Context], Answer | str | None]  # it may return the answer to a tap
    flags: Flag = Flag.NONE
    table_id: str | None = None  # of the table that it acts on
