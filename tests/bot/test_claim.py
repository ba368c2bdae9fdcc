import asyncio
import threading

import pytest

from bot.cli.connection import check_redis
from bot.cli.errors import UsageError
from bot.cli.private_redis import PrivateRedis
from bot.config import BotConfig, OtherBotsData, StartupError
from bot.process import _serve
from bot.sandbox.server import Sandbox
from engine.store.format import claimant
from engine.store.service import ServiceStore


async def test_data_adopts_the_first_bot_that_telegram_accepts_and_then_refuses_another(store, tmp_path):
    url = PrivateRedis(tmp_path / "redis").url
    store.redis.set("ig:table:1", "from an earlier release")

    async def start(token, accepted=None):
        async with Sandbox(token=accepted or token) as tg:
            config, opened = BotConfig(token=token, redis_url=url, api_url=tg.url), threading.Event()
            bot = asyncio.create_task(_serve(config, ServiceStore(store.redis), opened.set))
            while not (bot.done() or opened.is_set()):
                await asyncio.sleep(0.01)
            bot.cancel()
            await asyncio.wait([bot], timeout=30)
            return bot.cancelled() or bot.result()

    with pytest.raises(StartupError, match="does not accept"):
        await start("6:mistyped", accepted="7:first")
    assert claimant(store.redis) is None
    assert await start("7:first") and await start("7:new-secret")
    with pytest.raises(OtherBotsData):
        await start("8:other")

    check_redis(url, bot="7")
    with pytest.raises(UsageError, match=r"another bot \(7\).* bot 8\. .*IGROTEKA_DATA.*--adopt"):
        check_redis(url, bot="8")
