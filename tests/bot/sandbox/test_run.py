import asyncio
import signal
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.sandbox.model import File
from bot.sandbox.saving import load, save
from bot.sandbox.server import Sandbox


async def launch(*arguments):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    return await asyncio.create_subprocess_exec(sys.executable, "-m", "bot.sandbox", *map(str, arguments), **pipes)


@asynccontextmanager
async def running(state):
    process = await launch("--token", "7:x", "--state", state)
    try:
        url = (await process.stdout.readline()).decode().split()[-1]
        async with aiohttp.ClientSession(url, raise_for_status=True) as http:
            yield http
    finally:
        process.send_signal(signal.SIGINT)
        _, errors = await process.communicate()
    assert (process.returncode, errors) == (0, b"")


async def call(http, method, **params):
    return (await (await http.post(f"/bot7:x/{method}", json=params)).json())["result"]


async def test_chats_and_waiting_updates_survive_ctrl_c(tmp_path):
    async with running(tmp_path / "state.json") as http:
        me = (await (await http.get("/page/view")).json())["me"]
        await http.post("/page/act", json={"do": "say", "user": me, "chat": me, "text": "/start"})
        old = await call(http, "sendMessage", chat_id=me, text="Hand")
    async with running(tmp_path / "state.json") as http:
        assert (await call(http, "getUpdates"))[-1]["message"]["text"] == "/start"
        await call(http, "editMessageText", chat_id=me, message_id=old["message_id"], text="New hand")
        await call(http, "sendMessage", chat_id=me, text="Turn")
        view = await (await http.get("/page/view")).json()
        assert [message["text"] for message in view["dm"]["messages"]] == ["/start", "New hand", "Turn"]


async def test_a_busy_port_gets_one_line(tg):
    process = await launch("--port", tg.port)
    _, errors = await process.communicate()
    assert (process.returncode, errors.decode()) == (2, f"Port {tg.port} is in use. Choose another.\n")


async def test_files_are_saved_and_a_wrong_state_is_refused(tg, group, tmp_path):
    state, document = tmp_path / "state.json", File("id", "a.bin", bytes(range(256)))
    tg.post(group, tg.bot, document=document)
    save(tg, state)
    assert state.stat().st_mode & 0o077 == 0
    load(restored := Sandbox(), state)
    assert restored.chats[group.id].find().document == document
    with pytest.raises(ValueError, match="another bot"):
        load(Sandbox(token="7:x"), state)
    state.write_bytes(state.read_bytes()[:-9])
    with pytest.raises(ValueError, match="damaged"):
        load(Sandbox(), state)
