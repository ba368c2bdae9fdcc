"""Who has opened the app, by the launch data that Telegram has signed."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field, Json

from bot.actions.context import Request, Sender
from bot.locales import language_of
from engine.games import Refusal

# Some clients hand out launch data that is already a day old, and it must then last an evening.
LIFETIME_SECONDS = 30 * 3600
_AHEAD_SECONDS = 3600


class _User(BaseModel):
    id: int = Field(gt=0)
    first_name: str
    language_code: str | None = None


class _Fields(BaseModel):
    user: Json[_User]
    auth_date: int
    chat_instance: str | None = None


class Launch(NamedTuple):
    sender: Sender
    at: float
    chat_instance: str | None  # of the chat in which a link was tapped

    def request(self, operation: str = "") -> Request:
        """Makes a request from this person. `operation` names it, and is the same when it is sent again."""
        user_id = self.sender.id
        return Request(f"app:{user_id}:{operation}", "tap", user_id, "", self.sender, launched_at=self.at)

    def require_fresh(self, now: float) -> None:
        if not -_AHEAD_SECONDS <= now - self.at <= LIFETIME_SECONDS:
            raise Refusal("launch-old")


def read_launch(init_data: str, token: str) -> Launch:
    """Checks launch data, except its age. aiogram's check leaves out empty fields, which are signed."""
    try:
        fields = dict(pairs := parse_qsl(init_data, keep_blank_values=True, strict_parsing=True))
        if len(fields) != len(pairs):
            raise ValueError("a field is repeated")
        given = fields.pop("hash", "").encode()
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items())).encode()
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        if not hmac.compare_digest(given, hmac.digest(key, signed, "sha256").hex().encode()):
            raise ValueError("the hash is wrong")
        known = _Fields.model_validate(fields)
    except ValueError:
        raise Refusal("launch-unsigned") from None
    user = known.user
    sender = Sender(user.id, user.first_name, user.language_code and language_of(user.language_code))
    return Launch(sender, known.auth_date, known.chat_instance)
