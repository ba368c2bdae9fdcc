"""The calls to Telegram, and what its errors mean for a screen."""

from enum import Enum, auto
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
)
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup
from pydantic_core import to_json

from bot.delivery.methods import EditMessageText, SendMessage
from bot.screens.parts import Button, Screen

CALL_SECONDS = 15
UPLOAD_SECONDS = 60
# A reply that is not JSON is no `TelegramAPIError`.
TELEGRAM_ERRORS = (TelegramAPIError, ClientDecodeError)

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid", "no text in the message")
_SILENCED = ("not enough rights", "no write access", "topic_closed", "chat_write_forbidden", "chat_restricted")
_NO_CHAT = ("chat not found", "thread not found", "topic_deleted")


class Trouble(Enum):
    UNCHANGED = auto()  # the message already shows this
    MESSAGE_GONE = auto()
    SILENCED = auto()  # the bot is muted, or the topic closed; an admin may undo it
    SHUT_OUT = auto()  # blocked, kicked, or the chat is gone
    REJECTED = auto()  # our own fault, which trying again will not mend
    PASSING = auto()  # the network or the server; the call may even have taken effect


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, TelegramForbiddenError):
        return Trouble.SHUT_OUT
    if not isinstance(error, TelegramBadRequest | TelegramEntityTooLarge):
        return Trouble.PASSING
    description = error.message.lower()
    for trouble, phrases in (
        (Trouble.UNCHANGED, ("message is not modified",)),
        (Trouble.MESSAGE_GONE, _GONE),
        (Trouble.SILENCED, _SILENCED),
        (Trouble.SHUT_OUT, _NO_CHAT),
    ):
        if any(phrase in description for phrase in phrases):
            return trouble
    return Trouble.REJECTED


async def send(bot: Bot, address: int, thread_id: int | None, screen: Screen) -> int:
    """Returns the new message's id."""
    markup = _markup(screen)
    if screen.attachment is None:
        sent = await bot(
            SendMessage(chat_id=address, message_thread_id=thread_id, text=screen.text, reply_markup=markup)
        )
        return int(sent["message_id"])
    upload = bot.send_photo if screen.attachment.kind == "photo" else bot.send_document
    message = await upload(
        address,
        BufferedInputFile(screen.attachment.content, screen.attachment.filename),
        message_thread_id=thread_id,
        caption=screen.text,
        parse_mode="HTML",
        reply_markup=InlineKeyboardMarkup.model_validate_json(markup) if markup else None,
        request_timeout=UPLOAD_SECONDS,
    )
    return message.message_id


async def edit(bot: Bot, address: int, message_id: int, screen: Screen) -> None:
    await bot(EditMessageText(chat_id=address, message_id=message_id, text=screen.text, reply_markup=_markup(screen)))


def _markup(screen: Screen) -> str | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return to_json({"inline_keyboard": rows}).decode() if rows else None


def _button(button: Button) -> dict[str, Any]:
    if button.data is None and button.url is None:
        return {"text": button.label, "disabled": {}}
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    return {name: value for name, value in fields.items() if value is not None}
