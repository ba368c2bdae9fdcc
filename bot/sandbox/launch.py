"""The launch data that Telegram gives a Mini App."""

import hmac
import json
from typing import Any
from urllib.parse import quote, urlencode


def init_data(token: str, user: dict[str, Any], now: float, **more: str) -> str:
    """Signs the data as Telegram does. `more` are fields such as `start_param` and `chat_instance`."""
    fields = {"user": json.dumps(user, ensure_ascii=False, separators=(",", ":")), "auth_date": str(int(now)), **more}
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, signed.encode(), "sha256").hex()}, quote_via=quote)
