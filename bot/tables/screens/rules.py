"""The rules, in pages that each fit a phone's screen."""

from bot.games import game_title
from bot.locales import ENGLISH, Texts, texts
from bot.screens.parts import Screen, button, lines
from bot.tables.buttons import ChoiceButton
from bot.tables.screens.lesson import lesson_button
from engine.games import GAMES

PAGES = {page: game for game in GAMES for page in (game, f"{game}-more") if texts(ENGLISH).has(f"rules-page-{page}")}


def rules_screen(page: str, t: Texts, bot_name: str, in_dm: bool) -> Screen:
    game = PAGES[page]
    play = button(t("button-rules-play"), ChoiceButton(verb="open", value=game), "primary")
    keyboard = [[lesson_button(t("button-guided-deal"), game, bot_name, in_dm), play]]
    if page != game:
        keyboard.append([button(t("page-back"), ChoiceButton(verb="rules", value=game))])
    elif f"{game}-more" in PAGES:
        keyboard.append([button(t(f"rules-more-{game}"), ChoiceButton(verb="rules", value=f"{game}-more"))])
    keyboard += [
        [button(f"{game_title(other, t)} ›", ChoiceButton(verb="rules", value=other))]
        for other in GAMES
        if other != game
    ]
    return Screen(lines(f"<b>{game_title(game, t)}</b>", t(f"rules-page-{page}")), keyboard)
