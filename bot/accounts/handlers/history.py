"""/games. Its pages are drawn as they are sent, and only in the private chat."""

from aiogram import Router
from aiogram.filters import Command

from bot.accounts.buttons import HistoryButton
from bot.accounts.screens.history import games_are_private
from bot.actions.context import Context

router = Router()


@router.message(Command("games"))
@router.message(*HistoryButton.link("games"))
def games(context: Context) -> None:
    if context.in_dm:
        context.reply_later("games", "", page=0)
    else:
        context.reply(games_are_private(context.chat_t, context.bot_name))


@router.callback_query(HistoryButton.filter())
def turn_page(context: Context, callback_data: HistoryButton) -> None:
    context.require_dm()
    context.edit_later(callback_data.verb, page=callback_data.page)
