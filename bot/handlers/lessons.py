"""The guided deals. Nothing is stored: each button carries the choices that led to it."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_link
from bot.screens.lesson import lesson_screen
from bot.screens.lesson_deals import DEALS, make_move, table_after
from bot.screens.parts import Answer, Screen
from engine.games import Refusal
from engine.tables.model import Table
from engine.tables.views import view_of

_BEGINNING = "-"


@on_link("learn")
@on_button("learn")
def begin(context: Context, game: str) -> str:
    context.reply(_screen(context, game, _BEGINNING))
    return context.t("answer-lesson")


@on_button("lesson")
def take_step(context: Context, game: str, path: str, words: str) -> Answer:
    table, move = _table(context, game, path), words.replace("-", " ")
    if len(path) > len(DEALS[game].steps):
        raise Refusal("unknown-button")
    make_move(table, move)  # what the rules forbid is refused in their own words
    accepted = DEALS[game].steps[len(path) - 1].accepted
    if move not in accepted:
        return Answer(context.t(f"lesson-{game}-{len(path)}-hint"), alert=True)
    context.edit(_screen(context, game, f"{path}{accepted.index(move)}"))
    return Answer()


def _screen(context: Context, game: str, path: str) -> Screen:
    table = _table(context, game, path)
    return lesson_screen(view_of(table, context.now, DEALS[game].learner), path, context.t)


def _table(context: Context, game: str, path: str) -> Table:
    steps, digits = DEALS[game].steps if game in DEALS else (), path[1:]
    if not context.in_dm or not steps or len(digits) > len(steps) or path[0] != _BEGINNING:
        raise Refusal("unknown-button" if context.incoming.kind == "tap" else "unknown-link")
    if not all(digit.isdigit() and int(digit) < len(step.accepted) for digit, step in zip(digits, steps, strict=False)):
        raise Refusal("unknown-button")
    return table_after(game, [int(digit) for digit in digits], context.user.id, context.user.name)
