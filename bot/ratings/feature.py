"""What ratings add to the bot."""

from bot.delivery.drawing import Line, Recipient, Subject
from bot.features import BotFeature, MenuItem
from bot.ratings.handlers import router
from bot.ratings.screens import stats_screen, top_screen
from bot.screens.parts import Screen
from engine.games import GAMES
from engine.people.model import User
from engine.ratings.model import Stats
from engine.ratings.storing import ranking
from engine.store.effects import Notice


def _stats(recipient: Recipient, notice: Notice) -> Screen | None:
    user = recipient.tx.get(User, notice.data["user"])
    return None if user is None else stats_screen(user.name, recipient.tx.get(Stats, user.id), recipient.t)


def _top(recipient: Recipient, notice: Notice) -> Screen:
    rankings = {game: ranking(recipient.tx, notice.chat_id, game) for game in GAMES}
    return top_screen(rankings, notice.data["games"], recipient.t)


class Ratings(BotFeature):
    routers = (router,)
    menu = (MenuItem("stats", 40), MenuItem("top", 40, ("group", "admins")))
    subjects = {"stats": Subject(_stats, Line.HEAVY), "top": Subject(_top, Line.HEAVY)}
