"""Updates by webhook. Telegram repeats one for a day until it gets a 200, so only Redis's absence withholds that."""

import asyncio
import hmac
import json
from urllib.parse import urlsplit

from aiogram import Bot
from aiohttp import web

from bot.config import BotConfig
from bot.http import serving
from bot.intake.reading import skipping_unreadable
from bot.intake.receiver import Receiver
from bot.intake.registration import Registration
from bot.intake.uptime import UptimeKeeper

MOST_BODY_BYTES = 4 * 2**20  # Telegram's own queue takes no update of over 512 KB
_ACCEPT_SECONDS = 20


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
    async with serving(app, config.webhook_host, config.webhook_port, "the webhook"):
        await registration.keep()
