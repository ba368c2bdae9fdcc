import asyncio
import os
from contextlib import suppress
from urllib.parse import parse_qsl

import pytest
import trustme
from aiogram.client.session.aiohttp import AiohttpSession

from bot.cli.settings import Settings
from bot.config import BotConfig, StartupError
from bot.delivery.methods import AnswerCallbackQuery, AnswerInlineQuery, GetUpdates, SendMessage
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.route import find_route
from bot.sandbox.server import DEFAULT_TOKEN, Sandbox
from bot.sandbox.world import USERNAME
from bot.session import cause_of, open_bot
from tests.support.network import proxy, relay, server_tls

AUTHORITY = trustme.CA()
PASSWORD, ENCODED = "hunter2/@", "hunter2%2F%40"


def config(api_url, proxy=None):
    return BotConfig(token=DEFAULT_TOKEN, redis_url="", api_url=api_url, proxy=proxy)


async def outcome(api_url, proxy=None, seconds=10):
    """The bot's name, or why it could not be had."""
    bot = open_bot(config(api_url, proxy))
    try:
        return (await bot.get_me(request_timeout=seconds)).username
    except TELEGRAM_ERRORS as error:
        assert "hunter2" not in repr(error) and DEFAULT_TOKEN not in repr(error)
        return cause_of(error)
    finally:
        await (await bot.session.create_session()).close()  # without aiogram's pause


@pytest.fixture
async def secure(tmp_path, monkeypatch):
    """The sandbox's address behind TLS, with a certificate that SSL_CERT_FILE vouches for."""
    AUTHORITY.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    async with (
        Sandbox() as tg,
        relay(lambda: asyncio.open_connection("127.0.0.1", tg.port), server_tls(AUTHORITY)) as front,
    ):
        yield f"https://127.0.0.1:{front.port}"


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "http", "https"])
async def test_a_proxy_with_a_password_carries_the_calls_and_its_failures_are_named(secure, scheme, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    async with proxy(scheme, "ann", PASSWORD, server_tls(AUTHORITY) if scheme == "https" else None) as server:
        address = f"127.0.0.1:{server.port}"
        assert await outcome(secure, f"{scheme}://ann:{ENCODED}@{address}") == USERNAME
        assert server.connections == 1
        refusal = await outcome(secure, f"{scheme}://ann:hunter2@{address}")
        assert f"through {scheme}://{address} (TELEGRAM_PROXY): the proxy refused" in refusal
    assert "proxy does not answer: Connection refused" in await outcome(secure, f"{scheme}://ann:{ENCODED}@{address}")


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "https_proxy", "ALL_PROXY"])
async def test_the_usual_variables_are_obeyed(secure, name, monkeypatch):
    async with proxy("http") as server:
        monkeypatch.setenv(name, f"127.0.0.1:{server.port}")
        assert (await outcome(secure), server.connections) == (USERNAME, 1)
        monkeypatch.setenv("NO_PROXY", "localhost, 127.0.0.1")
        assert (await outcome(secure), server.connections) == (USERNAME, 1)


def test_the_more_particular_setting_wins(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1")
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:2")
    routes = [config(None), config("http://127.0.0.1:1"), config(None, "http://127.0.0.1:3")]
    assert [str(find_route(each.api_url, each.proxy)) for each in routes] == [
        "api.telegram.org through http://127.0.0.1:2 (HTTPS_PROXY)",
        "127.0.0.1:1 through socks5://127.0.0.1:1080 (ALL_PROXY)",
        "api.telegram.org through http://127.0.0.1:3 (TELEGRAM_PROXY)",
    ]
    monkeypatch.setenv("HTTPS_PROXY", "socks4://ann:hunter2@127.0.0.1")
    with pytest.raises(StartupError, match=r"^HTTPS_PROXY should look like (?!.*hunter2)"):
        find_route(None, None)


async def test_certificates(secure, tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    async with proxy("socks5") as server:
        for through in (None, f"socks5://127.0.0.1:{server.port}"):
            assert "not trusted (unable to get local issuer certificate)" in await outcome(secure, through)
    (tmp_path / "notes").write_text("none")
    for name, cause in {"notes": "no certificate", "absent": "No such file"}.items():
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / name))
        with pytest.raises(StartupError, match=f"SSL_CERT_FILE .*{cause}"):
            open_bot(config(secure))


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (None, "directly: no answer in time"),
        (b"", "directly: Server disconnected"),
        (b"HTTP/1.1 200 OK\r\n\r\n<html>Blocked</html>", "not the Bot API's"),
        (b"HTTP/1.1 200 OK\r\n\r\n" + "Доступ закрыт".encode("cp1251"), "not text"),
        (b"SSH-2.0-OpenSSH\r\n\r\n", "directly: "),
    ],
)
async def test_whatever_answers_in_place_of_telegram_is_an_error_to_try_again(reply, cause):
    async def answer(reader, writer):
        with suppress(asyncio.IncompleteReadError, OSError):  # a SOCKS client sends no HTTP, and hangs up
            await reader.readuntil(b"\r\n\r\n")
            writer.write(await reader.read() if reply is None else reply)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        said = await outcome(f"http://{address}", seconds=0.2 if reply is None else 10)
        assert cause in said and "\n" not in said
        for scheme in ("socks5", "http"):
            assert await outcome(f"http://{address}", f"{scheme}://{address}", seconds=0.1) != USERNAME
    assert await outcome(f"http://{address}") == f"cannot reach {address} directly: Connection refused"


def test_the_usual_variables_may_stand_in_the_file_and_their_passwords_are_secrets(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"NO_PROXY": "mine"})
    monkeypatch.setattr("bot.cli.settings.setup_logging", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    lines = f"https_proxy=ann:{ENCODED}@127.0.0.1:1", "NO_PROXY=other", "TELEGRAM_PROXY=socks5://bob:second@127.0.0.1"
    (tmp_path / ".env").write_text("\n".join(lines))
    assert {PASSWORD, "second"} <= set(Settings.load("bot").secrets())
    assert (find_route(None, None).setting, os.environ["NO_PROXY"]) == ("HTTPS_PROXY", "mine")


AWKWARD = "".join(map(chr, range(1, 0x180))) + " a+b=c&d;e %41 %zz 100% Коршун 🦅\n"


@pytest.mark.parametrize(
    "call",
    [
        SendMessage(chat_id=-5, text=AWKWARD, reply_markup='{"a": "b&c"}', message_thread_id=None),
        AnswerCallbackQuery(callback_query_id="1", text="", show_alert=True, url="https://t.me/a?start=b#c"),
        AnswerInlineQuery(inline_query_id="1", results="[]", cache_time=0, is_personal=False),
        GetUpdates(offset=0, timeout=1, allowed_updates=["message"]),
    ],
)
def test_a_lean_call_says_what_aiogram_would(call):
    bot = open_bot(config("http://127.0.0.1:1"))
    ours, theirs = bot.session.build_form_data(bot, call), AiohttpSession.build_form_data(bot.session, bot, call)()
    assert ours.content_type == theirs.content_type
    assert parse_qsl(ours.decode("ascii"), keep_blank_values=True) == parse_qsl(theirs.decode(), keep_blank_values=True)
