"""Each game's screens, lesson and texts, in a folder named as in `engine.games`. No I/O. Private."""

import re
from importlib import import_module
from typing import Any

from bot.games.protocol import AppScreens, GameScreens
from bot.locales import LANGUAGES, Texts, names_in
from engine.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {game: import_module(f"{__name__}.{game}").SCREENS for game in GAMES}
APP_GAMES: dict[str, AppScreens[Any]] = {game: each for game, each in SCREENS.items() if isinstance(each, AppScreens)}

# What people may call each game in a command, in every language. The longest name comes first.
NAMES = {
    game: sorted({game, *(name for each in LANGUAGES for name in names_in(each).of_games[game])}, key=len, reverse=True)
    for game in GAMES
}
NAME_PATTERNS = {game: "|".join(map(re.escape, names)) for game, names in NAMES.items()}


def games_named(text: str) -> list[str]:
    """Returns the games whose name is in the text, or begins with it."""
    text = text.strip().casefold().replace("ё", "е")
    return [game for game, names in NAMES.items() if any(name in text or name.startswith(text) for name in names)]


def game_title(game: str, t: Texts) -> str:
    return f"{SCREENS[game].ICON} {t(f'game-{game}')}"


def game_in_text(game: str, t: Texts) -> str:
    """Returns the game's name as it is written inside a sentence."""
    return t("game-in-text", game=t(f"game-{game}"))
