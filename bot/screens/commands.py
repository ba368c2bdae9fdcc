"""The commands that each kind of chat is offered, for Telegram's menus and for /help."""

from typing import Literal

from bot.locales import Texts

Audience = Literal["private", "group", "admins"]

_AT_TABLES = ("play", "jungo", "geier", "hand", "leave", "stop", "rules", "stats")
_IN_GROUPS = (*_AT_TABLES, "top", "tournaments")
_OFFERED: dict[Audience, tuple[str, ...]] = {
    "private": (*_AT_TABLES, "tournaments", "settings", "forgetme", "help", "start"),
    "group": (*_IN_GROUPS, "help"),
    "admins": (*_IN_GROUPS, "tournament", "settings", "help"),
}


def commands_for(audience: Audience, t: Texts) -> dict[str, str]:
    """Each command's description. Some mean another thing in a group."""
    described = {}
    for name in _OFFERED[audience]:
        in_group = f"command-{name}-group"
        described[name] = t(in_group if audience != "private" and t.has(in_group) else f"command-{name}")
    return described
