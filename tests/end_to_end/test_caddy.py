"""What Compose's `https` profile runs, without the containers."""

import asyncio
import shutil
import signal

import pytest
from aiohttp import ClientSession, TCPConnector

from tests.bot.cli.running import igroteka
from tests.support.app import launch_data
from tests.support.caddy import authority_in, caddy
from tests.support.network import free_port
from tests.support.playing import start_game
from tests.support.stack import Stack

pytestmark = [pytest.mark.long, pytest.mark.skipif(not shutil.which("caddy"), reason="caddy is not on PATH")]

SECRET = "the-webhooks-secret"


async def next_frame(page, kind):
    while (frame := await page.receive_json(timeout=30))["type"] != kind:
        pass
    return frame


async def test_the_page_a_move_a_webhook_and_the_check_pass_through_caddy(tmp_path):
    app_port, webhook_port = free_port(), free_port()
    url = f"https://localhost:{free_port()}/cards/"
    # The sandbox would not trust Caddy's authority, so it calls the webhook's own port.
    webhook = {"WEBHOOK_URL": f"http://127.0.0.1:{webhook_port}/hook", "WEBHOOK_SECRET": SECRET}
    stack = Stack(tmp_path, environment=webhook, app_url=url, app_port=app_port, webhook_port=webhook_port)

    async def check():
        ours = {"BOT_TOKEN": stack.tg.token, "TELEGRAM_API_URL": stack.tg.url, "REDIS_URL": stack.redis.url}
        ours |= {"SSL_CERT_FILE": str(authority_in(tmp_path)), "IGROTEKA_DATA": str(tmp_path)}
        done = await asyncio.to_thread(igroteka, tmp_path, "check", **stack.environment, **ours)
        assert done.returncode == 0 and "ok   app: its socket answers" in done.stdout, done.stdout + done.stderr
        return done.stdout

    async with (
        caddy(tmp_path, url, app_port, webhook_port) as tls,
        stack,
        ClientSession(connector=TCPConnector(ssl=tls)) as http,
    ):

        async def deliver(secret):
            hook, header = url.replace("cards/", "hook"), {"X-Telegram-Bot-Api-Secret-Token": secret}
            return (await http.post(hook, json={"update_id": 1}, headers=header)).status

        assert "not running" not in await check()
        assert (await deliver(SECRET), await deliver("wrong")) == (200, 401)

        group, ann, bob = stack.party("Ann", "Bob")
        table_id = await start_game(stack, group, [ann, bob], "geier")
        page = await http.ws_connect(f"{url}socket")
        await page.send_json({"type": "hello", "init_data": launch_data(stack, ann)})
        await page.send_json({"type": "look", "table": table_id})
        stamp = (await next_frame(page, "table"))["stamp"]
        await page.send_json({"type": "move", "id": "1", "table": table_id, "stamp": stamp, "moves": ["bid 7"]})
        assert (await next_frame(page, "answer"))["ok"]
        assert [seat.user_id for seat in stack.table(table_id).awaited_people] == [bob.id]

        # With the page still connected.
        assert await asyncio.to_thread(stack.kill, "bot", signal.SIGTERM) == 0
        assert "this check answers for it" in await check()
        assert await deliver(SECRET) == 502
    assert '"status":502' in stack.logs() and SECRET not in stack.logs()
