"""The active bot sets the service's time. It moves only when two of three agree: itself, the machine and Telegram."""

import asyncio
import logging
from contextlib import suppress
from statistics import median
from typing import Any, cast

from aiogram import Bot
from aiogram.exceptions import TelegramNetworkError
from aiogram.methods import TelegramMethod

from bot.async_store import AsyncStore
from bot.delivery.methods import SendMessage
from bot.session import Session
from engine.store.service import LOOK_SECONDS, ServiceStore

log = logging.getLogger(__name__)

CHECK_SECONDS = 3
_CLOSE_SECONDS = 2
_NOISE_SECONDS = 60
_BELIEVED_SECONDS = 3600  # the longest stop that only the machine's clock may vouch for, without Telegram's


class Timekeeper:
    def __init__(self, bot: Bot, store: ServiceStore) -> None:
        self._bot, self._store, self._clock, self._run = bot, store, store.clock, AsyncStore(store).run
        self._explained_error = 0.0  # the machine's error when Telegram was last asked
        self._ahead_of_telegram = 0.0
        self._went_back = False
        self._is_borrowed = False  # our own time is only the machine's, as in a store that has none on record

    async def start(self) -> None:
        """Waits for Telegram's time, and makes this process the one that sets the service's, until `stop`."""
        await self._run(self._store.keep_time)
        self._is_borrowed = not (await self._run(self._store.stored_uptime)).last
        self._store.leads, self._store.is_proven = True, False
        self._bot.session.middleware.register(self._read_date)
        while True:
            with suppress(TelegramNetworkError):
                if not await self._ask() and self._clock.machine_error() < _BELIEVED_SECONDS:
                    self._set(self._clock.machine.now())
                break
            await asyncio.sleep(1)
        await self._run(self._store.keep_time)

    def stop(self) -> None:
        if self._store.leads:
            self._store.leads = False
            self._bot.session.middleware.unregister(self._read_date)

    async def run(self) -> None:
        while True:
            await self.check()
            await asyncio.sleep(CHECK_SECONDS)

    async def check(self) -> None:
        error = self._clock.machine_error()
        if abs(error) <= _CLOSE_SECONDS:
            self._set(self._clock.machine.now())
        elif abs(error - self._explained_error) > _CLOSE_SECONDS:
            with suppress(TelegramNetworkError):
                await self._ask()
        if self._went_back:
            self._went_back = False
            await self._run(self._wake_all_work)
            # What the workers scheduled before they followed lies in the future too.
            await asyncio.sleep(2 * LOOK_SECONDS)
            await self._run(self._store.make_all_due, self._clock.now())
        await self._run(self._store.now)

    def age_of(self, date: float) -> float:
        """How long a message has waited, by Telegram's clock."""
        age = self._clock.now() - self._ahead_of_telegram - date
        return age if age > _NOISE_SECONDS else 0

    async def _ask(self) -> bool:
        """Asks the server for its time, and returns whether it told it."""
        asked = self._clock.monotonic()
        date = await cast(Session, self._bot.session).server_time(self._bot)
        if date is not None:
            self._hear(date, asked)
        self._explained_error = self._clock.machine_error()
        return date is not None

    async def _read_date(self, make_request: Any, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """Takes Telegram's time from each sent message, which has it even if the server's replies have no date."""
        asked = self._clock.monotonic()
        result = await make_request(bot, method)
        if isinstance(method, SendMessage) and "date" in result:
            self._hear(result["date"], asked)
        return result

    def _hear(self, date: float, asked: float) -> None:
        """Corrects the service's time by `date`, which Telegram's clock showed, in whole seconds, since `asked`."""
        latest = date + 1 + self._clock.monotonic() - asked
        clocks = self._clock.machine.now(), self._clock.now()
        confirmed = (each for each in clocks if date - _CLOSE_SECONDS <= each <= latest + _CLOSE_SECONDS)
        self._set(next(confirmed, date if self._is_borrowed else median([*clocks, date])))
        self._store.is_proven, self._is_borrowed = True, False
        self._ahead_of_telegram = self._clock.now() - date

    def _set(self, now: float) -> None:
        if now < self._clock.now() - _CLOSE_SECONDS:
            log.warning(
                "The service's time was ahead, and goes back", extra={"seconds": round(self._clock.now() - now)}
            )
            self._went_back = True
        self._clock.set(now)

    def _wake_all_work(self) -> None:
        """After a step back, counts a gap in the uptime and makes all work due, as its times lie in the future."""
        store = self._store
        store.keep_time()
        store.set_uptime(store.stored_uptime().after_step(store.now()))
        store.make_all_due(store.now())
