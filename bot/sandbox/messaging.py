"""The Bot API methods that send, edit and delete messages, and answer taps and inline queries."""

import hashlib
import io
from dataclasses import replace
from typing import Any

from PIL import Image

from bot.sandbox import opaque, wire
from bot.sandbox.access import check_writable, current_chat, known_chat
from bot.sandbox.errors import bad_request
from bot.sandbox.flood import Flood, FloodControl
from bot.sandbox.keyboards import check_private, parse_keyboard
from bot.sandbox.markup import parse_html, parse_plain, utf16_length
from bot.sandbox.model import ADMIN, Answer, Chat, File, InlineResult, Json, Message
from bot.sandbox.params import Params
from bot.sandbox.world import World

_MAX_RAW_BYTES = 32768
_MAX_PHOTO_BYTES = 10 * 2**20
_DELETABLE_SECONDS = 48 * 3600
_FURTHEST_DATE_SECONDS = 1098 * 24 * 3600
_MAX_RESULTS = 50
_MAX_RESULT_ID_BYTES = 64
_CACHE_SECONDS = 300
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
# Refused rather than ignored: ignoring them would, for instance, make an ephemeral message public.
_UNSUPPORTED = ("entities", "caption_entities", "rich_message", "ephemeral_message_parameters", "receiver_user_id")


class Messaging:
    def __init__(self, world: World, flood: Flood | None) -> None:
        self._world = world
        self._flood = FloodControl(flood) if flood else None

    def send_message(self, params: Params) -> Json:
        return self._send(params, "text messages", **self._text(params, "message is too long"))

    def send_photo(self, params: Params) -> Json:
        photo = _upload(params, "photo")
        try:
            width, height = Image.open(io.BytesIO(photo.content)).size
        except (OSError, Image.DecompressionBombError):
            raise bad_request("IMAGE_PROCESS_FAILED") from None
        if len(photo.content) > _MAX_PHOTO_BYTES:
            raise bad_request("file is too big for a photo")
        if width + height > 10_000 or max(width, height) > 20 * min(width, height):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        return self._send(params, "photos", photo=replace(photo, width=width, height=height), **self._caption(params))

    def send_document(self, params: Params) -> Json:
        return self._send(params, "documents", document=_upload(params, "document"), **self._caption(params))

    def edit_message_text(self, params: Params) -> Json | bool:
        content = self._text(params, "MESSAGE_TOO_LONG")
        chat, message = self._editable(params)
        if message.photo or message.document:
            raise bad_request("there is no text in the message to edit")
        return self._edit(params, chat, message, **content)

    def edit_message_reply_markup(self, params: Params) -> Json | bool:
        chat, message = self._editable(params)
        return self._edit(params, chat, message, message.text, message.html, message.entities)

    def delete_message(self, params: Params) -> bool:
        chat = current_chat(self._world, params)
        if not (message := chat.by_id.get(params.number("message_id"))):
            raise bad_request("message to delete not found")
        allowed = message.sender == self._world.bot or chat.kind == "private" or chat.status(self._world.bot) in ADMIN
        if not allowed or self._world.clock.now() - message.date > _DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self._world.delete(message)
        return True

    def answer_callback_query(self, params: Params) -> bool:
        tap_id, text, url = params.text("callback_query_id"), params.text("text"), params.text("url")
        tapped, answer = self._world.open_taps.get(tap_id, (0.0, None))
        latency = self._world.clock.monotonic() - tapped
        if answer is None or latency > self._world.answer_seconds:
            raise bad_request(_TOO_OLD)
        if utf16_length(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not ((link := self._world.link_to_bot(url)) and link[1] == "start"):
            raise bad_request("URL_INVALID")
        del self._world.open_taps[tap_id]
        if not answer.done():
            answer.set_result(Answer(text, params.flag("show_alert"), url or None, latency))
        return True

    def answer_inline_query(self, params: Params) -> bool:
        user, query, answer = self._world.open_queries.get(params.text("inline_query_id"), (None, "", None))
        if answer is None or answer.done():
            raise bad_request(_TOO_OLD)
        offered = params.objects("results", "InlineQueryResult")
        if len(offered) > _MAX_RESULTS:
            raise bad_request("RESULTS_TOO_MUCH")
        results = [self._article(Params.of(fields), query) for fields in offered]
        if len({result.id for result in results}) < len(results):
            raise bad_request("RESULT_ID_DUPLICATE")
        expires = self._world.clock.monotonic() + params.number("cache_time", _CACHE_SECONDS)
        self._world.cached_results[query, user if params.flag("is_personal") else None] = results, expires
        answer.set_result(results)
        return True

    def _article(self, fields: Params, query: str) -> InlineResult:
        result_id, title = fields.text("id"), fields.text("title")
        if fields.text("type") != "article":
            raise bad_request("the sandbox takes only articles")
        if not 0 < len(result_id.encode()) <= _MAX_RESULT_ID_BYTES:
            raise bad_request("RESULT_ID_INVALID")
        if not title:
            raise bad_request("ARTICLE_TITLE_EMPTY")
        content = self._text(Params.of(fields.object("input_message_content")), "MESSAGE_TOO_LONG", "message_text")
        keyboard = parse_keyboard(fields.json("reply_markup"))
        check_private(keyboard, False)
        return InlineResult(result_id, title, fields.text("description"), query, content, keyboard)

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
        for date in (entity for entity in entities if entity["type"] == "date_time"):
            if date["unix_time"] > self._world.clock.now() + _FURTHEST_DATE_SECONDS:
                raise bad_request("ENTITY_DATE_INVALID")
            if date["length"] > (31 if date["date_time_format"] else 127):
                raise bad_request("ENTITY_DATE_TOO_LONG")
        return {"text": text, "html": source, "entities": entities}

    def _text(self, params: Params, when_too_long: str, name: str = "text") -> Json:
        content = self._formatted(params, name)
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

    def _spend_flood_budget(self, chat: Chat) -> None:
        if self._flood:
            self._flood.spend(chat.id, self._world.clock.monotonic())

    def _send(self, params: Params, what: str, **content: Any) -> Json:
        keyboard = parse_keyboard(params.json("reply_markup"))
        chat = current_chat(self._world, params)
        check_private(keyboard, chat.kind == "private")
        no_rights = f"not enough rights to send {what} to the chat"
        check_writable(self._world, chat, no_rights)
        if what in chat.forbidden and chat.status(self._world.bot) not in ADMIN:
            raise bad_request(no_rights)
        replied = _replied(params, chat)
        topic = None
        if chat.kind == "forum":
            topic = params.number("message_thread_id") or (replied.topic if replied else None)
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        if topic in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        self._spend_flood_budget(chat)
        chat.bot_posted_last = True
        content |= {"keyboard": keyboard, "silent": params.flag("disable_notification")}
        message = self._world.post(chat, self._world.bot, topic=topic, reply_to=replied and replied.id, **content)
        return wire.message(chat, message)

    def _editable(self, params: Params) -> tuple[Chat, Message]:
        if inline_id := params.text("inline_message_id"):
            chat_id, message_id = opaque.place_of(inline_id)
            if not (chat := self._world.chats.get(chat_id)) or message_id not in chat.by_id:
                raise bad_request("MESSAGE_ID_INVALID")
            return chat, chat.by_id[message_id]
        chat = known_chat(self._world, params)
        check_writable(self._world, chat, "CHAT_WRITE_FORBIDDEN")
        if not (message := chat.by_id.get(params.number("message_id"))):
            raise bad_request("message to edit not found")
        if message.sender != self._world.bot or message.service or chat.migrated_to:
            raise bad_request("message can't be edited")
        return chat, message

    def _edit(
        self, params: Params, chat: Chat, message: Message, text: str, html: str, entities: list[Json]
    ) -> Json | bool:
        keyboard = parse_keyboard(params.json("reply_markup"))
        check_private(keyboard, chat.kind == "private" and not message.via)
        self._spend_flood_budget(chat)
        if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly the same "
                "as a current content and reply markup of the message"
            )
        message.text, message.html, message.entities, message.keyboard = text, html, entities, keyboard
        message.edits += 1
        message.edit_date = int(self._world.clock.now())
        self._world.changed(chat)
        return True if message.via else wire.message(chat, message)


def _replied(params: Params, chat: Chat) -> Message | None:
    reply = params.object("reply_parameters")
    wanted = reply.get("message_id") or params.number("reply_to_message_id")
    message = chat.by_id.get(wanted) if isinstance(wanted, int) else None
    optional = reply.get("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if wanted and not message and not optional:
        raise bad_request("message to be replied not found")
    return message


def _upload(params: Params, name: str) -> File:
    reference = params.text(name)
    if reference and not reference.startswith("attach://"):
        raise bad_request("the sandbox takes only uploaded files")
    if not (upload := params.uploads.get(reference.removeprefix("attach://") or name)):
        raise bad_request(f"there is no {name} in the request")
    file_name, content = upload
    if not content:
        raise bad_request("file must be non-empty")
    return File(hashlib.sha256(content).hexdigest()[:32], file_name, content)
