"""The way from a player to the app: its page, its socket and its files, through whatever stands in front of them."""

import errno
import re
import socket
import ssl
from contextlib import AsyncExitStack
from typing import Any

import aiohttp
from yarl import URL

from bot.app.files import load_files
from bot.app.port import MARK, mark_at, mark_of, serving_in_turn
from bot.app.server import application
from bot.app.session import Socket
from bot.cli.check.report import Report
from bot.cli.errors import UsageError
from bot.cli.settings import Settings
from bot.config import StartupError, bot_id
from bot.locales import ENGLISH
from bot.route import trusted_certificates
from bot.sandbox.launch import init_data
from engine.clock import SYSTEM_CLOCK

_PATIENCE_SECONDS = 10
_NO_UPSTREAM = (502, 503, 504)
_TELEGRAMS_FRAME = re.compile(r"\s((https://)?(web|\*)\.telegram\.org/?|https:|\*)(\s|$)")
_SOCKET_ADVICE = "Have the proxy pass WebSockets: HTTP/1.1, with the Upgrade and Connection headers"


class _Fault(Exception):
    """The message names the cause and the remedy."""


class _Absent(_Fault):
    """Nothing answers, which is no surprise while the service is not running."""


async def check_app(settings: Settings, is_running: bool, report: Report) -> None:
    assert settings.bot_token is not None
    if not settings.app_url:
        report.ok("app", "it is off, and games are in the chat alone. IGROTEKA_APP_URL turns it on")
        return
    try:
        settings.check_app()
        async with AsyncExitStack() as stack:
            connector = aiohttp.TCPConnector(ssl=trusted_certificates())
            http = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(_PATIENCE_SECONDS))
            visit = _Visit(await stack.enter_async_context(http), settings)
            if not is_running and await mark_at(settings.app_host, settings.app_port) != visit.mark:
                await _stand_in(visit, settings, stack)
                report.ok("app", f"the bot is not running, so this check answers for it at {visit.inner}")
            await visit.make(report)
    except (_Fault, UsageError, StartupError) as fault:
        if isinstance(fault, _Absent) and not is_running:
            report.warn("app", f"{fault}. If the proxy starts with the bot, as in Compose, check again once they run")
        else:
            report.fail("app", str(fault))


async def _stand_in(visit: "_Visit", settings: Settings, stack: AsyncExitStack) -> None:
    """Serves the page in the bot's place, so that the proxy can be tried before the first start."""
    files = load_files()

    async def answer(page: Socket) -> None:
        if await page.receive():
            await page.send(f'{{"type":"time","now":{SYSTEM_CLOCK.now()},"build":"{files.build}"}}'.encode())

    app = application(answer, files, visit.url, visit.mark)
    await stack.enter_async_context(serving_in_turn(app, settings.app_host, settings.app_port, visit.mark))


class _Visit:
    """Does what a player's client does, as the bot's own user. It looks at no table, so nothing is stored."""

    def __init__(self, http: aiohttp.ClientSession, settings: Settings) -> None:
        assert settings.bot_token and settings.app_url
        self._http, self._token = http, settings.bot_token
        self.url, self.mark = URL(settings.app_url), mark_of(settings.bot_token.get_secret_value())
        self.inner = f"{settings.app_host}:{settings.app_port}"

    async def make(self, report: Report) -> None:
        try:
            page = await self._load_page()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._unreached(error) from None
        report.ok("app", f"{self.url} serves this bot's page")
        if ban := _ban_on_frames(page):
            report.fail("app", f"{ban} can keep the page out of Telegram's web client. Have the proxy not add it")
        build = await self._greet()
        report.ok("app", "its socket answers")
        await self._load_file(self.url / build / f"texts/{ENGLISH}.ftl")

    async def _load_page(self) -> aiohttp.ClientResponse:
        async with self._http.get(self.url, allow_redirects=False) as page:
            if 300 <= page.status < 400:
                raise _Fault(
                    f"{self.url} redirects to {page.headers.get('Location', 'elsewhere')[:200]}, and the app works "
                    "only at its own address. Remove the redirect, or change IGROTEKA_APP_URL"
                )
            if page.status in _NO_UPSTREAM:
                raise _Absent(f"the proxy answers {page.status}, as it does not reach the bot. Lead it to {self.inner}")
            if page.status in (401, 403):
                raise _Fault(f"{self.url} answers {page.status}. Have the proxy let everyone in, with no password")
            if MARK not in page.headers:
                raise _Fault(
                    f"another site answers at {self.url} (with {page.status}). "
                    f"See that the name leads to your proxy, and the proxy to {self.inner}"
                )
            if page.headers[MARK] != self.mark:
                raise _Fault(
                    f"{self.url} serves the app of another bot, or of this one with an earlier token. "
                    "Give each bot its own address and IGROTEKA_APP_PORT, or restart this one"
                )
            return page

    def _unreached(self, error: Exception) -> _Fault:
        host, where = self.url.host, f"{self.url.host}:{self.url.port}"
        cause = error.os_error if isinstance(error, aiohttp.ClientConnectorError) and not _is_tls(error) else error
        if isinstance(cause, socket.gaierror):
            return _Fault(f"the name {host} does not resolve. Check it, and give it an A record with your address")
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            why = getattr(error.certificate_error, "verify_message", "").rstrip(".")
            return _Fault(f"the certificate of {host} is not valid ({why}). Get one from a public authority")
        if _is_tls(error):
            return _Fault(
                f"{where} does not complete TLS, as when the proxy has no certificate for that name yet. "
                "Read its log, and see that ports 80 and 443 are open"
            )
        if isinstance(cause, OSError) and cause.errno == errno.ECONNREFUSED:
            return _Absent(f"nothing listens at {where}. Start the reverse proxy, and lead it to {self.inner}")
        return _Absent(
            f"{where} does not answer ({type(cause).__name__}). See that the name leads to your proxy, that the "
            "firewall lets the port through, and that this machine can reach its own public address"
        )

    async def _greet(self) -> str:
        """Returns the build that the server names."""
        user = {"id": int(bot_id(self._token)), "first_name": "check"}
        hello = {"type": "hello", "init_data": init_data(self._token.get_secret_value(), user, SYSTEM_CLOCK.now())}
        try:
            async with self._http.ws_connect(self.url / "socket", origin=str(self.url.origin())) as line:
                await line.send_json(hello)
                frame: dict[str, Any] = await line.receive_json(timeout=_PATIENCE_SECONDS)
        except aiohttp.WSServerHandshakeError as error:
            raise _Fault(f"the socket does not open (the answer is {error.status}). {_SOCKET_ADVICE}") from None
        except (aiohttp.ClientError, TimeoutError, TypeError, ValueError):
            raise _Fault(
                f"the socket gives no answer. If the bot is starting or Redis is away, try again. {_SOCKET_ADVICE}"
            ) from None
        if frame["type"] != "time":
            raise _Fault("the socket refuses fresh launch data. See that every bot has this token and the right time")
        return str(frame["build"])

    async def _load_file(self, address: URL) -> None:
        try:
            async with self._http.get(address, allow_redirects=False, raise_for_status=True) as file:
                if await file.read() and file.status == 200:
                    return
        except (aiohttp.ClientError, TimeoutError):
            pass
        raise _Fault(
            f"the page's files do not load. Have the proxy pass everything under {self.url.path} to the bot, "
            "and run the same release everywhere"
        )


def _is_tls(error: Exception) -> bool:
    return isinstance(error, aiohttp.ClientSSLError | ssl.SSLError)


def _ban_on_frames(page: aiohttp.ClientResponse) -> str | None:
    if "X-Frame-Options" in page.headers:
        return "the header X-Frame-Options"
    policies = ";".join(page.headers.getall("Content-Security-Policy", ()))
    rules = re.findall(r"frame-ancestors[^;,]*", policies.lower())
    return next((f"the policy {rule}" for rule in rules if not _TELEGRAMS_FRAME.search(rule)), None)
