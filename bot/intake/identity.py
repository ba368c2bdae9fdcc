"""The bot's username, and whether it has a main app. Its owner can change both, and Telegram does not say so."""

import asyncio
import logging
from contextlib import suppress

from aiogram import Bot

from bot.async_store import AsyncStore
from bot.delivery.telegram import TELEGRAM_ERRORS
from engine.features import features
from engine.store import Transaction

log = logging.getLogger(__name__)

_EVERY_SECONDS = 300
_LEAST_PAUSE_SECONDS = 5  # a bot that is an admin hears every command for other bots too


class Identity:
    def __init__(self, bot: Bot, store: AsyncStore, name: str) -> None:
        self.name, self._bot, self._store = name, bot, store
        self.has_main_app: bool | None = None  # until Telegram has been asked
        self._now = store.sync.clock.monotonic
        self._asked_at, self._asking = float("-inf"), asyncio.Lock()

    async def run(self) -> None:
        while True:
            await self.check()
            await asyncio.sleep(_EVERY_SECONDS)

    async def check(self) -> None:
        """Asks Telegram for the name. Callers who wait together share one call."""
        wanted_at = self._now()
        async with self._asking:
            if self._asked_at > wanted_at:
                return
            await asyncio.sleep(max(0, self._asked_at + _LEAST_PAUSE_SECONDS - self._now()))
            self._asked_at = self._now()
            with suppress(*TELEGRAM_ERRORS):
                me, had_main_app = await self._bot.get_me(), self.has_main_app
                is_renamed = (me.username or "") != self.name
                self.name, self.has_main_app = me.username or "", bool(me.has_main_web_app)
                if is_renamed:
                    log.info("The bot has been renamed", extra={"bot": self.name})
                if is_renamed or had_main_app not in (None, self.has_main_app):
                    await self._store.run(self._store.sync.transact, _redraw_links)


def _redraw_links(tx: Transaction) -> None:
    for feature in features():
        feature.bot_renamed(tx)
