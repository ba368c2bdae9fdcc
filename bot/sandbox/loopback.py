"""Tells whether a URL points at this machine."""

from functools import lru_cache
from ipaddress import ip_address

from yarl import URL


@lru_cache(maxsize=64)
def is_loopback_url(url: str) -> bool:
    try:
        address = URL(url)
        host = address.host or ""
        return address.scheme in ("http", "https") and (host == "localhost" or ip_address(host).is_loopback)
    except ValueError:
        return False
