"""What the chat and the app share in one process, so that a person meets the same limits by either way."""

from aiogram import Bot

from bot.actions.performer import Performer
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.intake.access import Members
from bot.intake.identity import Identity
from bot.screens.parts import BotAddress
from engine.store.service import ServiceStore


class Entrance:
    def __init__(self, bot: Bot, name: str, store: ServiceStore, tuning: Tuning) -> None:
        self.bot, self.service_store, self.tuning = bot, store, tuning
        self.store = AsyncStore(store)
        self.identity = Identity(bot, self.store, name)
        self.members = Members(bot, self.store, tuning)
        self.performer = Performer(self.store, tuning, lambda: self.identity.name)

    def address(self) -> BotAddress:
        return BotAddress(self.identity.name, self.tuning.app_url, bool(self.identity.has_main_app))
