"""What the daily deal adds to the bot."""

from bot.daily.handlers import router
from bot.daily.screens import DailyStyle
from bot.daily.sources import daily
from bot.delivery.drawing import Subject
from bot.features import BotFeature, MenuItem


class Daily(BotFeature):
    routers = (router,)
    menu = (MenuItem("daily", 20),)
    subjects = {"daily": Subject(daily)}
    table_styles = {"daily": DailyStyle()}
