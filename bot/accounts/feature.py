"""What accounts add to the bot."""

from bot.accounts.handlers import forgetting, history, membership, settings, welcome
from bot.accounts.sources import games, hello, rivals
from bot.delivery.drawing import Subject
from bot.features import BotFeature, MenuItem


class Accounts(BotFeature):
    routers = tuple(each.router for each in (history, settings, forgetting, membership, welcome))
    menu = (
        MenuItem("games", 50, ("private",)),
        MenuItem("settings", 70, ("private", "admins")),
        MenuItem("forgetme", 80, ("private",)),
        MenuItem("help", 90),
        MenuItem("start", 90, ("private",)),
    )
    subjects = {"hello": Subject(hello), "games": Subject(games), "rivals": Subject(rivals)}
