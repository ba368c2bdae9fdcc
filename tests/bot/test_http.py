import asyncio
import socket

import pytest
from aiohttp import ClientSession, ClientTimeout, web

from bot import http
from bot.app import port as app_port
from bot.app.port import MARK, serving_in_turn
from bot.config import StartupError
from tests.support.network import free_port

HOST = "127.0.0.1"


def saying(text, mark=""):
    async def index(_):
        return web.Response(text=text, headers={MARK: mark})

    app = web.Application()
    app.router.add_get("/", index)
    return app


async def said_at(port):
    async with asyncio.timeout(20), ClientSession(timeout=ClientTimeout(20)) as client:
        while True:
            try:
                return await (await client.get(f"http://{HOST}:{port}/")).text()
            except OSError:
                await asyncio.sleep(0.05)


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"])
async def test_a_connection_that_falls_silent_is_closed(monkeypatch, sent):
    monkeypatch.setattr(http, "IDLE_SECONDS", 0.1)
    async with http.serving(saying("hello"), HOST, port := free_port(), "APP"), asyncio.timeout(20):
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(sent)
        await reader.read()
        assert reader.at_eof()
        writer.close()


async def test_a_second_process_of_the_bot_takes_the_port_when_the_first_lets_it_go():
    port = free_port()
    first = serving_in_turn(saying("first", "ours"), HOST, port, "ours")
    await first.__aenter__()
    async with serving_in_turn(saying("second", "ours"), HOST, port, "ours"):
        assert await said_at(port) == "first"
        await first.__aexit__(None, None, None)
        assert await said_at(port) == "second"


async def test_a_port_that_another_bot_or_a_silent_program_has_stops_the_start(monkeypatch):
    monkeypatch.setattr(app_port, "_ASKING_SECONDS", 0.3)
    async with http.serving(saying("theirs", "theirs"), HOST, theirs := free_port(), "APP"):
        with socket.create_server((HOST, silent := free_port())):
            for port in (theirs, silent):
                with pytest.raises(StartupError, match=f"{port}, as another program has the port.*IGROTEKA_APP_PORT"):
                    await serving_in_turn(saying("ours", "ours"), HOST, port, "ours").__aenter__()


async def test_an_address_that_is_not_this_machines_names_its_setting():
    with pytest.raises(StartupError, match="Set IGROTEKA_APP_HOST to an address of this machine"):
        await serving_in_turn(saying("ours"), "192.0.2.1", free_port(), "ours").__aenter__()
