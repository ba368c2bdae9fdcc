"""Telegram's rules for inline keyboards."""

import re

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.loopback import is_loopback_url
from bot.sandbox.markup import LINK
from bot.sandbox.model import Button, Json

_MAX_IN_ROW = 12
_MAX_BUTTONS = 300
_MAX_BYTES = 10_000
_MAX_DATA_BYTES = 64


def parse_keyboard(markup: object) -> list[list[Button]]:
    """Validates an inline keyboard. Like Telegram, silently drops buttons that have no label or exceed the limits."""
    if markup is None:
        return []
    rows = markup.get("inline_keyboard") if isinstance(markup, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays')
    keyboard, room, size = [], _MAX_BUTTONS, 0
    for row in rows:
        buttons = [button for button in map(_parse_button, row) if button.text][: min(_MAX_IN_ROW, room)]
        room -= len(buttons)
        size += sum(len((button.text + (button.data or button.url or button.app or "")).encode()) for button in buttons)
        if buttons:
            keyboard.append(buttons)
    if size > _MAX_BYTES:
        raise bad_request("reply markup is too long")
    return keyboard


def check_private(keyboard: list[list[Button]], is_private: bool) -> None:
    """Only the bot's own message in a private chat may have a button that opens an app."""
    if not is_private and any(button.app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def parse_app(web_app: object, owner: str) -> str:
    """Returns a WebAppInfo's address. Telegram takes HTTPS alone, and the sandbox also plain HTTP on loopback."""
    url = web_app.get("url") if isinstance(web_app, dict) else None
    if not isinstance(url, str) or not (re.fullmatch(r"https://[^\s/?#]\S*", url) or is_loopback_url(url)):
        raise bad_request(f"{owner} Web App URL '{url or ''}' is invalid: Only HTTPS links are allowed")
    return url


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")


def _parse_button(fields: object) -> Button:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
        raise _refusal('Can\'t find field "text"')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    disabled = isinstance(fields.get("disabled"), dict)
    queries = _queries(fields)
    app = None if fields.get("web_app") is None else parse_app(fields["web_app"], "inline keyboard button")
    actions = bool(data) + bool(url) + bool(app) + disabled + len(queries)
    if actions == 0:
        raise _refusal("Text buttons are unallowed in the inline keyboard")
    if actions > 1:
        raise _refusal("Exactly one of the optional fields must be used")
    if style not in (None, "danger", "success", "primary"):
        raise _refusal("Invalid button style specified")
    if data and (not isinstance(data, str) or len(data.encode()) > _MAX_DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url and (not isinstance(url, str) or not LINK.fullmatch(url)):
        raise bad_request("BUTTON_URL_INVALID")
    query, here = queries[0] if queries else (None, False)
    return Button(fields["text"], data or None, url or None, style, disabled, query, here, app)


def _queries(fields: Json) -> list[tuple[str, bool]]:
    """Returns the inline queries that a button would start, each with whether it starts in the current chat."""
    chosen = fields.get("switch_inline_query_chosen_chat")
    given = [
        (fields.get("switch_inline_query"), False),
        (chosen.get("query") or "" if isinstance(chosen, dict) else None, False),
        (fields.get("switch_inline_query_current_chat"), True),
    ]
    return [(query, here) for query, here in given if isinstance(query, str)]
