"""/stats and /top. They are read as they are sent, so no waiting message holds a copy of anyone's name."""

from bot.delivery.drawing import words
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.screens.stats import stats_screen, top_screen
from engine.people import User
from engine.stats import Stats
from engine.store.effects import Notice
from engine.store.stats import ranking
from engine.store.transaction import Transaction


@words("stats")
def stats(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    user = tx.get(User, notice.data["user"])
    return None if user is None else stats_screen(user.name, tx.get(Stats, user.id), t)


@words("top")
def top(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen:
    return top_screen({game: ranking(tx, notice.chat_id, game) for game in notice.data["games"]}, t)
