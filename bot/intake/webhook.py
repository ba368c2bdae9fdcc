"""Updates by webhook. Telegram repeats one for a day until it gets a 200, so only Redis's absence withholds that."""

import asyncio
import hmac
import json
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramUnauthorizedError
from aiohttp import web
from yarl import URL

from bot.config import BotConfig, StartupError
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.http import serving
from bot.intake.polling import poll_what_waits
from bot.intake.reading import skipping_unreadable
from bot.intake.receiver import Receiver
from bot.intake.routing import ALLOWED_UPDATES
from bot.intake.uptime import UptimeKeeper
from bot.session import cause_of

MOST_BODY_BYTES = 4 * 2**20  # Telegram's own queue takes no update of over 512 KB
_ACCEPT_SECONDS = 20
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


async def receive(bot: Bot, receiver: Receiver, uptime: UptimeKeeper, config: BotConfig) -> None:
    assert config.webhook_url is not None and config.webhook_secret is not None
    url, secret = config.webhook_url, config.webhook_secret.get_secret_value()
    registration = Registration(bot, receiver, uptime, url, secret)

    async def take(request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            return web.Response(status=401, text="Wrong secret token")
        updates = []
        with skipping_unreadable():
            updates.append(json.loads((await request.read()).decode(errors="replace")))
        try:
            with registration.delivery():
                await asyncio.wait_for(receiver.accept(updates), _ACCEPT_SECONDS)
        except TimeoutError:
            return web.Response(status=503, text="Redis is away")
        return web.Response()

    app = web.Application(client_max_size=MOST_BODY_BYTES)
    app.router.add_post(urlsplit(url).path or "/", take)
    async with serving(app, config.webhook_host, config.webhook_port, "WEBHOOK"):
        await registration.keep()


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
