"""One bot behind a proxy, through the faults that used to need a restart or went unnoticed."""

import asyncio
from contextlib import suppress

import aiohttp
import pytest

from bot.sandbox.server import Sandbox
from tests.bot.cli.running import started
from tests.support.network import free_port, proxy
from tests.support.redis_nodes import primary_and_replica

pytestmark = pytest.mark.long


async def test_the_bot_names_each_fault_and_goes_on_without_a_restart(tmp_path):
    port = free_port()

    async def health():
        with suppress(aiohttp.ClientError):
            return await (await http.get(f"http://127.0.0.1:{port}/health")).text()
        return ""

    async def said(words, meanwhile=lambda: asyncio.sleep(0.5)):
        async with asyncio.timeout(60):
            while not (words in (tmp_path / "err").read_text() and words in await health()):
                assert bot.poll() is None, (tmp_path / "err").read_text()
                await meanwhile()

    async def answered(person):
        await tg.until(lambda: any(message.sender == tg.bot for message in tg.dm(person).messages), timeout=60)

    def newcomer():
        person = tg.user("Ann")
        tg.say(person, tg.dm(person), "/start")
        return person

    async def rival():
        await http.post(f"{tg.url}/bot{tg.token}/getUpdates")
        await asyncio.sleep(0.3)

    async with Sandbox(flood=None) as tg, aiohttp.ClientSession() as http, proxy("socks5", "ann", "hunter2") as server:
        with primary_and_replica(tmp_path) as pair:
            for node in pair.nodes:
                node.execute_command("ACL", "SETUSER", "bot", "on", ">secret", "~*", "+@all", "resetchannels")
            settings = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "IGROTEKA_METRICS_PORT": str(port)}
            settings["TELEGRAM_PROXY"] = f"socks5://ann:hunter2@127.0.0.1:{server.port}"
            with started(tmp_path, "bot", REDIS_URL=f"{pair.url}?username=bot&password=secret", **settings) as bot:
                first = newcomer()
                await said("lacks rights to a key, channel or command (PUBLISH ig:stale")
                for node in pair.nodes:
                    node.execute_command("ACL", "SETUSER", "bot", "&ig:*")
                await answered(first)

                pair.fail_over()
                second = newcomer()
                await said("Redis is a read-only replica")
                pair.point_at(1)
                await answered(second)

                await said("409 conflict", rival)
                assert bot.poll() is None and server.connections
    assert "hunter2" not in (tmp_path / "err").read_text() and "Traceback" not in (tmp_path / "err").read_text()
