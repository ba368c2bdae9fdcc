"""Keeps the webhook registered, and learns from Telegram whether every update has come through it."""

import asyncio
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramUnauthorizedError
from yarl import URL

from bot.config import StartupError
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.intake.polling import poll_what_waits
from bot.intake.receiver import Receiver
from bot.intake.routing import ALLOWED_UPDATES
from bot.intake.uptime import UptimeKeeper
from bot.session import cause_of

log = logging.getLogger(__name__)

CHECK_EVERY_SECONDS = 1
_RETRY_SECONDS = 2
_REQUEST_SECONDS = 6
_RECENT_ERROR_SECONDS = 180  # Telegram waits up to two minutes before it tries an update again
_STUCK_SECONDS = 3  # it has tried three times by then, and no clock has been restarted yet
_LOG_EVERY_SECONDS = 300
# What Telegram says of the setting itself, and of the address that its host has at the moment.
_BAD_SETTING = ("invalid webhook url", "https url must", "only on ports", "secret token")
_BAD_ADDRESS = ("is reserved", "ipv6-only", "invalid ip address")


class Registration:
    def __init__(self, bot: Bot, receiver: Receiver, uptime: UptimeKeeper, url: str, secret: str) -> None:
        self._bot, self._receiver, self._uptime, self._url, self._secret = bot, receiver, uptime, url, secret
        self._clock = uptime.clock
        self._in_hand: list[float] = []
        self._is_set = False
        self._failing_since = math.inf
        self._logged_at = -math.inf

    @contextmanager
    def delivery(self) -> Iterator[None]:
        """Marks the time in which an update that has come through is being applied."""
        self._in_hand.append(arrived := self._clock.now())
        try:
            yield
        finally:
            self._in_hand.remove(arrived)

    async def keep(self) -> None:
        """Keeps the webhook set until it is cancelled. Raises `StartupError` only for what no waiting can mend."""
        logged = ""
        while True:
            try:
                await self._check()
            except TelegramUnauthorizedError:
                raise
            except TELEGRAM_ERRORS as error:
                if isinstance(error, TelegramBadRequest) and _is_final(error.message, self._url):
                    raise StartupError(f"Telegram refused WEBHOOK_URL ({error.message}): check it.") from None
                if logged != (logged := cause_of(error)):
                    log.warning("Cannot get updates; clocks are stopped", extra={"error": logged})
                await asyncio.sleep(getattr(error, "retry_after", _RETRY_SECONDS))
            else:
                logged = ""
                await asyncio.sleep(CHECK_EVERY_SECONDS)

    async def _check(self) -> None:
        asked = self._clock.now()
        if not self._is_set:
            await self._bot.set_webhook(self._url, secret_token=self._secret, allowed_updates=ALLOWED_UPDATES)
        info = await self._bot.get_webhook_info(request_timeout=_REQUEST_SECONDS)
        self._is_set = info.url == self._url
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        if info.pending_update_count and asked - failed_at < _RECENT_ERROR_SECONDS:
            await self._free_the_stuck(info.last_error_message)
        elif self._is_set:
            self._failing_since = math.inf
            await self._uptime.caught_up_to(min([asked, *self._in_hand]))

    async def _free_the_stuck(self, cause: str | None) -> None:
        """Polls once for updates that do not come through, as one that is stuck may be a tap."""
        now = self._clock.monotonic()
        self._failing_since = min(self._failing_since, now)
        if now < self._failing_since + _STUCK_SECONDS:
            return
        if now >= self._logged_at + _LOG_EVERY_SECONDS:
            log.warning("Polling for updates that do not come through the webhook", extra={"error": cause})
            self._logged_at = now
        self._is_set, asked = False, self._clock.now()
        await poll_what_waits(self._bot, self._receiver)
        await self._uptime.caught_up_to(min([asked, *self._in_hand]))
        self._failing_since = math.inf


def _is_final(refusal: str, url: str) -> bool:
    host = URL(url).host or ""
    is_number = ":" in host or host.replace(".", "").isdigit()
    return any(words in refusal.lower() for words in _BAD_SETTING + (_BAD_ADDRESS if is_number else ()))
