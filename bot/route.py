"""The way to the Bot API server: through which proxy, and trusting which certificates."""

import os
import ssl
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import certifi
from pydantic import SecretStr

from bot.config import StartupError

TELEGRAM = "https://api.telegram.org"
USUAL_VARIABLES = ("HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE")  # other programs read them too

_DEFAULT_PORTS = {"socks5": 1080, "socks5h": 1080, "socks": 1080, "http": 80, "https": 443}


@dataclass(frozen=True)
class Proxy:
    scheme: str
    host: str
    port: int
    username: str = field(repr=False)
    password: str = field(repr=False)


@dataclass(frozen=True)
class Route:
    api_url: str
    proxy: Proxy | None = None
    setting: str = ""  # the one that names the proxy

    def __str__(self) -> str:
        server = urlsplit(self.api_url).netloc.rpartition("@")[2]
        if proxy := self.proxy:
            return f"{server} through {proxy.scheme}://{proxy.host}:{proxy.port} ({self.setting})"
        return f"{server} directly"


def read_proxy(url: str) -> Proxy:
    """Parses a proxy's address. Raises `ValueError` with advice that does not quote it."""
    if url.lower().startswith(("tg://proxy", "https://t.me/proxy")):
        raise ValueError("should be a SOCKS5 or HTTP proxy: an MTProto proxy serves only Telegram's apps")
    with suppress(ValueError):
        parts = urlsplit(url)
        username, password = unquote(parts.username or ""), unquote(parts.password or "")
        # A / ? or # in a password ends the host early, and part of the password would pass for one.
        whole = parts.path in ("", "/") and not (parts.query or parts.fragment)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and whole and (username + password).isascii():
            return Proxy(parts.scheme, parts.hostname, parts.port or _DEFAULT_PORTS[parts.scheme], username, password)
    raise ValueError(
        "should look like socks5://USER:PASSWORD@HOST:1080 or http://HOST:3128, "
        "with the password in ASCII and any / ? # in it percent-encoded"
    )


def find_route(api_url: str | None, telegram_proxy: SecretStr | None) -> Route:
    """Chooses the proxy: TELEGRAM_PROXY for any address, or else the usual variables as curl reads them."""
    api_url = api_url or TELEGRAM
    if telegram_proxy:
        return Route(api_url, read_proxy(telegram_proxy.get_secret_value()), "TELEGRAM_PROXY")
    server, usual = urlsplit(api_url), _usual_proxies()
    kind = "https" if server.scheme == "https" and "https" in usual else "all"
    if kind not in usual or proxy_bypass_environment(server.netloc.rpartition("@")[2]):
        return Route(api_url)
    setting = f"{kind.upper()}_PROXY"
    try:
        return Route(api_url, read_proxy(usual[kind]), setting)
    except ValueError as advice:
        raise StartupError(f"{setting} {advice}. Change it, or set TELEGRAM_PROXY.") from None


def proxy_passwords(telegram_proxy: str) -> list[str]:
    passwords = []
    for url in (telegram_proxy, *_usual_proxies().values()):
        with suppress(ValueError):
            passwords.append(read_proxy(url).password)
    return passwords


def trusted_certificates() -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=os.environ.get("SSL_CERT_FILE") or certifi.where())
    except OSError as error:
        cause = "it holds no certificate in PEM form" if isinstance(error, ssl.SSLError) else error.strerror
        raise StartupError(f"Cannot use SSL_CERT_FILE ({cause}): mend it, or unset it.") from None


def _usual_proxies() -> dict[str, str]:
    found = getproxies_environment()
    return {kind: url if "://" in url else f"http://{url}" for kind in ("https", "all") if (url := found.get(kind))}
