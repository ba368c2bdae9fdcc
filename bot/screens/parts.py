"""What screens are made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    """With neither `data` nor `url`, a disabled button."""

    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None


Keyboard = list[list[Button]]


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Literal["photo", "document"]
    filename: str
    content: bytes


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


def button(label: str, verb: str, *arguments: str | int, style: Style | None = None) -> Button:
    """A button for the handler that is registered as `verb`."""
    return Button(label, ":".join([verb, *map(str, arguments)]), style=style)


def deep_link(bot_name: str, verb: str, *arguments: str | int) -> str:
    """Opens the DM at the handler that is registered as `verb`."""
    return f"https://t.me/{bot_name}?start={'_'.join([verb, *map(str, arguments)])}"


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)
