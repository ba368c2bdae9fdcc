"""The bot's process: it stands by until it holds the lease, then takes updates in and keeps screens current."""

import asyncio
import gc
import logging
import signal
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import uvloop
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError
from redis import RedisError

from bot import metrics
from bot.config import BotConfig, StartupError
from bot.delivery.budget import GlobalBudget
from bot.delivery.courier import Courier
from bot.delivery.lane import Means
from bot.delivery.profile import publish_profile
from bot.delivery.telegram import CALL_SECONDS, TELEGRAM_ERRORS
from bot.http import serving
from bot.intake.contact import ContactKeeper
from bot.intake.desk import Desk
from bot.intake.polling import poll
from bot.intake.webhook import receive
from bot.locales import LANGUAGES, texts
from bot.monitoring import monitoring_app
from bot.threads import StoreThreads
from engine.document import new_id
from engine.store.redis_store import Store
from workers.health import on_this_host

log = logging.getLogger(__name__)

_LEASE_SECONDS = 5
_RENEW_SECONDS = 0.5
_GRACE_SECONDS = 3
_CONNECTIONS = 256
_BAD_TOKEN = "Telegram does not accept BOT_TOKEN: copy it again from @BotFather."


def run_bot(config: BotConfig) -> None:
    """Runs until SIGINT or SIGTERM."""
    for language in LANGUAGES:
        texts(language)  # read now, not while the first tap waits
    # What the imports made lives for ever, and walking it would stall a tap at each full collection.
    gc.freeze()
    try:
        uvloop.run(_first_of(_signalled(), _serve(config)))
    except (TelegramUnauthorizedError, TokenValidationError):
        raise StartupError(_BAD_TOKEN) from None


async def _serve(config: BotConfig) -> None:
    api = TelegramAPIServer.from_base(config.api_url) if config.api_url else PRODUCTION
    session = AiohttpSession(api=api, timeout=CALL_SECONDS, limit=_CONNECTIONS)
    store, holder = Store.connect(config.redis_url.get_secret_value()), new_id()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(Bot(config.token.get_secret_value(), session))
        name = await _own_name(bot)
        if config.metrics_port is not None:
            app = monitoring_app(store)
            await stack.enter_async_context(serving(app, config.metrics_host, config.metrics_port, "metrics"))
        try:
            while True:
                await _until_lease_is(store, holder, held=True)
                log.info("The bot is active", extra={"bot": name})
                with metrics.ACTIVE.track_inprogress():
                    await _first_of(_until_lease_is(store, holder, held=False), _be_active(bot, name, store, config))
                log.warning("Another bot has taken over; standing by")
        finally:
            with suppress(RedisError):
                store.release_lease(holder)


async def _be_active(bot: Bot, name: str, store: Store, config: BotConfig) -> None:
    tuning, contact = config.tuning, ContactKeeper(store)
    desk = Desk(bot, StoreThreads(store, 4), tuning, name)
    means = Means(bot, name, StoreThreads(store, 4), StoreThreads(store, 4), GlobalBudget(tuning.global_budget))
    courier = Courier(means, config.redis_url.get_secret_value(), tuning)
    profile = asyncio.create_task(publish_profile(bot))
    try:
        await desk.resume()
        intake = receive(bot, desk, contact, config) if config.webhook_url else poll(bot, desk, contact)
        await _first_of(intake, courier.run())
    finally:
        profile.cancel()
        await asyncio.gather(desk.stop(_GRACE_SECONDS), courier.stop(_GRACE_SECONDS))


async def _own_name(bot: Bot) -> str:
    warned = False
    while True:
        try:
            return (await bot.get_me()).username or ""
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise StartupError(_BAD_TOKEN) from None
        except TELEGRAM_ERRORS as error:
            if not warned:
                log.warning("Cannot reach Telegram yet; trying on", extra={"error": type(error).__name__})
            warned = True
            await asyncio.sleep(getattr(error, "retry_after", 1))


async def _until_lease_is(store: Store, holder: str, held: bool) -> None:
    """Takes or renews the lease. While Redis is away nobody can have taken it, so nothing changes."""

    def try_for_it() -> bool:
        store.beat(on_this_host("bot"))
        return store.hold_lease(holder, _LEASE_SECONDS)

    while True:
        with suppress(RedisError):
            if await asyncio.to_thread(try_for_it) == held:
                return
        await asyncio.sleep(_RENEW_SECONDS)


async def _signalled() -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await stop.wait()


async def _first_of(*work: Coroutine[Any, Any, None]) -> None:
    """Runs all until one ends, then cancels the rest and waits for them to clean up."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
