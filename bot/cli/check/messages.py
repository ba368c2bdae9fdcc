"""Sending, editing and deleting each kind of message, by the same calls as in play."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiogram.types import User

from bot.cli.check.report import Report
from bot.delivery import telegram
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.health.screens import sample_screens
from bot.locales import Texts
from bot.screens.parts import Screen, lines
from bot.session import cause_of
from engine.clock import SYSTEM_CLOCK

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 60


async def check_messages(bot: Bot, me: User, chat: int, t: Texts, app_url: str | None, report: Report) -> None:
    app_url = app_url if chat > 0 else None  # a group takes no such button
    for name, screen in sample_screens(me.id, me.username or "", SYSTEM_CLOCK.now(), t, app_url).items():
        try:
            message_id = await _patiently(partial(telegram.send, bot, chat, None, screen, or_text=False))
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is Trouble.SHUT_OUT:
                advice = "Check the id, and send /start to the bot there"
                report.fail("messages", f"the bot cannot write to {chat} ({cause_of(error)}). {advice}")
                return
            report.fail("messages", f"{name}: not sent ({cause_of(error)})")
            continue
        done, failed = ["sent"], False
        for step, call in _next_steps(bot, chat, message_id, screen, t).items():
            try:
                await _patiently(call)
                done.append(step)
            except TELEGRAM_ERRORS as error:
                done.append(f"not {step} ({cause_of(error)})")
                failed = True
        (report.fail if failed else report.ok)("messages", f"{name}: {', '.join(done)}")


def _next_steps(
    bot: Bot, chat: int, message_id: int, screen: Screen, t: Texts
) -> dict[str, Callable[[], Awaitable[object]]]:
    """Returns the calls to try on a sent message: an edit, unless it is a picture or a file, and its deletion."""
    changed = replace(screen, text=lines(screen.text, t("sample-edited")), keyboard=screen.keyboard[::-1])
    edit = {} if screen.attachment else {"edited": partial(telegram.edit, bot, chat, message_id, changed)}
    return {**edit, "deleted": partial(bot.delete_message, chat, message_id)}


async def _patiently(call: Callable[[], Awaitable[T]]) -> T:
    try:
        return await call()
    except TelegramRetryAfter as error:
        await asyncio.sleep(min(error.retry_after, _LONGEST_WAIT_SECONDS))
        return await call()
