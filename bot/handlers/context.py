"""What a handler works with. Handlers never call Telegram: all they do is committed together, or not at all."""

from dataclasses import asdict, dataclass
from functools import cached_property

from bot.config import Tuning
from bot.handlers.incoming import Incoming
from bot.locales import Texts, texts
from bot.screens.parts import Screen
from engine.games import Refusal
from engine.people import Chat, User
from engine.store.chats import find_chat
from engine.store.effects import Notice
from engine.store.transaction import Transaction


class AdminUnknown(Exception):
    """Stops a handler until Telegram has said whether the sender is an admin. It is then run again."""


@dataclass
class Context:
    tx: Transaction
    incoming: Incoming
    tuning: Tuning
    bot_name: str

    @property
    def now(self) -> float:
        return self.tx.now

    @property
    def in_dm(self) -> bool:
        return self.incoming.chat_id > 0

    @cached_property
    def user(self) -> User:
        """The sender, kept up to date. Refuses one who is anonymous."""
        sender = self.incoming.sender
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
        """A new group speaks the language of whoever first addressed the bot there."""
        chat = find_chat(self.tx, self.incoming.chat_id)
        title = self.incoming.chat_title
        if chat is None:
            chat = Chat(id=self.incoming.chat_id, title=title, language=self.t.language)
            self.tx.put(chat)
        elif title and title != chat.title:
            chat.title = title
            self.tx.put(chat)
        return chat

    @cached_property
    def t(self) -> Texts:
        """The sender's language, for answers to taps and for their DM."""
        user = self._known_user()
        return texts((user and user.chosen_language) or self._app_language())

    @property
    def chat_t(self) -> Texts:
        """The language of messages in this chat."""
        return self.t if self.in_dm else texts(self.chat.language)

    @property
    def is_admin(self) -> bool:
        """Everyone is the admin of their own DM. Ask last, as this may cost a call to Telegram."""
        if self.in_dm:
            return True
        if self.incoming.from_admin is None:
            raise AdminUnknown
        return self.incoming.from_admin

    def require_admin(self, reason: str = "admins-only") -> None:
        if not self.is_admin:
            raise Refusal(reason)

    def require_group(self) -> None:
        if self.in_dm:
            raise Refusal("groups-only")

    def reply(self, screen: Screen) -> None:
        """Sends a message to this chat and topic. Copies that wait for the chat's budget become one."""
        self.tx.notify(screen_notice(self.chat_id, screen, self.incoming.thread_id))

    def edit(self, screen: Screen) -> None:
        """Changes the message that was tapped; after a command, replies instead."""
        if self.incoming.kind == "tap":
            self.tx.notify(self.edit_notice(screen))
        else:
            self.reply(screen)

    def edit_notice(self, screen: Screen) -> Notice:
        notice = screen_notice(self.chat_id, screen, self.incoming.thread_id)
        notice.id, notice.replaces = f"{self.chat_id}:edit:{self.incoming.message_id}", self.incoming.message_id
        return notice

    @property
    def chat_id(self) -> int:
        """The id that this chat is kept under. A DM needs no document for it."""
        return self.incoming.chat_id if self.in_dm else self.chat.id

    def _known_user(self) -> User | None:
        return self.tx.get(User, self.incoming.sender.id) if self.incoming.sender else None

    def _app_language(self) -> str:
        """As Telegram says now, or said before, or else the group's."""
        if self.incoming.sender and self.incoming.sender.language:
            return self.incoming.sender.language
        if user := self._known_user():
            return user.app_language
        chat = find_chat(self.tx, self.incoming.chat_id)
        return chat.language if chat else "en"


def screen_notice(chat_id: int, screen: Screen, thread_id: int | None = None) -> Notice:
    """A notice that is already worded. Attachments are not stored: they need a topic of their own that draws them."""
    assert screen.attachment is None
    notice_id = f"{chat_id}:{thread_id or 0}:{hash(repr(screen)):x}"
    return Notice(id=notice_id, chat_id=chat_id, topic="screen", data=asdict(screen), thread_id=thread_id)
