"""Learning a game: the pages of its rules, and a guided deal on the real panel."""

from dataclasses import replace

from bot.games import SCREENS, game_title
from bot.games.lessons import NO_MOVE, OTHER_SHORTCUT, SHORTCUT
from bot.games.protocol import Touch, TouchScreens
from bot.locales import ENGLISH, Texts, texts
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.tables.buttons import ChoiceButton, LessonButton, MoveButton, PanelButton
from engine.games import GAMES, Refusal, View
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
    rows = [[led for each in row if (led := _redirected(each, view, path, t))] for row in real]
    return Screen(text, [row for row in rows if row])


def _redirected(real: Button, view: TableView, path: str, t: Texts) -> Button | None:
    """Points a panel's moves at the lesson, and drops its other buttons. Only what the text asks for is coloured."""
    if (move := _move_of(real, view, t)) is None:
        return None
    assert view.own is not None
    is_asked = move in SCREENS[view.game].LESSON.steps[len(path) - 1].accepted and move in (*view.own.legal, SHORTCUT)
    data = LessonButton(game=view.game, path=path, words=move.replace(" ", "-"))
    return replace(real, data=data.pack(), style="primary" if is_asked else None)


def _move_of(real: Button, view: TableView, t: Texts) -> str | None:
    """The move that a panel's button makes, as a lesson writes it."""
    game = SCREENS[view.game]
    if exact := MoveButton.read(real.data or ""):
        meant = Touch(exact.words.replace("-", " "), shortcut=exact.verb == "quick")
    elif (touched := PanelButton.read(real.data or "")) and touched.verb == "touch" and isinstance(game, TouchScreens):
        try:
            meant = game.touch(view, view.cards, touched.words.replace("-", " "), t)
        except Refusal:
            return f"{NO_MOVE} {touched.words}"
    else:
        return None
    if not meant.shortcut:
        return meant.move or None
    return SHORTCUT if meant.move == game.LESSON.shortcut else f"{OTHER_SHORTCUT} {meant.move}"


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
