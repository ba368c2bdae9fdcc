"""Lean forms of the calls that every move makes, and of those whose results a later Bot API may add to.

aiogram's own forms build a model for each button, and decode the whole message that comes back, which took half of
the bot's time. A reply that its models cannot decode would also look like a send that had failed.
"""

from typing import Any

from aiogram.methods import Response, TelegramMethod
from aiogram.types import InputFile

# pydantic holds this class only weakly, and would build it anew after each garbage collection.
_RESPONSE = Response[Any]


class LeanMethod(TelegramMethod[Any]):
    """A call whose result is plain JSON. Objects among its parameters are given as JSON text."""

    __returning__ = Any


class GetUpdates(LeanMethod):
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class _Text(LeanMethod):
    chat_id: int | None = None
    text: str
    reply_markup: str | None
    parse_mode: str = "HTML"
    link_preview_options: str = '{"is_disabled":true}'


class SendMessage(_Text):
    __api_method__ = "sendMessage"

    message_thread_id: int | None
    reply_parameters: str | None = None
    disable_notification: bool | None = None


class EditMessageText(_Text):
    __api_method__ = "editMessageText"

    message_id: int | None = None
    inline_message_id: str | None = None


class Upload(LeanMethod):
    chat_id: int
    message_thread_id: int | None
    reply_parameters: str | None
    caption: str
    reply_markup: str | None
    parse_mode: str = "HTML"


class SendPhoto(Upload):
    __api_method__ = "sendPhoto"

    photo: InputFile


class SendDocument(Upload):
    __api_method__ = "sendDocument"

    document: InputFile


class GetChatAdministrators(LeanMethod):
    __api_method__ = "getChatAdministrators"

    chat_id: int


class GetChatMember(LeanMethod):
    __api_method__ = "getChatMember"

    chat_id: int
    user_id: int


class AnswerCallbackQuery(LeanMethod):
    __api_method__ = "answerCallbackQuery"

    callback_query_id: str
    text: str
    show_alert: bool | None
    url: str | None


class AnswerInlineQuery(LeanMethod):
    __api_method__ = "answerInlineQuery"

    inline_query_id: str
    results: str
    button: str | None = None
    cache_time: int | None = None
    is_personal: bool = True  # as they are in the asker's language
