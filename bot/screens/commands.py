"""The commands that each kind of chat is offered, for Telegram's menus and for /help."""

from typing import Literal

from bot.games import game_in_text
from bot.locales import Texts
from engine.games import GAMES

Scope = Literal["private", "group", "admins"]

_AT_TABLES = ("play", *GAMES, "daily", "hand", "leave", "stop", "rules", "stats")
_IN_GROUPS = (*_AT_TABLES, "top", "tournaments")
_OFFERED: dict[Scope, tuple[str, ...]] = {
    "private": (*_AT_TABLES, "games", "tournaments", "settings", "forgetme", "help", "start"),
    "group": (*_IN_GROUPS, "help"),
    "admins": (*_IN_GROUPS, "tournament", "league", "settings", "help"),
}


def commands_for(scope: Scope, t: Texts) -> dict[str, str]:
    """Each command's description. Some mean another thing in a group."""
    described = {}
    for name in _OFFERED[scope]:
        in_group = f"command-{name}-group"
        key = in_group if scope != "private" and t.has(in_group) else f"command-{name}"
        described[name] = t("command-game", game=game_in_text(name, t)) if name in GAMES else t(key)
    return described
