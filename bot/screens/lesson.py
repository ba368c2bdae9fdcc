"""A guided deal's screen: the real panel, with a word of advice, and buttons that lead to the lesson."""

from dataclasses import replace

from bot.locales import Texts
from bot.screens.games import SCREENS, game_title
from bot.screens.lesson_deals import BESIDE, DEALS
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, paragraphs
from engine.games import GAMES, View
from engine.tables.views import TableView


def lesson_button(label: str, game: str, bot_name: str, in_dm: bool) -> Button:
    return button(label, "learn", game) if in_dm else Button(label, url=deep_link(bot_name, "learn", game))


def lesson_screen(view: TableView, path: str, t: Texts) -> Screen:
    """`path` is the whole state: a dash, and then a digit for each choice that the learner has made."""
    assert view.cards is not None
    game, cards, step, steps = SCREENS[view.game], view.cards, len(path), len(DEALS[view.game].steps)
    if step > steps:
        return _last_screen(view, cards, t)
    text = paragraphs(
        f"<b>{game_title(view.game, t)}</b> · {t('lesson-progress', step=step, steps=steps)}",
        game.recount(view, cards, t),
        game.table_top(view, cards, t),
        # Jungo's prompt shows the hand; Geier's would only repeat the advice.
        game.prompt(view, cards, t) if "hand" in cards else None,
        f"💡 {t(f'lesson-{view.game}-{step}')}",
    )
    rows = [
        [led for each in row if (led := _redirected(each, view.game, path))] for row in game.keyboard(view, cards, t)
    ]
    return Screen(text, [row for row in rows if row])


def _redirected(real: Button, game: str, path: str) -> Button | None:
    """Parts of runs and placing taken cards one by one are left for the real game."""
    if real.data is None:
        return real
    verb, *_, move = real.data.split(":")
    if verb == "quick":
        move = BESIDE
    elif verb != "move" or move == "take":
        return None
    return replace(real, data=f"lesson:{game}:{path}:{move}")


def _last_screen(view: TableView, cards: View, t: Texts) -> Screen:
    score = {"points": cards["scores"][DEALS[view.game].learner]} if "scores" in cards else {}
    text = paragraphs(
        f"<b>{game_title(view.game, t)}</b> · {t('lesson-done')}",
        SCREENS[view.game].recount(view, cards, t),
        t(f"lesson-{view.game}-end", **score),
    )
    keyboard: Keyboard = [[button(t("button-real-game"), "open", view.game, style="primary")]]
    keyboard += [
        [button(t("button-learn-game", game=t(f"game-{other}")), "learn", other)]
        for other in GAMES
        if other != view.game
    ]
    return Screen(text, keyboard)
