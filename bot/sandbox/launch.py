"""The launch data that Telegram gives a Mini App."""

import hmac
import json
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

_VERSION = "9.0"


class Launch(NamedTuple):
    url: str
    init_data: str

    def address(self, platform: str = "web", theme: dict[str, str] | None = None) -> str:
        """What a client loads. The launch data is in the fragment, which a browser never sends."""
        given = {"Data": self.init_data, "Version": _VERSION, "Platform": platform}
        given["ThemeParams"] = json.dumps(theme or {}, separators=(",", ":"))
        fragment = urlencode({f"tgWebApp{name}": value for name, value in given.items()}, quote_via=quote)
        return f"{self.url}{'&' if '#' in self.url else '#'}{fragment}"


def init_data(token: str, user: dict[str, Any], now: float, **more: str) -> str:
    """Signs the data as Telegram does. `more` are fields such as `start_param` and `chat_instance`."""
    fields = {"user": json.dumps(user, ensure_ascii=False, separators=(",", ":")), "auth_date": str(int(now)), **more}
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, signed.encode(), "sha256").hex()}, quote_via=quote)
