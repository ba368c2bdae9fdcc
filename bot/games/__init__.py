"""Each game's screens, lesson and texts, in a folder named as in `engine.games`. No I/O. Private."""

import re
from importlib import import_module
from typing import Any

from bot.games.protocol import GameScreens
from bot.locales import LANGUAGES, Texts, texts
from engine.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {game: import_module(f"{__name__}.{game}").SCREENS for game in GAMES}

# The one table of what people may call a game, in any language and in any command. The longest name comes first.
NAMES = {
    game: sorted({game, *(name for each in LANGUAGES for name in texts(each).names_of(game))}, key=len, reverse=True)
    for game in GAMES
}
NAME_PATTERNS = {game: "|".join(map(re.escape, names)) for game, names in NAMES.items()}


def games_named(text: str) -> list[str]:
    """Those of which the text holds a name, or is the beginning of one."""
    text = text.strip().casefold().replace("ё", "е")
    return [game for game, names in NAMES.items() if any(name in text or name.startswith(text) for name in names)]


def game_title(game: str, t: Texts) -> str:
    return f"{SCREENS[game].ICON} {t(f'game-{game}')}"


def game_in_text(game: str, t: Texts) -> str:
    """As it stands in a sentence."""
    return t("game-in-text", game=t(f"game-{game}"))
