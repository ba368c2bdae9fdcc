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
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, LinkPreviewOptions

from bot.screens.parts import Button, Screen

CALL_SECONDS = 15
UPLOAD_SECONDS = 60
# A reply that is not JSON is no `TelegramAPIError`.
TELEGRAM_ERRORS = (TelegramAPIError, ClientDecodeError)

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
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
    common: dict[str, Any] = {"message_thread_id": thread_id, "parse_mode": "HTML", "reply_markup": _markup(screen)}
    if screen.attachment is None:
        message = await bot.send_message(address, screen.text, link_preview_options=_NO_PREVIEW, **common)
    else:
        upload = bot.send_photo if screen.attachment.kind == "photo" else bot.send_document
        file = BufferedInputFile(screen.attachment.content, screen.attachment.filename)
        message = await upload(address, file, caption=screen.text, request_timeout=UPLOAD_SECONDS, **common)
    return message.message_id


async def edit(bot: Bot, address: int, message_id: int, screen: Screen) -> None:
    await bot.edit_message_text(
        screen.text,
        chat_id=address,
        message_id=message_id,
        parse_mode="HTML",
        link_preview_options=_NO_PREVIEW,
        reply_markup=_markup(screen),
    )


def _markup(screen: Screen) -> InlineKeyboardMarkup | None:
    if not screen.keyboard:
        return None
    return InlineKeyboardMarkup.model_validate(
        {"inline_keyboard": [list(map(_button, row)) for row in screen.keyboard]}
    )


def _button(button: Button) -> dict[str, Any]:
    if button.data is None and button.url is None:
        return {"text": button.label, "disabled": {}}
    return {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
