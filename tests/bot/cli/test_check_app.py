"""`igroteka check` before the first start, through a proxy of the test's own with one fault at a time."""

import asyncio
import socket
from contextlib import AsyncExitStack, suppress

import pytest
import trustme
from aiohttp import ClientError, ClientSession, web

from bot.app.port import MARK
from bot.cli.check import app as checking
from bot.cli.check.report import Report
from bot.cli.settings import VARIABLES, Settings
from tests.support.network import free_port, server_tls

TOKEN = "42:made-up"


class Proxy:
    """`answers` replaces the reply to a path, and `headers` are added to each."""

    def __init__(self, http, upstream, answers=(), headers=(), sockets="passed"):
        self._http, self._upstream, self._sockets = http, f"http://127.0.0.1:{upstream}", sockets
        self._answers, self._headers = dict(answers), headers

    async def __call__(self, request):
        if answer := self._answers.get(request.path.rpartition("/")[2]):
            return web.Response(**answer)
        if request.path.endswith("socket") and self._sockets != "as plain requests":
            await (near := web.WebSocketResponse()).prepare(request)
            if self._sockets == "passed":
                async with self._http.ws_connect(self._upstream + request.path) as far:
                    await far.send_str(await near.receive_str())
                    await near.send_str(await far.receive_str())
            return near
        with suppress(ClientError):
            reply = await self._http.get(self._upstream + request.path, auto_decompress=False)
            headers = [*reply.headers.items(), *self._headers]
            return web.Response(status=reply.status, body=await reply.read(), headers=headers)
        return web.Response(status=502)


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    async def run(*, is_running=False, tls=authority, app_port=None, url=None, upstream=None, **faults):
        port, app_port = free_port(), app_port or free_port()
        given = {"BOT_TOKEN": TOKEN, "IGROTEKA_APP_PORT": str(app_port)}
        given["IGROTEKA_APP_URL"] = url or f"https://127.0.0.1:{port}/cards"
        async with AsyncExitStack() as stack:
            proxy = Proxy(await stack.enter_async_context(ClientSession()), upstream or app_port, **faults)
            await (runner := web.ServerRunner(web.Server(proxy))).setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls and server_tls(tls)).start()
            await checking.check_app(Settings.from_variables(given), is_running, Report([TOKEN]))
        return capsys.readouterr().out.splitlines()

    return run


def complaints(lines):
    return [line for line in lines if not line.startswith("ok")]


async def test_a_good_proxy_passes_before_the_bot_has_ever_run_and_the_port_is_left_free(check):
    lines = await check(app_port=(port := free_port()), headers=[("Content-Security-Policy", "frame-ancestors *")])
    assert complaints(lines) == [] and "the bot is not running" in lines[0] and "its socket answers" in lines[-1]
    with pytest.raises(ConnectionRefusedError):
        await asyncio.open_connection("127.0.0.1", port)


@pytest.mark.parametrize(
    ("faults", "words"),
    [
        ({"tls": trustme.CA()}, "the certificate of 127.0.0.1 is not valid (unable to get local issuer"),
        ({"tls": None}, "does not complete TLS"),
        (
            {"answers": {"": {"status": 301, "headers": {"Location": "https://www.example/"}}}},
            "to https://www.example/",
        ),
        ({"answers": {"": {"text": "Welcome to nginx"}}}, "another site answers"),
        ({"answers": {"": {"status": 404}}}, "(with 404)"),
        ({"answers": {"": {"status": 401}}}, "with no password"),
        ({"answers": {"": {"headers": {MARK: "theirs"}}}}, "the app of another bot"),
        ({"headers": [("X-Frame-Options", "SAMEORIGIN")]}, "X-Frame-Options"),
        ({"headers": [("Content-Security-Policy", "img-src *; frame-ancestors 'self'")]}, "frame-ancestors 'self'"),
        ({"sockets": "as plain requests"}, "the socket does not open (the answer is 400). Have the proxy pass Web"),
        ({"sockets": "dropped"}, "the socket gives no answer"),
        ({"answers": {"en.ftl": {"status": 404}}}, "files do not load. Have the proxy pass everything under /cards/"),
        ({"url": "http://localhost:8081"}, "Telegram takes no other"),
    ],
)
async def test_each_fault_on_the_way_is_named(check, faults, words):
    [line] = complaints(await check(**faults))
    assert line.startswith("FAIL app: ") and words in line


async def test_a_name_that_does_not_resolve(check, monkeypatch):
    def resolve(host, *more, real=socket.getaddrinfo, **options):
        if host == "cards.example":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return real(host, *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    [line] = complaints(await check(url="cards.example"))
    assert line.startswith("FAIL app: the name cards.example does not resolve")


@pytest.mark.parametrize(("is_running", "verdict"), [(False, "warn"), (True, "FAIL")])
async def test_silence_is_a_failure_only_once_the_bot_runs(check, monkeypatch, is_running, verdict):
    [line] = complaints(await check(is_running=is_running, upstream=free_port()))
    assert line.startswith(f"{verdict} app: the proxy answers 502")
    [line] = complaints(await check(is_running=is_running, url=f"https://127.0.0.1:{free_port()}"))
    assert line.startswith(f"{verdict} app: nothing listens at")
    monkeypatch.setattr(checking, "_PATIENCE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", port := free_port())):
        [line] = complaints(await check(is_running=is_running, url=f"https://127.0.0.1:{port}"))
    assert line.startswith(f"{verdict} app: 127.0.0.1:{port} does not answer")


async def test_a_port_that_the_bot_would_find_taken(check):
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", port := free_port()):
        [line] = await check(app_port=port)
    assert line.startswith("FAIL app: Cannot listen") and "IGROTEKA_APP_PORT" in line
