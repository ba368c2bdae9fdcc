"""First words: /start."""

from bot.handlers.context import Context
from bot.handlers.routes import on_command
from bot.screens.menus import which_game


@on_command("start")
def start(context: Context, text: str) -> None:
    if context.in_dm:
        context.reply(which_game(context.chat_t))
