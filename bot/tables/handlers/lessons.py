"""The guided deals. Nothing is stored: each button carries the choices that led to it."""

from aiogram import F, Router
from aiogram.filters import MagicData

from bot.actions.context import Context
from bot.games import SCREENS
from bot.screens.parts import Answer, Screen
from bot.tables.buttons import ChoiceButton, LessonButton
from bot.tables.screens.lesson import lesson_screen
from engine.games import Refusal
from engine.tables.audience.views import view_of
from engine.tables.model import Table

router = Router()

_BEGINNING = "-"


@router.message(*ChoiceButton.link("learn"), MagicData(F.callback_data.value.in_(SCREENS)))
@router.callback_query(ChoiceButton.does("learn"))
def begin(context: Context, callback_data: ChoiceButton) -> str:
    context.reply(_screen(context, callback_data.value, _BEGINNING))
    return context.t("answer-lesson")


@router.callback_query(LessonButton.filter())
def take_step(context: Context, callback_data: LessonButton) -> Answer:
    game, path, words = callback_data.game, callback_data.path, callback_data.words
    table, move = _table(context, game, path), words.replace("-", " ")
    if len(path) > len(SCREENS[game].LESSON.steps):
        raise Refusal("unknown-button")
    SCREENS[game].LESSON.make_move(table, move)  # what the rules forbid is refused in their own words
    accepted = SCREENS[game].LESSON.steps[len(path) - 1].accepted
    if move not in accepted:
        return Answer(context.t(f"lesson-{game}-{len(path)}-hint"), alert=True)
    context.edit(_screen(context, game, f"{path}{accepted.index(move)}"))
    return Answer()


def _screen(context: Context, game: str, path: str) -> Screen:
    table = _table(context, game, path)
    return lesson_screen(view_of(table, context.now, context.user.id), path, context.t)


def _table(context: Context, game: str, path: str) -> Table:
    steps, digits = SCREENS[game].LESSON.steps if game in SCREENS else (), path[1:]
    if not context.in_dm or not steps or len(digits) > len(steps) or path[0] != _BEGINNING:
        raise Refusal("unknown-button" if context.request.kind == "tap" else "unknown-link")
    if not all(digit.isdigit() and int(digit) < len(step.accepted) for digit, step in zip(digits, steps, strict=False)):
        raise Refusal("unknown-button")
    return SCREENS[game].LESSON.table_after([int(digit) for digit in digits], context.user.id, context.user.name)
