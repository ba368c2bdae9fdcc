"""Learning a game: the pages of its rules, and a guided deal on the real panel."""

from dataclasses import replace

from bot.games import SCREENS, game_title
from bot.games.lessons import OTHER_SHORTCUT, SHORTCUT
from bot.locales import ENGLISH, Texts, texts
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.tables.buttons import ChoiceButton, LessonButton, MoveButton
from engine.games import GAMES, View
from engine.tables import TableView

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


def lesson_button(label: str, game: str, bot_name: str, in_dm: bool) -> Button:
    data = ChoiceButton(verb="learn", value=game)
    return button(label, data) if in_dm else Button(label, url=deep_link(bot_name, data))


def lesson_screen(view: TableView, path: str, t: Texts) -> Screen:
    """One step of a lesson. `path` is the whole state: a dash, and a digit for each choice so far."""
    assert view.cards is not None
    game, cards, step, steps = SCREENS[view.game], view.cards, len(path), len(SCREENS[view.game].LESSON.steps)
    if step > steps:
        return _last_screen(view, cards, t)
    title = f"<b>{game_title(view.game, t)}</b> · {t('lesson-progress', step=step, steps=steps)}"
    text = paragraphs(
        lines(title, game.recount(view, cards, t)),
        game.table_top(view, cards, t),
        f"💡 {t(f'lesson-{view.game}-{step}')}",
        game.prompt(view, cards, t),
    )
    real = [*game.keyboard(view, cards, t), game.corner(view, cards, t)]
    rows = [[led for each in row if (led := _redirected(each, view.game, path))] for row in real]
    return Screen(text, [row for row in rows if row])


def _redirected(real: Button, game: str, path: str) -> Button | None:
    """Points a panel's moves at the lesson, and drops its other buttons."""
    if (move := MoveButton.read(real.data or "")) is None:
        return None
    words = move.words
    if move.verb == "quick":
        words = SHORTCUT if words == SCREENS[game].LESSON.shortcut else f"{OTHER_SHORTCUT}-{words}"
    return replace(real, data=LessonButton(game=game, path=path, words=words).pack())


def _last_screen(view: TableView, cards: View, t: Texts) -> Screen:
    text = paragraphs(
        f"<b>{game_title(view.game, t)}</b> · {t('lesson-done')}",
        SCREENS[view.game].table_top(view, cards, t),
        t(f"lesson-{view.game}-end", **SCREENS[view.game].LESSON.facts(cards)),
    )
    keyboard: Keyboard = [[button(t("button-real-game"), ChoiceButton(verb="open", value=view.game), style="primary")]]
    keyboard += [
        [button(t("button-learn-game", game=t(f"game-{other}")), ChoiceButton(verb="learn", value=other))]
        for other in GAMES
        if other != view.game
    ]
    return Screen(text, keyboard)
