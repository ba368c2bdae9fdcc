"""aiogram's HTTP session along a route, with failures that name their cause."""

import asyncio
import os
import socket
import ssl
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError, TelegramAPIError, TelegramNetworkError
from aiogram.methods import GetMe, TelegramMethod
from aiohttp import BytesPayload, ClientError
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType
from pydantic_core import to_json
from yarl import URL

from bot.config import BotConfig
from bot.delivery.methods import LeanMethod, Upload
from bot.delivery.telegram import CALL_SECONDS
from bot.route import Route, find_route, trusted_certificates
from workers.logs import Redactor

_CONNECTIONS = 256
_LONGEST_CAUSE = 300
_FORM = "application/x-www-form-urlencoded"
# aiogram lets these through, and one would end the bot. The last comes of a provider's block page.
_UNCAUGHT = (ProxyError, ProxyConnectionError, ProxyTimeoutError, UnicodeError)


class Session(AiohttpSession):
    def __init__(self, route: Route) -> None:
        super().__init__(api=TelegramAPIServer.from_base(route.api_url), timeout=CALL_SECONDS, limit=_CONNECTIONS)
        self.route, proxy = route, route.proxy
        # aiogram has no option for certificates, and its option for a proxy drops the connector's other settings.
        if route.api_url.lower().startswith("https"):
            self._connector_init["ssl"] = trusted_certificates()
        if proxy:
            self._connector_type = ProxyConnector
            self._connector_init |= {
                "proxy_type": ProxyType.SOCKS5 if proxy.scheme.startswith("socks") else ProxyType.HTTP,
                "proxy_ssl": trusted_certificates() if proxy.scheme == "https" else None,
                "host": proxy.host,
                "port": proxy.port,
                "username": proxy.username,
                "password": proxy.password,
                "rdns": True,  # where Telegram is blocked, its name often is too
            }

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """Builds the same form as aiogram, but faster: aiogram quotes a text byte by byte in Python."""
        if not isinstance(method, LeanMethod) or isinstance(method, Upload):
            return super().build_form_data(bot, method)
        fields = {name: value for name, value in vars(method).items() if value not in (None, "")}
        query = {name: value if isinstance(value, str) else to_json(value).decode() for name, value in fields.items()}
        return BytesPayload(URL.build(query=query).raw_query_string.encode(), content_type=_FORM)

    async def make_request(self, bot: Bot, method: TelegramMethod[Any], timeout: int | None = None) -> Any:
        try:
            return await super().make_request(bot, method, timeout)
        except (TelegramNetworkError, *_UNCAUGHT) as error:
            hide = Redactor([bot.token, self.route.proxy.password if self.route.proxy else ""])
            raise TelegramNetworkError(method, hide(f"cannot reach {self.route}: {_explained(error)}")) from None

    async def server_time(self, bot: Bot) -> float | None:
        """Returns the time in an HTTP reply's Date header, which aiogram does not pass on, or None if it has none."""
        http = await self.create_session()
        try:
            async with asyncio.timeout(CALL_SECONDS), http.post(self.api.api_url(bot.token, "getMe")) as reply:
                date = parsedate_tz(reply.headers.get("Date"))
        except (ClientError, OSError, *_UNCAUGHT) as error:
            raise TelegramNetworkError(GetMe(), type(error).__name__) from None
        return date and mktime_tz(date)


def open_bot(config: BotConfig) -> Bot:
    """Returns a bot on the configured route. Raises `StartupError` if a setting of the route is wrong."""
    return Bot(config.token.get_secret_value(), Session(find_route(config.api_url, config.proxy)))


def cause_of(error: Exception) -> str:
    """Why a call to Telegram has failed, in one line."""
    if isinstance(error, ClientDecodeError):
        return "the reply is not the Bot API's, and may be a page from a proxy or a provider"
    text = error.message if isinstance(error, TelegramAPIError) else type(error).__name__
    return text.partition("\n")[0][:_LONGEST_CAUSE].encode(errors="replace").decode()


def _explained(error: BaseException) -> str:
    """Names the cause of a network error. Each library wraps the error of the one below, so the deepest counts."""
    chain = [error]
    while deeper := chain[-1].__cause__:
        chain.append(deeper)

    def find(*kinds: type[BaseException]) -> Any:
        return next((each for each in reversed(chain) if isinstance(each, kinds)), None)

    if found := find(ssl.SSLCertVerificationError):
        return f"the certificate is not trusted ({found.verify_message}); check the clock and SSL_CERT_FILE"
    if found := find(ssl.SSLError):
        return f"TLS failed ({found.reason or found})"
    if found := find(ProxyError):
        return f"the proxy refused ({found})"
    if find(UnicodeError):
        return "the reply is not text, or a name in the address is malformed"
    at_proxy = "the proxy does not answer: " if find(ProxyConnectionError) else ""
    if found := find(socket.gaierror):
        return f"{at_proxy}the name cannot be resolved ({found.strerror})"
    if find(TimeoutError, ProxyTimeoutError):
        return f"{at_proxy}no answer in time"
    if (found := find(OSError)) and found.errno:
        return at_proxy + os.strerror(found.errno)
    return at_proxy + (str(chain[-1]) or type(chain[-1]).__name__)
