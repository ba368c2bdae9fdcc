"""The calls to Telegram, and what its errors mean."""

import asyncio
import re
from enum import Enum, auto
from typing import Any

from aiogram import Bot, exceptions
from aiogram.types import BufferedInputFile
from pydantic_core import to_json

from bot import metrics
from bot.delivery.methods import AnswerCallbackQuery, EditMessageText, SendDocument, SendMessage, SendPhoto
from bot.screens.direction import directed
from bot.screens.parts import Answer, Button, Screen, utf16_units
from engine.clock import Clock

CALL_SECONDS = 15
UPLOAD_SECONDS = 60
# A reply that is not JSON is no `TelegramAPIError`.
TELEGRAM_ERRORS = (exceptions.TelegramAPIError, exceptions.ClientDecodeError)

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid", "no text in the message")
_SILENCED = ("not enough rights", "no write access", "topic_closed", "chat_write_forbidden", "chat_restricted")
_NO_TOPIC = ("thread not found", "topic_deleted")
_NO_MEDIA = re.compile(r"rights to send (photos|documents)|chat_send_(media|photos|docs)_forbidden", re.IGNORECASE)
_MOST_UTF16_UNITS = 200
_PATIENCE_SECONDS = 15  # Telegram gives up on a tap at about this age
_RETRY_SECONDS = 0.3


class Trouble(Enum):
    UNCHANGED = auto()  # the message already shows this
    MESSAGE_GONE = auto()
    TOPIC_GONE = auto()
    SILENCED = auto()  # the bot is muted, or the topic closed; an admin may undo it
    SHUT_OUT = auto()  # blocked, kicked, or the chat is gone
    REJECTED = auto()  # our own fault, which trying again will not mend
    PASSING = auto()  # the network or the server; the call may even have taken effect


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, exceptions.TelegramForbiddenError):
        return Trouble.SHUT_OUT
    if not isinstance(error, exceptions.TelegramBadRequest | exceptions.TelegramEntityTooLarge):
        return Trouble.PASSING
    description = error.message.lower()
    for trouble, phrases in (
        (Trouble.UNCHANGED, ("message is not modified",)),
        (Trouble.MESSAGE_GONE, _GONE),
        (Trouble.SILENCED, _SILENCED),
        (Trouble.TOPIC_GONE, _NO_TOPIC),
        (Trouble.SHUT_OUT, ("chat not found",)),
    ):
        if any(phrase in description for phrase in phrases):
            return trouble
    return Trouble.REJECTED


def is_about_an_address(error: Exception) -> bool:
    """Whether Telegram has rejected an address in a button. It has several wordings for that."""
    return isinstance(error, exceptions.TelegramBadRequest) and "url" in error.message.lower()


async def send(
    bot: Bot, address: int, thread_id: int | None, screen: Screen, or_text: bool = True, silent: bool = False
) -> int:
    """Sends a screen, and returns its message's id. With `or_text`, text replaces an attachment that is forbidden."""
    # Only a reply reaches the comments under a channel's post. If the post has gone, the group at large will do.
    in_comments = thread_id is not None and thread_id < 0
    reply = {"message_id": abs(thread_id or 0), "allow_sending_without_reply": True}
    fields: dict[str, Any] = {
        "chat_id": address,
        "message_thread_id": None if in_comments else thread_id,
        "reply_parameters": to_json(reply).decode() if in_comments else None,
        "reply_markup": _markup(screen),
    }
    text = directed(screen.text, is_html=True)
    if (attachment := screen.attachment) is None:
        return int((await bot(SendMessage(text=text, disable_notification=silent or None, **fields)))["message_id"])
    fields |= {attachment.kind: BufferedInputFile(attachment.content, attachment.filename), "caption": text}
    upload = SendPhoto if attachment.kind == "photo" else SendDocument
    try:
        return int((await bot(upload(**fields), request_timeout=UPLOAD_SECONDS))["message_id"])
    except exceptions.TelegramBadRequest as error:
        if not (or_text and _NO_MEDIA.search(error.message)):
            raise
    return await send(bot, address, thread_id, attachment.instead or Screen(screen.text, screen.keyboard))


async def edit(bot: Bot, address: int, message: int | str, screen: Screen) -> None:
    """Edits a message, given by its number in the chat or by its inline id."""
    where = {"inline_message_id": message} if isinstance(message, str) else {"chat_id": address, "message_id": message}
    text = directed(screen.text, is_html=True)
    await bot(EditMessageText.model_validate(where | {"text": text, "reply_markup": _markup(screen)}))


async def delete(bot: Bot, address: int, message_id: int) -> bool:
    """Deletes a message. False if it is over two days old, when a bot may only edit it."""
    try:
        return await bot.delete_message(address, message_id)
    except exceptions.TelegramBadRequest as error:
        if "can't be deleted" in error.message:
            return False
        raise


def _markup(screen: Screen) -> str | None:
    return to_json(keyboard_of(screen)).decode() if screen.keyboard else None


def keyboard_of(screen: Screen) -> dict[str, Any]:
    return {"inline_keyboard": [[_button(button) for button in row] for row in screen.keyboard]}


def _button(button: Button) -> dict[str, Any]:
    fields = {"text": directed(button.label), "callback_data": button.data, "url": button.url, "style": button.style}
    shown = {name: value for name, value in fields.items() if value is not None}
    return shown | {"web_app": {"url": button.app}} if button.app else shown


async def answer_tap(bot: Bot, tap_id: str, answer: Answer, received: float, clock: Clock) -> None:
    """Sends the answer to a tap. `received` is when the tap reached us, by the monotonic clock."""
    text = marked if utf16_units(marked := directed(answer.text)) <= _MOST_UTF16_UNITS else answer.text
    text = text.encode("utf-16-le")[: 2 * _MOST_UTF16_UNITS].decode("utf-16-le", errors="ignore")
    call = AnswerCallbackQuery(callback_query_id=tap_id, text=text, show_alert=answer.alert or None, url=answer.url)
    give_up = clock.monotonic() + _PATIENCE_SECONDS
    pause = _RETRY_SECONDS
    while clock.monotonic() < give_up:
        try:
            await bot(call)
        except exceptions.TelegramRetryAfter as error:
            metrics.FLOOD_WAITS.inc()
            await asyncio.sleep(error.retry_after)
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is not Trouble.PASSING:
                return
            await asyncio.sleep(pause)
            pause *= 2
        else:
            metrics.TAP_SECONDS.observe(clock.monotonic() - received)
            return
