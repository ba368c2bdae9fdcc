"""The limits that only a real socket can show."""

import asyncio
import socket
import time
from types import SimpleNamespace

import aiohttp
import pytest
from aiogram import Bot
from aiohttp import web
from yarl import URL

from bot.app import service
from bot.app.files import load_files
from bot.app.server import application
from bot.config import Tuning
from bot.intake.entrance import Entrance
from bot.sandbox.launch import init_data

TOKEN = "1:token"
HELLO = {"type": "hello", "init_data": init_data(TOKEN, {"id": 7, "first_name": "Ann"}, time.time())}


@pytest.fixture
async def app(store, monkeypatch):
    monkeypatch.setattr(service, "MESSAGES_PER_MINUTE", 0)
    served = service.Service(Entrance(Bot(TOKEN), "bot", store, Tuning()), None, "build")
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)  # or it would take megabytes to fill
    address = URL(f"http://127.0.0.1:{listener.getsockname()[1]}/")
    runner = web.AppRunner(application(served.serve, load_files(), address, "mark"), shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    async with aiohttp.ClientSession() as http:

        async def connect():
            page = await http.ws_connect(address / "socket")
            await page.send_json(HELLO)
            assert (await page.receive_json())["type"] == "time"
            return page

        yield SimpleNamespace(
            connect=connect, connections=lambda: [each.transport for each in runner.server.connections]
        )
    await runner.cleanup()


@pytest.mark.parametrize("message", [b"{}", '{"type": "ping"}' + " " * service.LONGEST_MESSAGE], ids=["bytes", "long"])
async def test_a_message_that_is_too_long_or_no_text_closes_the_socket(app, message, caplog):
    page = await app.connect()
    await page.send_str('{"type": "ping"}' + " " * 8000)
    assert (await page.receive_json())["type"] == "time"
    await (page.send_bytes if isinstance(message, bytes) else page.send_str)(message)
    assert (await page.receive()).type in (aiohttp.WSMsgType.CLOSE, aiohttp.WSMsgType.CLOSED)
    assert not [each for each in caplog.records if each.levelname == "ERROR"]


async def test_a_page_that_never_reads_holds_up_nobody_and_loses_its_connection(app, monkeypatch):
    monkeypatch.setattr(service, "SILENCE_SECONDS", 0.5)
    reader = await app.connect()
    (connection,) = app.connections()
    own_end = reader._conn.transport
    own_end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    own_end.pause_reading()
    for _ in range(15_000):
        await reader.send_str('{"type": "ping"}')
    async with asyncio.timeout(20):
        while not connection.get_write_buffer_size():
            await asyncio.sleep(0.01)
        await app.connect()
        while connection.get_extra_info("socket").fileno() != -1:
            await asyncio.sleep(0.05)
    own_end.abort()
