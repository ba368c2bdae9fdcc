"""Answers to taps, which cost nothing from any budget."""

import asyncio

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter

from bot import metrics
from bot.delivery.methods import AnswerCallbackQuery
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.screens.parts import Answer
from engine.clock import Clock

_MOST_UTF16_UNITS = 200
_PATIENCE_SECONDS = 15  # Telegram gives up on a tap at about this age
_RETRY_SECONDS = 0.3


async def answer_tap(bot: Bot, tap_id: str, answer: Answer, received: float, clock: Clock) -> None:
    """Sends the answer to a tap. `received` is when the tap reached us, by the monotonic clock."""
    text = answer.text.encode("utf-16-le")[: 2 * _MOST_UTF16_UNITS].decode("utf-16-le", errors="ignore")
    call = AnswerCallbackQuery(callback_query_id=tap_id, text=text, show_alert=answer.alert or None, url=answer.url)
    give_up = clock.monotonic() + _PATIENCE_SECONDS
    pause = _RETRY_SECONDS
    while clock.monotonic() < give_up:
        try:
            await bot(call)
        except TelegramRetryAfter as error:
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
