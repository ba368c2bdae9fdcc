"""The rules, in pages that each fit a phone's screen."""

from bot.locales import Texts
from bot.screens.games import game_title
from bot.screens.lesson import lesson_button
from bot.screens.parts import Screen, button, lines
from engine.games import GAMES

PAGES = {"jungo": "jungo", "jungo-more": "jungo", "geier": "geier"}  # each with its game


def rules_screen(page: str, t: Texts, bot_name: str, in_dm: bool) -> Screen:
    game = PAGES[page]
    keyboard = [
        [
            lesson_button(t("button-guided-deal"), game, bot_name, in_dm),
            button(t("button-rules-play"), "open", game, style="primary"),
        ]
    ]
    if page != game:
        keyboard.append([button(t("page-back"), "rules", game)])
    elif f"{game}-more" in PAGES:
        keyboard.append([button(t("button-rules-more"), "rules", f"{game}-more")])
    keyboard += [[button(f"{game_title(other, t)} ›", "rules", other)] for other in GAMES if other != game]
    return Screen(lines(f"<b>{game_title(game, t)}</b>", t(f"rules-page-{page}")), keyboard)
