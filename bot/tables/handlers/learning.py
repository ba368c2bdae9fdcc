"""Learning a game: /rules, and the guided deals. Nothing is stored, as each button carries the choices so far."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, MagicData
from babel.lists import format_list

from bot.actions.context import Context, Flag
from bot.games import SCREENS, games_named
from bot.games.lessons import NO_MOVE
from bot.games.protocol import TouchScreens
from bot.routers import flagged
from bot.screens.parts import Answer, Screen
from bot.tables.buttons import ChoiceButton, LessonButton, PlainButton
from bot.tables.handlers.finding import tables_here
from bot.tables.moving import answer_for
from bot.tables.screens.learning import PAGES, lesson_screen, rules_screen
from engine.games import GAMES, Refusal
from engine.tables import Table, view_of

router = Router()
_BEGINNING = "-"


@router.message(Command("rules"))
def show_named(context: Context, command: CommandObject) -> None:
    if not command.args:
        show_current(context)
    elif named := games_named(command.args):
        context.reply(_rules(context, named[0]))
    else:
        t = context.chat_t
        listed = [t("rules-game-listed", command=game) for game in GAMES]
        raise Refusal("unknown-game", games=format_list(listed, locale=t.locale))


@router.message(*ChoiceButton.link("rules"))
def show_linked(context: Context, callback_data: ChoiceButton) -> None:
    show_named(context, CommandObject(args=callback_data.value))


@router.callback_query(PlainButton.does("newrules"))
def show_current(context: Context) -> None:
    """Shows the rules of the game that is being played here."""
    tables = tables_here(context)
    context.reply(_rules(context, tables[-1].game if tables else next(iter(GAMES))))


@router.callback_query(ChoiceButton.does("rules"))
def turn_page(context: Context, callback_data: ChoiceButton) -> None:
    page = callback_data.value
    if page not in PAGES:
        raise Refusal("unknown-button")
    context.edit(_rules(context, page))


def _rules(context: Context, page: str) -> Screen:
    screen = rules_screen(page, context.chat_t, context.bot_name, context.in_dm)
    # The app shows them over a table, which the first row would lead away from.
    return Screen(screen.text, screen.keyboard[1:]) if context.request.in_app else screen


@router.message(*ChoiceButton.link("learn"), MagicData(F.callback_data.value.in_(SCREENS)))
@router.callback_query(ChoiceButton.does("learn"))
def begin(context: Context, callback_data: ChoiceButton) -> str:
    context.reply(_lesson(context, callback_data.value, _BEGINNING))
    return context.t("answer-lesson")


# The rivals answer at once, so the next step's button may come to lie under the finger.
@router.callback_query(LessonButton.filter(), flags=flagged(Flag.IN_MENU))
def take_step(context: Context, callback_data: LessonButton) -> Answer:
    game, path, words = callback_data.game, callback_data.path, callback_data.words
    table, move = _table(context, game, path), words.replace("-", " ")
    if len(path) > len(SCREENS[game].LESSON.steps):
        raise Refusal("unknown-button")
    # What the panel or the rules forbid is refused in their own words.
    if move.startswith(NO_MOVE) and isinstance(screens := SCREENS[game], TouchScreens):
        view = view_of(table, context.now, context.user.id)
        screens.touch(view, view.cards, move.removeprefix(f"{NO_MOVE} "), context.t)
    facts = SCREENS[game].LESSON.make_move(table, move)
    accepted = SCREENS[game].LESSON.steps[len(path) - 1].accepted
    if move not in accepted:
        return Answer(context.t(f"lesson-{game}-{len(path)}-hint"), alert=True)
    context.edit(_lesson(context, game, f"{path}{accepted.index(move)}"))
    return answer_for(context, table, facts)


def _lesson(context: Context, game: str, path: str) -> Screen:
    table = _table(context, game, path)
    return lesson_screen(view_of(table, context.now, context.user.id), path, context.t)


def _table(context: Context, game: str, path: str) -> Table:
    steps, digits = SCREENS[game].LESSON.steps if game in SCREENS else (), path[1:]
    if not context.in_dm or not steps or len(digits) > len(steps) or path[0] != _BEGINNING:
        raise Refusal("unknown-button" if context.request.kind == "tap" else "unknown-link")
    if not all(digit.isdigit() and int(digit) < len(step.accepted) for digit, step in zip(digits, steps, strict=False)):
        raise Refusal("unknown-button")
    return SCREENS[game].LESSON.table_after([int(digit) for digit in digits], context.user.id, context.user.name)
