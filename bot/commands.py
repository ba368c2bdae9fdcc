"""The commands that each kind of chat is offered, for Telegram's menus and for /help."""

from bot.features import Scope, bot_features
from bot.games import game_in_text
from bot.locales import Texts
from engine.games import GAMES


def commands_for(scope: Scope, t: Texts) -> dict[str, str]:
    """Each command's description. Some mean another thing in a group."""
    described = {}
    offered = (item for feature in bot_features() for item in feature.menu if scope in item.scopes)
    for name, *_ in sorted(offered, key=lambda item: item.place):
        in_group = f"command-{name}-group"
        key = in_group if scope != "private" and t.has(in_group) else f"command-{name}"
        described[name] = t("command-game", game=game_in_text(name, t)) if name in GAMES else t(key)
    return described
