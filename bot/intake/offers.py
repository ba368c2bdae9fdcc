"""A tap on an inline message names no chat. A token on its button ties it to the message that the bot saw posted."""

import re
import secrets
from dataclasses import replace
from typing import Any

from bot.screens.parts import Screen

_MARKED = re.compile(r"(inline:[^#]*)#([0-9a-f]{16})")


def marked(screen: Screen) -> Screen:
    token = secrets.token_hex(8)
    keyboard = [[replace(each, data=f"{each.data}#{token}") for each in row] for row in screen.keyboard]
    return replace(screen, keyboard=keyboard)


def split_token(data: str) -> tuple[str, str]:
    """A button's own data, and its token or nothing."""
    found = _MARKED.fullmatch(data)
    return (found[1], found[2]) if found else (data, "")


def posted_offer(update: Any, bot_id: int) -> tuple[str, int] | None:
    """The token and the group, if the update shows one of our results being posted in one."""
    match update:
        case {
            "message": {
                "chat": {"id": int(chat_id)},
                "via_bot": {"id": via},
                "reply_markup": {"inline_keyboard": [[{"callback_data": str(data)}]]},
            } as message
        } if via == bot_id and chat_id < 0 and "forward_origin" not in message:
            return (token, chat_id) if (token := split_token(data)[1]) else None
    return None
