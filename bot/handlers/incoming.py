"""An update from Telegram, cut down to what the handlers use."""

from typing import Literal

from aiogram.types import CallbackQuery, ChatMemberUpdated, Message, Update
from aiogram.types import User as TelegramUser
from pydantic import BaseModel

from bot.locales import language_of

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]

Kind = Literal["tap", "command", "text", "bot-joined", "bot-changed", "bot-removed", "member-left", "migrated"]
_GONE = ("left", "kicked")


class Sender(BaseModel):
    id: int
    name: str
    language: str | None  # Telegram does not always say


class Incoming(BaseModel):
    operation: str  # the same when Telegram repeats the update, and unlike `update_id` never used again
    kind: Kind
    chat_id: int
    chat_title: str = ""
    thread_id: int | None = None  # a forum topic
    message_id: int | None = None
    sender: Sender | None = None  # None for someone who writes as a group or a channel
    text: str = ""  # a tap's data, or a command without its slash and the bot's name
    subject: int = 0  # who has left, or the supergroup's id
    tap_id: str | None = None
    from_admin: bool | None = None  # None until Telegram has been asked


def incoming_from(update: Update, bot_name: str) -> Incoming | None:
    """None for an update that is none of our business."""
    if update.callback_query is not None:
        return _tap(update.callback_query)
    if update.message is not None:
        return _message(update.message, bot_name)
    if update.my_chat_member is not None:
        return _own_membership(update.my_chat_member, update.update_id)
    if (change := update.chat_member) is not None and change.new_chat_member.status in _GONE:
        operation = f"member:{change.chat.id}:{change.date.timestamp():.0f}:{update.update_id}"
        subject = change.new_chat_member.user.id
        return Incoming(operation=operation, kind="member-left", chat_id=change.chat.id, subject=subject)
    return None


def _sender(user: TelegramUser) -> Sender:
    return Sender(id=user.id, name=user.first_name, language=user.language_code and language_of(user.language_code))


def _topic(message: object) -> int | None:
    # Plain reply threads have an id too, but nothing can be sent to it.
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


def _tap(query: CallbackQuery) -> Incoming:
    message = query.message
    return Incoming(
        operation=f"tap:{query.id}",
        kind="tap",
        chat_id=message.chat.id if message else 0,
        chat_title=(message and message.chat.title) or "",
        thread_id=_topic(message),
        message_id=message.message_id if message else None,
        sender=_sender(query.from_user),
        text=(query.data or "") if message else "",
        tap_id=query.id,
    )


def _message(message: Message, bot_name: str) -> Incoming | None:
    chat, user = message.chat, message.from_user
    incoming = Incoming(
        operation=f"message:{chat.id}:{message.message_id}",
        kind="text",
        chat_id=chat.id,
        chat_title=chat.title or "",
        thread_id=_topic(message),
        message_id=message.message_id,
    )
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        incoming.kind = "migrated"
        incoming.chat_id = message.migrate_from_chat_id or chat.id
        incoming.subject = message.migrate_to_chat_id or chat.id
        return incoming
    if message.left_chat_member is not None:
        incoming.kind, incoming.subject = "member-left", message.left_chat_member.id
        return incoming
    if message.sender_chat is not None:
        incoming.from_admin = message.sender_chat.id == chat.id
    elif user is not None and not user.is_bot:
        incoming.sender = _sender(user)
    else:
        return None
    text = message.text or ""
    if not text.startswith("/") or message.forward_origin is not None:
        incoming.text = text
        return incoming if chat.type == "private" else None
    word, *rest = text.split(maxsplit=1)
    name, _, addressee = word[1:].lower().partition("@")
    incoming.kind, incoming.text = "command", " ".join([name, *rest])
    return incoming if addressee in ("", bot_name.lower()) else None


def _own_membership(change: ChatMemberUpdated, update_id: int) -> Incoming | None:
    if change.chat.type == "channel":
        return None
    kind: Kind = "bot-joined" if change.old_chat_member.status in _GONE else "bot-changed"
    return Incoming(
        operation=f"member:{change.chat.id}:{change.date.timestamp():.0f}:{update_id}",
        kind="bot-removed" if change.new_chat_member.status in _GONE else kind,
        chat_id=change.chat.id,
        chat_title=change.chat.title or "",
        sender=None if change.from_user.is_bot else _sender(change.from_user),
    )
