"""The yardstick for speed: an aiogram bot that only answers a tap and edits one message."""

import os
from itertools import count

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

ROWS = [range(start, start + 5) for start in (1, 6, 11)]
KEYBOARD = InlineKeyboardMarkup(
    inline_keyboard=[[InlineKeyboardButton(text=str(card), callback_data=str(card)) for card in row] for row in ROWS]
)
dispatcher, taps = Dispatcher(), count()


@dispatcher.message()
async def post(message):
    await message.answer("Bare", reply_markup=KEYBOARD)


@dispatcher.callback_query()
async def tap(query):
    await query.answer("Done")
    await query.message.edit_text(f"Bare {next(taps)}", reply_markup=KEYBOARD)


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    dispatcher.run_polling(Bot(os.environ["BOT_TOKEN"], session))
