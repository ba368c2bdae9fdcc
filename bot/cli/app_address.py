"""The app's public address and the host that it listens on, as people type them."""

import re
from contextlib import suppress
from ipaddress import ip_address

from yarl import URL

_NAME = r"[a-z0-9_-]+(\.[a-z0-9_-]+)*"
_EXAMPLE = "should look like https://cards.example.org/"


def public_address(given: str) -> str:
    """Returns it as a browser would write it, with a slash at the end. Raises `ValueError` without quoting it."""
    if "?" in given or "#" in given:
        raise ValueError("should end before any ? or #, as the bot and Telegram add their own")
    if "@" in given:
        raise ValueError("should hold no user name or password, as every player sees it")
    has_scheme = "://" in given
    try:
        url = URL(given if has_scheme else f"https://{given}")
        host = (url.raw_host or "").removesuffix(".")
    except ValueError:
        raise ValueError(f"{_EXAMPLE}, but its host or port cannot be read") from None
    if url.scheme not in ("http", "https") or host in ("http", "https"):
        raise ValueError("should begin with https://")
    if not (re.fullmatch(_NAME, host) or _is_number(host)) or url.explicit_port == 0:
        raise ValueError(f"{_EXAMPLE}, but its host or port cannot be read")
    if host in ("t.me", "telegram.me"):
        raise ValueError("should be your own server's address, not a link to the bot")
    if not re.fullmatch(r"(/[\w.~-]+)*/*", url.raw_path, re.ASCII):
        raise ValueError("should have only A-Z, a-z, 0-9 and - _ . ~ between the slashes of its path")
    is_loopback = host == "localhost" or (_is_number(host) and ip_address(host).is_loopback)
    if url.scheme == "http" and not is_loopback:
        raise ValueError("should begin with https://, as Telegram opens no other address")
    scheme = "http" if is_loopback and not has_scheme else url.scheme
    return str(URL.build(scheme=scheme, host=host, port=url.explicit_port, path=url.path.rstrip("/") + "/"))


def listening_host(given: str) -> str:
    if re.fullmatch(_NAME, given.lower()) or _is_number(given):
        return given
    raise ValueError("should be an address of this machine with no scheme or port, such as 127.0.0.1 or 0.0.0.0")


def _is_number(host: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(host))
    return False
