"""An update's JSON, cut down to what the handlers use, as an aiogram object and a request."""

import re
from typing import Any, NamedTuple

from aiogram.types import CallbackQuery, Chat, ChatMemberUpdated, InlineQuery, Message, TelegramObject, User

from bot.actions.context import Request, Sender
from bot.intake.offers import split_token
from bot.locales import language_of
from engine.people.model import inline_chat_id

# Telegram's own rule for where a command ends. Punctuation that clings to it is no argument.
_COMMAND = re.compile(r"/([A-Za-z0-9_]{1,64})(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])[,.:;!?…)]*")
Json = dict[str, Any]

# Decoding the rest would cost more than the move itself, and a part that we do not use could fail to decode.
_USER = ("id", "is_bot", "first_name", "language_code")
_CHAT = ("id", "type", "title")
_MIGRATION = ("migrate_to_chat_id", "migrate_from_chat_id")
# Anything else is a service message, such as a pin, and is not said to the bot.
_CONTENT = (
    *("text", "rich_message", "photo", "sticker", "voice", "video", "video_note", "audio", "document"),
    *("contact", "location", "poll", "dice", "story"),
)
_MENDING_SECONDS = 3600  # well within the life of the receipt that says whether the command has run


class Command(NamedTuple):
    text: str  # as aiogram's filter wants it. With the bot's name in it, that filter would ask Telegram
    addressee: str  # in lower case, or empty


def command_in(message: dict[str, Any]) -> Command | None:
    """The command that a text or a caption begins with. One that is forwarded, or set as code, does not count."""
    text = message.get("text") or message.get("caption", "")
    entities = message.get("entities") or message.get("caption_entities") or []
    is_shown = entities and not any((each["type"], each["offset"]) == ("bot_command", 0) for each in entities)
    if is_shown or "forward_origin" in message or not (found := _COMMAND.match(text)):
        return None
    return Command(f"/{found[1].lower()} {text[found.end() :].strip()}".strip(), (found[2] or "").lower())


class Decoded(NamedTuple):
    kind: str  # the update's field, as aiogram's routers know it
    content: TelegramObject
    request: Request
    addressee: str = ""  # the bot that a command names, in lower case
    sent_at: int | None = None  # of a command, by Telegram's clock


def decode(update: Json) -> Decoded | None:
    """Decodes an update. None for one that is none of our business."""
    if query := update.get("callback_query"):
        return _tap(query)
    if said := update.get("message"):
        return _message(said)
    if edited := update.get("edited_message"):
        is_mended = command_in(edited) and edited["edit_date"] - edited["date"] < _MENDING_SECONDS
        return _message(edited) if is_mended else None
    for kind in ("my_chat_member", "chat_member"):
        if kind in update and update[kind]["chat"]["type"] != "channel":
            return _membership(kind, update[kind], update["update_id"])
    return None


def decode_query(raw: Json) -> InlineQuery:
    return InlineQuery.model_validate(_only(("id", "query", "offset"), raw) | {"from": _only(_USER, raw["from"])})


def _only(names: tuple[str, ...], fields: Json) -> Json:
    return {name: fields[name] for name in names if name in fields}


def _who(user: User | None) -> Sender | None:
    if user is None or user.is_bot:
        return None
    return Sender(user.id, user.first_name, user.language_code and language_of(user.language_code))


def _where(chat: Chat) -> tuple[int, str]:
    return chat.id, chat.title or ""


def _bare(message: Json) -> Json:
    return _only(("message_id", "date"), message) | {"chat": _only(_CHAT, message["chat"])}


def _thread(message: Json, is_ours: bool) -> int | None:
    """The topic that a message is in or, negated, the channel's post in whose comments it is.

    Any reply has a thread's id. A reply to a reply does not show what its thread began with, and counts as a comment.
    """
    thread_id: int | None = message.get("message_thread_id")
    if thread_id is None or message.get("is_topic_message"):
        return thread_id
    replied = message.get("reply_to_message", {})
    is_ordinary = not is_ours and replied.get("message_id") == thread_id and not replied.get("is_automatic_forward")
    return None if is_ordinary or message["chat"].get("is_forum") else -thread_id


def _tap(raw: Json) -> Decoded:
    tapped = raw.get("message")
    # The request has all that handlers need of the message, whose model is the dearest to make.
    query = CallbackQuery.model_validate(raw | {"from": _only(_USER, raw["from"]), "message": None})
    operation, sender = f"tap:{query.id}", _who(query.from_user)
    if tapped is None and query.inline_message_id:
        request = Request(operation, "tap", inline_chat_id(query.chat_instance), "", sender, tap_id=query.id)
        request.inline_id = query.inline_message_id
        data, request.offer = split_token(query.data or "")
        return Decoded("callback_query", query.model_copy(update={"data": data}), request)
    if tapped is None:
        nowhere = Request(operation, "tap", 0, "", sender, tap_id=query.id)
        return Decoded("callback_query", query.model_copy(update={"data": ""}), nowhere)
    chat, thread_id = Chat.model_validate(_only(_CHAT, tapped["chat"])), _thread(tapped, is_ours=True)
    request = Request(operation, "tap", *_where(chat), sender, thread_id, int(tapped["message_id"]), query.id)
    if request.in_group and query.chat_instance:
        request.inline_chat_id = inline_chat_id(query.chat_instance)
    return Decoded("callback_query", query, request)


def _message(said: Json) -> Decoded | None:
    command = command_in(said) or Command("", "")
    people = {name: _only(_USER, said[name]) for name in ("from", "left_chat_member") if name in said}
    topic_news: Json = {name: {} for name in ("forum_topic_closed", "forum_topic_reopened") if name in said}
    parts = _bare(said) | _only(_MIGRATION, said) | people | topic_news | _answered(said)
    message = Message.model_validate(parts | {"text": command.text})
    chat, posing = message.chat, said.get("sender_chat")
    operation, sender = f"message:{chat.id}:{message.message_id}", None if posing else _who(message.from_user)
    if topic_news:
        return Decoded("message", message, Request(operation, "membership", *_where(chat), None, _thread(said, False)))
    if message.migrate_to_chat_id or message.migrate_from_chat_id or message.left_chat_member:
        request = Request(operation, "membership", *_where(chat), None)
        if not message.left_chat_member:
            request.migration = message.migrate_from_chat_id or chat.id, message.migrate_to_chat_id or chat.id
        return Decoded("message", message, request)
    if "via_bot" in said and not command.text:
        return None  # a result that was chosen inline, and is not said to us
    if not (posing or sender) or not any(name in said for name in _CONTENT):
        return None
    request = Request(operation, "message", *_where(chat), sender, _thread(said, is_ours=False), message.message_id)
    request.wording = message.text or "?"
    request.reply_text = said.get("text", "") if message.reply_to_message else ""
    if posing:
        request.from_admin = posing["id"] == chat.id
        request.posing = "group" if request.from_admin else "channel"
    return Decoded("message", message, request, command.addressee, said.get("edit_date", said["date"]))


def _answered(said: Json) -> Json:
    """The message with buttons that this one replies to, if any. Its first button says what it was asking for."""
    replied = said.get("reply_to_message", {})
    if not (rows := replied.get("reply_markup", {}).get("inline_keyboard")) or "via_bot" in replied:
        return {}
    first = _only(("text", "callback_data"), rows[0][0])
    return {"reply_to_message": _bare(replied) | {"reply_markup": {"inline_keyboard": [[first]]}}}


def _membership(kind: str, raw: Json, update_id: int) -> Decoded:
    members = {name: _member(raw[name]) for name in ("old_chat_member", "new_chat_member")}
    parts = {"chat": _only(_CHAT, raw["chat"]), "from": _only(_USER, raw["from"]), "date": raw["date"]}
    change = ChatMemberUpdated.model_validate(parts | members)
    operation = f"member:{change.chat.id}:{change.date.timestamp():.0f}:{update_id}"
    request = Request(operation, "membership", *_where(change.chat), _who(change.from_user))
    member = raw["new_chat_member"]
    request.mutes_bot = kind == "my_chat_member" and not (is_in_chat(member) and member.get("can_send_messages", True))
    return Decoded(kind, change, request)


def is_in_chat(member: Json) -> bool:
    """Whether a member is in the chat. A restriction stays on record after its subject has left."""
    return member["status"] not in ("left", "kicked") and bool(member.get("is_member", True))


def _member(member: Json) -> Json:
    return {"status": "member" if is_in_chat(member) else "left", "user": _only(_USER, member["user"])}
