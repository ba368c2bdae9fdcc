"""What ratings add to the bot: /stats and /top."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.delivery.drawing import Line, Recipient, Subject
from bot.features import BotFeature, MenuItem
from bot.games import games_named
from bot.ratings.screens import stats_screen, top_screen
from bot.screens.parts import Screen
from engine.games import GAMES
from engine.people.model import User
from engine.ratings.model import Stats
from engine.ratings.storing import ranking
from engine.store import Notice

router = Router()


@router.message(Command("stats"))
def show_stats(context: Context) -> None:
    context.reply_later("stats", context.user.id, user=context.user.id)


@router.message(Command("top"))
def show_top(context: Context, command: CommandObject) -> None:
    """Shows the ranking in every game, unless the text names one."""
    context.require_group()
    games = games_named(command.args or "") or list(GAMES)
    context.reply_later("top", "+".join(games), games=games)


def draw_stats(recipient: Recipient, notice: Notice) -> Screen | None:
    user = recipient.tx.get(User, notice.data["user"])
    return None if user is None else stats_screen(user.name, recipient.tx.get(Stats, user.id), recipient.t)


def draw_top(recipient: Recipient, notice: Notice) -> Screen:
    rankings = {game: ranking(recipient.tx, notice.chat_id, game) for game in GAMES}
    return top_screen(rankings, notice.data["games"], recipient.t)


class Ratings(BotFeature):
    routers = (router,)
    menu = (MenuItem("stats", 40), MenuItem("top", 40, ("group", "admins")))
    subjects = {"stats": Subject(draw_stats, Line.HEAVY), "top": Subject(draw_top, Line.HEAVY)}
