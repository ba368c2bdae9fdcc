"""The bot's process: it stands by until it holds the lease, then takes updates in and keeps screens current.

It serves the app all the while.
"""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import partial
from typing import Any

import uvloop
from aiogram import Bot
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError
from redis import RedisError, ResponseError

from bot import metrics
from bot.app.server import serving_app
from bot.config import BotConfig, OtherBotsData, StartupError, bot_id
from bot.delivery.profile import publish_profile
from bot.delivery.reconciler import Feed, Reconciler
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.health.alerts import Alerts
from bot.health.monitor import HealthMonitor
from bot.http import serving
from bot.intake.entrance import Entrance
from bot.intake.polling import poll
from bot.intake.receiver import Receiver
from bot.intake.rivals import give_way_to_a_rival
from bot.intake.uptime import UptimeKeeper
from bot.intake.webhook import receive
from bot.monitoring import monitoring_app
from bot.session import cause_of, open_bot
from bot.timekeeper import Timekeeper
from engine.document import new_id
from engine.store import Store
from engine.store.format import claim
from engine.store.health import is_restoring
from engine.store.service import ServiceStore
from engine.store.stale_feed import changed_keys, stale_marks
from workers.health import on_this_host

log = logging.getLogger(__name__)

_RENEW_SECONDS = 1
_STANDBY_SECONDS = 0.5
_GRACE_SECONDS = 3
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # Python's 700 are fewer than one batch of taps makes
_BAD_TOKEN = "Telegram does not accept BOT_TOKEN: copy it again from @BotFather."


def run_bot(config: BotConfig, store: ServiceStore, upgrade: Callable[[], None]) -> None:
    """Runs until SIGINT or SIGTERM."""
    # What the imports made lives for ever, and walking it would stall a tap at each full collection.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        uvloop.run(_first_of(_signalled(), _serve(config, store, upgrade)))
    except (TelegramUnauthorizedError, TokenValidationError):
        raise StartupError(_BAD_TOKEN) from None


async def _serve(config: BotConfig, store: ServiceStore, upgrade: Callable[[], None]) -> None:
    redis_url, holder = config.redis_url.get_secret_value(), new_id()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(open_bot(config))
        monitor = HealthMonitor(bot, store, config)
        stack.callback(asyncio.create_task(monitor.run()).cancel)
        if config.metrics_port is not None:
            app = monitoring_app(store, monitor)
            await stack.enter_async_context(serving(app, config.metrics_host, config.metrics_port, "METRICS"))
        entrance = Entrance(bot, await _own_name(bot), store, config.tuning)
        if config.tuning.app_url:
            await stack.enter_async_context(serving_app(entrance, partial(changed_keys, redis_url), config))

        async def act() -> None:
            open_data = partial(_open_data, store, bot_id(config.token), upgrade)
            await be_active(entrance, partial(stale_marks, redis_url), config, open_data)

        try:
            while True:
                await _until_lease_is(store, holder, held=True)
                alerts = Alerts(bot, store, config.tuning.owners, monitor).run()
                with metrics.ACTIVE.track_inprogress():
                    await _first_of(act(), alerts, _until_lease_is(store, holder, held=False))
                log.warning("Another bot or a restore has taken over; standing by")
        finally:
            with suppress(RedisError):
                store.release_lease(holder)


async def be_active(entrance: Entrance, feed: Feed, config: BotConfig, open_data: Callable[[], None]) -> None:
    """Takes updates in and keeps screens current, until it is cancelled. The caller holds the lease."""
    bot, async_store, identity = entrance.bot, entrance.store, entrance.identity
    uptime, time = UptimeKeeper(entrance.service_store), Timekeeper(bot, entrance.service_store)
    receiver = Receiver(entrance, time)
    reconciler = Reconciler(bot, entrance.address, async_store, feed, config.tuning)
    try:
        with ExitStack() as stack:
            stack.callback(time.stop)
            await time.start()
            quiet_at = await give_way_to_a_rival(bot, async_store)
            await async_store.run(open_data)
            log.info("The bot is active", extra={"bot": identity.name})
            if quiet_at and not config.webhook_url:
                await uptime.caught_up_to(quiet_at)
            profile = publish_profile(bot, async_store, config.tuning.owners, config.tuning.app_url)
            stack.callback(asyncio.create_task(profile).cancel)
            await receiver.resume()
            intake = receive(bot, receiver, uptime, config) if config.webhook_url else poll(bot, receiver, uptime)
            await _first_of(intake, reconciler.run(), identity.run(), time.run())
    finally:
        await asyncio.gather(receiver.stop(_GRACE_SECONDS), reconciler.stop(_GRACE_SECONDS))


async def _own_name(bot: Bot) -> str:
    warned = False
    while True:
        try:
            return (await bot.get_me()).username or ""
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise StartupError(_BAD_TOKEN) from None
        except TELEGRAM_ERRORS as error:
            if not warned:
                log.warning("Cannot reach Telegram yet; trying on", extra={"error": cause_of(error)})
            warned = True
            await asyncio.sleep(getattr(error, "retry_after", 1))


def _open_data(store: Store, ours: str, upgrade: Callable[[], None]) -> None:
    """Claims and upgrades the data. It comes after the checks of the token, so that a failed start changes nothing."""
    if is_restoring(store.redis):
        raise ResponseError("a restore has not finished")  # waited out, like any other refusal
    if (theirs := claim(store.redis, ours)) != ours:
        raise OtherBotsData(theirs, ours)
    upgrade()


async def _until_lease_is(store: Store, holder: str, held: bool) -> None:
    """Keeps taking or renewing the lease until the outcome is `held`. While Redis is away, nothing changes."""

    def try_for_it() -> bool:
        store.beat(on_this_host("bot"))
        return store.hold_lease(holder)

    while True:
        with suppress(RedisError):
            if await asyncio.to_thread(try_for_it) == held:
                return
        await asyncio.sleep(_STANDBY_SECONDS if held else _RENEW_SECONDS)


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
