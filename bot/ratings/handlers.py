"""/stats and /top."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.games import games_named
from engine.games import GAMES

router = Router()


@router.message(Command("stats"))
def stats(context: Context) -> None:
    context.reply_later("stats", context.user.id, user=context.user.id)


@router.message(Command("top"))
def top(context: Context, command: CommandObject) -> None:
    """Shows the ranking in every game, unless the text names one."""
    context.require_group()
    games = games_named(command.args or "") or list(GAMES)
    context.reply_later("top", "+".join(games), games=games)
