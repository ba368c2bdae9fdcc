"""The Bot API methods that send, edit and delete messages, and answer taps."""

import hashlib
import io
import time
from typing import Any

from PIL import Image

from bot.sandbox import wire
from bot.sandbox.access import check_writable, current_chat, known_chat
from bot.sandbox.errors import bad_request
from bot.sandbox.flood import Flood, FloodControl
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.markup import parse_html, parse_plain, utf16_length
from bot.sandbox.model import ADMIN, Answer, Chat, File, Json, Message
from bot.sandbox.params import Params
from bot.sandbox.people import DEEP_LINK
from bot.sandbox.world import World

_MAX_RAW_BYTES = 32768
_MAX_PHOTO_BYTES = 10 * 2**20
_DELETABLE_SECONDS = 48 * 3600
# To ignore these would show something other than Telegram does; an ephemeral message would become public.
_UNSUPPORTED = ("entities", "caption_entities", "rich_message", "ephemeral_message_parameters", "receiver_user_id")


class Messaging:
    def __init__(self, world: World, flood: Flood | None) -> None:
        self._world = world
        self._flood = FloodControl(flood) if flood else None

    def send_message(self, params: Params) -> Json:
        return self._send(params, "text messages", **self._text(params, "message is too long"))

    def send_photo(self, params: Params) -> Json:
        name, content = _upload(params, "photo")
        try:
            width, height = Image.open(io.BytesIO(content)).size
        except (OSError, Image.DecompressionBombError):
            raise bad_request("IMAGE_PROCESS_FAILED") from None
        if len(content) > _MAX_PHOTO_BYTES:
            raise bad_request("file is too big for a photo")
        if width + height > 10_000 or max(width, height) > 20 * min(width, height):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        photo = File(_file_id(content), name, content, width, height)
        return self._send(params, "photos", photo=photo, **self._caption(params))

    def send_document(self, params: Params) -> Json:
        name, content = _upload(params, "document")
        return self._send(params, "documents", document=File(_file_id(content), name, content), **self._caption(params))

    def edit_message_text(self, params: Params) -> Json:
        content = self._text(params, "MESSAGE_TOO_LONG")
        chat, message = self._editable(params)
        if message.photo or message.document:
            raise bad_request("there is no text in the message to edit")
        return self._edit(params, chat, message, **content)

    def edit_message_reply_markup(self, params: Params) -> Json:
        chat, message = self._editable(params)
        return self._edit(params, chat, message, message.text, message.html, message.entities)

    def delete_message(self, params: Params) -> bool:
        chat = current_chat(self._world, params)
        if not (message := chat.by_id.get(params.number("message_id"))):
            raise bad_request("message to delete not found")
        allowed = message.sender == self._world.bot or chat.kind == "private" or chat.status(self._world.bot) in ADMIN
        if not allowed or time.time() - message.date > _DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self._world.delete(message)
        return True

    def answer_callback_query(self, params: Params) -> bool:
        tap_id, text, url = params.text("callback_query_id"), params.text("text"), params.text("url")
        tapped, answer = self._world.open_taps.get(tap_id, (0.0, None))
        latency = time.monotonic() - tapped
        if answer is None or latency > self._world.answer_seconds:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if utf16_length(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not ((link := DEEP_LINK.fullmatch(url)) and link[1] == "start"):
            raise bad_request("URL_INVALID")
        del self._world.open_taps[tap_id]
        if not answer.done():
            answer.set_result(Answer(text, params.flag("show_alert"), url or None, latency))
        return True

    def _formatted(self, params: Params, name: str) -> Json:
        source, mode = params.text(name), params.text("parse_mode").lower()
        for unsupported in _UNSUPPORTED:
            if unsupported in params.values:
                raise bad_request(f"the sandbox does not support {unsupported}")
        if mode not in ("", "html"):
            raise bad_request("unsupported parse_mode")
        if len(source.encode()) > _MAX_RAW_BYTES:
            raise bad_request("text is too long")
        text, entities = parse_html(source, self._world.users) if mode else parse_plain(source)
        return {"text": text, "html": source, "entities": entities}

    def _text(self, params: Params, when_too_long: str) -> Json:
        content = self._formatted(params, "text")
        if not content["text"].strip():
            raise bad_request("message text is empty")
        if utf16_length(content["text"]) > 4096:
            raise bad_request(when_too_long)
        return content

    def _caption(self, params: Params) -> Json:
        content = self._formatted(params, "caption")
        if utf16_length(content["text"]) > 1024:
            raise bad_request("message caption is too long")
        return content

    def _spend(self, chat: Chat) -> None:
        if self._flood:
            self._flood.spend(chat.id, time.monotonic())

    def _send(self, params: Params, what: str, **content: Any) -> Json:
        keyboard = parse_keyboard(params.json("reply_markup"))
        chat = current_chat(self._world, params)
        check_writable(self._world, chat, f"not enough rights to send {what} to the chat")
        replied = _replied(params, chat)
        topic = None
        if chat.kind == "forum":
            topic = params.number("message_thread_id") or (replied.topic if replied else None)
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        if topic in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        self._spend(chat)
        chat.bot_posted_last = True
        content |= {"keyboard": keyboard, "silent": params.flag("disable_notification")}
        message = self._world.post(chat, self._world.bot, topic=topic, reply_to=replied and replied.id, **content)
        return wire.message(chat, message)

    def _editable(self, params: Params) -> tuple[Chat, Message]:
        chat = known_chat(self._world, params)
        check_writable(self._world, chat, "CHAT_WRITE_FORBIDDEN")
        if not (message := chat.by_id.get(params.number("message_id"))):
            raise bad_request("message to edit not found")
        if message.sender != self._world.bot or message.service or chat.migrated_to:
            raise bad_request("message can't be edited")
        return chat, message

    def _edit(self, params: Params, chat: Chat, message: Message, text: str, html: str, entities: list[Json]) -> Json:
        keyboard = parse_keyboard(params.json("reply_markup"))
        self._spend(chat)
        if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly the same "
                "as a current content and reply markup of the message"
            )
        message.text, message.html, message.entities, message.keyboard = text, html, entities, keyboard
        message.edits += 1
        message.edit_date = int(time.time())
        self._world.changed(chat)
        return wire.message(chat, message)


def _replied(params: Params, chat: Chat) -> Message | None:
    reply = params.object("reply_parameters")
    wanted = reply.get("message_id") or params.number("reply_to_message_id")
    message = chat.by_id.get(wanted) if isinstance(wanted, int) else None
    optional = reply.get("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if wanted and not message and not optional:
        raise bad_request("message to be replied not found")
    return message


def _upload(params: Params, name: str) -> tuple[str, bytes]:
    reference = params.text(name)
    if reference and not reference.startswith("attach://"):
        raise bad_request("the sandbox takes only uploaded files")
    if not (upload := params.uploads.get(reference.removeprefix("attach://") or name)):
        raise bad_request(f"there is no {name} in the request")
    if not upload[1]:
        raise bad_request("file must be non-empty")
    return upload


def _file_id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
