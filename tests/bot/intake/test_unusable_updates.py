"""Over real HTTP: an update that cannot be used is confirmed, and the next one is answered."""

import asyncio
import json
from contextlib import asynccontextmanager
from io import BytesIO

import aiohttp

from bot.config import BotConfig
from bot.intake.entrance import Entrance
from bot.intake.webhook import MOST_BODY_BYTES
from bot.process import be_active
from bot.sandbox.server import Sandbox
from bot.sandbox.world import USERNAME
from bot.session import open_bot
from engine.store import keys
from engine.store.service import ServiceStore
from engine.uptime import Uptime
from tests.support.network import free_port
from tests.support.updates import person, said, tap

TELEGRAMS_MOST_BYTES = 512 * 1024


def field(update):
    return json.dumps(update)[1:-1]


UNUSABLE = {
    "too big": field({"message": {"text": "x" * MOST_BODY_BYTES}}),
    "too deep": '"message": ' + "[" * 20_000 + "]" * 20_000,
    "not JSON": '"message": {"text": "\\q"}',
    "not UTF-8": '"message": {"text": "\udcff"}',
    "a number that Python refuses": '"message": ' + "9" * 5000,
    "of no known shape": '"message": [1]',
    "with an impossible date": field({"message": said(person(7), 7, "/start")["message"] | {"date": 10**400}}),
    "with half a character in a key of the store": field(tap(person(8), 8, "join:\ud83d")),
    "whose key holds another type": field(said(person(9), 9, "/admin")),
}


async def no_marks():
    while True:
        yield {}
        await asyncio.sleep(1)


@asynccontextmanager
async def active_bot(tg, store, **webhook):
    store.set_uptime(Uptime(0, store.clock.now()))
    config = BotConfig(token=tg.token, redis_url="", api_url=tg.url, **webhook)
    async with open_bot(config) as bot:
        running = asyncio.create_task(
            be_active(Entrance(bot, USERNAME, ServiceStore(store.redis), config.tuning), no_marks, config, lambda: None)
        )
        try:
            await tg.until(lambda: any(call.method.endswith("Webhook") for call in tg.calls), timeout=30)
            yield
            assert not running.done()
        finally:
            running.cancel()
            await asyncio.wait([running])


def webhook():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_secret": "s3cret", "webhook_port": port}


class Raw(str):
    """The sandbox's reply, with bytes that are no UTF-8."""

    def encode(self):
        return super().encode(errors="surrogateescape")


async def test_a_poll_confirms_each_and_loses_none_of_their_neighbours(store):
    store.redis.hset(keys.document("user", 9), "not", "a string")
    async with Sandbox(flood=None) as tg:
        call = tg.call

        async def raw_call(*arguments):
            status, body = await call(*arguments)
            return status, Raw(body)

        tg.call = raw_call
        async with active_bot(tg, store):
            for name, text in UNUSABLE.items():
                before, after = tg.user("Ann"), tg.user("Bob")
                tg.say(before, tg.dm(before), "/start")
                tg.updates.push("message", {}, "")
                update = next(reversed(tg.updates.pending.values()))
                update.body = f'{{"update_id": {update.id}, {text}}}'
                tg.say(after, tg.dm(after), "/start")
                await tg.until(lambda: not tg.updates.pending, timeout=30)
                assert store.redis.exists(*(keys.document("user", each.id) for each in (before, after))) == 2, name


async def test_a_webhook_confirms_each_and_takes_the_largest_that_telegram_sends(store):
    store.redis.hset(keys.document("user", 9), "not", "a string")
    settings = webhook()

    async def post(body):
        headers = {"X-Telegram-Bot-Api-Secret-Token": "s3cret"}
        async with http.post(settings["webhook_url"], data=BytesIO(body), headers=headers) as reply:
            return reply.status

    async with Sandbox(flood=None) as tg, active_bot(tg, store, **settings), aiohttp.ClientSession() as http:
        for name, text in UNUSABLE.items():
            assert await post(Raw(f'{{"update_id": 1, {text}}}').encode()) == 200, name
        assert [await post(body) for body in (b"", b"<html>", b"[1]")] == [200] * 3
        long = said(person(5), 5, "/start")["message"] | {"rich_message": "x" * TELEGRAMS_MOST_BYTES}
        assert await post(json.dumps({"message": long}).encode()) == 200
        assert store.redis.exists(keys.document("user", 5))
