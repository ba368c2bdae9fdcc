"""What screens are made of."""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol
from urllib.parse import quote, urlencode

from bot.screens.direction import directed

ANSWER_LENGTH = 200
_CAPTION_LENGTH = 1024
BLANK_LABEL = "\u2800"  # Telegram drops a button whose label is only spaces

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    """An inline button, with callback `data`, a `url`, or the address in the `app` that it opens."""

    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    app: str | None = None


Keyboard = list[list[Button]]


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Literal["photo", "document"]
    filename: str
    content: bytes
    instead: "Screen | None" = None  # shown in a group that forbids this kind of file; by default, the caption alone


@dataclass(frozen=True, slots=True)
class Screen:
    text: str  # HTML; with an attachment, its caption
    keyboard: Keyboard = field(default_factory=list)
    attachment: Attachment | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """The private, plain-text answer to a tap. `url` may be a deep link, which opens the DM."""

    text: str = ""
    alert: bool = False
    url: str | None = None
    refused: bool = False
    screen: Screen | None = None  # in the app, what a chat would get as a reply
    table_id: str | None = None  # in the app, the table to turn to
    content: Mapping[str, Any] | None = None  # in the app, a question or a judgement, as in `bot.app.wire`


class BotAddress(NamedTuple):
    """What links to the bot are made of."""

    name: str
    app_url: str | None = None
    has_main_app: bool = False


class Packable(Protocol):
    """A button's data, as in `bot.buttons`."""

    def pack(self) -> str: ...


class Offer(NamedTuple):
    """One result of an inline query."""

    id: str
    title: str
    description: str
    screen: Screen


def button(label: str, data: Packable, style: Style | None = None) -> Button:
    return Button(label, data.pack(), style=style)


def deep_link(bot_name: str, data: Packable) -> str:
    return f"https://t.me/{bot_name}?start={data.pack().replace(':', '_')}"


def share_link(url: str, text: str) -> str:
    """Returns a link that asks the user for a chat, and sends `url` and `text` there."""
    return f"https://t.me/share/url?{urlencode({'url': url, 'text': directed(text)}, quote_via=quote)}"


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def utf16_units(text: str) -> int:
    """Returns a text's length as Telegram counts it."""
    return len(text.encode("utf-16-le")) // 2


def fits_caption(text: str) -> bool:
    """Telegram counts what is left of the HTML once it is parsed, in UTF-16 units."""
    shown = html.unescape(re.sub("<[^>]*>", "", directed(text, is_html=True)))
    return len(shown.encode("utf-16-le", "replace")) <= 2 * _CAPTION_LENGTH


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def stacked(*screens: Screen) -> Screen:
    """Joins screens into one message, with all their texts and then all their buttons."""
    return Screen(paragraphs(*(each.text for each in screens)), [row for each in screens for row in each.keyboard])
