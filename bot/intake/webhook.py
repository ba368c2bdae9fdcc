"""Updates by webhook. Telegram gets its 200 only after the commit, and otherwise sends the update again."""

import asyncio
import hmac
import logging
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramUnauthorizedError
from aiohttp import web

from bot.config import BotConfig, StartupError
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.handlers.routers import ALLOWED_UPDATES
from bot.http import serving
from bot.intake.contact import ContactKeeper
from bot.intake.receiver import Receiver
from bot.session import cause_of

log = logging.getLogger(__name__)

MOST_BODY_BYTES = 256 * 1024
_ACCEPT_SECONDS = 20
_CHECK_EVERY_SECONDS = 1
_REQUEST_SECONDS = 6
_RECENT_ERROR_SECONDS = 180  # Telegram waits up to two minutes before it tries an update again


async def receive(bot: Bot, receiver: Receiver, contact: ContactKeeper, config: BotConfig) -> None:
    assert config.webhook_url is not None and config.webhook_secret is not None
    url, secret = config.webhook_url, config.webhook_secret.get_secret_value()
    in_hand: list[float] = []

    async def take(request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            return web.Response(status=401, text="Wrong secret token")
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            return web.Response(status=400, text="The body is not JSON")
        in_hand.append(arrived := contact.clock.now())
        try:
            await asyncio.wait_for(receiver.accept([update]), _ACCEPT_SECONDS)
        except TimeoutError:
            return web.Response(status=503, text="Redis is away")
        finally:
            in_hand.remove(arrived)
        return web.Response()

    app = web.Application(client_max_size=MOST_BODY_BYTES)
    app.router.add_post(urlsplit(url).path or "/", take)
    async with serving(app, config.webhook_host, config.webhook_port, "the webhook"):
        registered = False
        while True:
            asked = contact.clock.now()
            try:
                if not registered:
                    await bot.set_webhook(url, secret_token=secret, allowed_updates=ALLOWED_UPDATES)
                info = await bot.get_webhook_info(request_timeout=_REQUEST_SECONDS)
            except TelegramUnauthorizedError:
                raise
            except TelegramBadRequest as error:
                raise StartupError(f"Telegram refused WEBHOOK_URL ({error.message}): check it.") from None
            except TELEGRAM_ERRORS as error:
                log.warning("Cannot reach Telegram; clocks are stopped", extra={"error": cause_of(error)})
                await asyncio.sleep(getattr(error, "retry_after", 2))
                continue
            registered = info.url == url
            failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
            if registered and not (info.pending_update_count and asked - failed_at < _RECENT_ERROR_SECONDS):
                await contact.caught_up_to(min([asked, *in_hand]))
            await asyncio.sleep(_CHECK_EVERY_SECONDS)
