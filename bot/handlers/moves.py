"""A player's taps in a game."""

import logging
from dataclasses import replace

from aiogram import Router

from bot.buttons import MoveButton, TableButton, TurnButton
from bot.games import SCREENS
from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.screens.coach import hint_text
from bot.screens.parts import ANSWER_LENGTH, Answer, lines
from bot.screens.wording import refusal_text
from engine.audience.views import view_of
from engine.games import Refusal
from engine.store.coach import hint_work
from engine.store.tables import save_table
from engine.tables import gate, presence
from engine.tables.hints import ask_for_hint
from engine.tables.model import Table

log = logging.getLogger(__name__)
router = Router()


@router.callback_query(MoveButton.filter(), flags={"moves": True})
def move(context: Context, callback_data: MoveButton) -> Answer | str:
    """Any tap takes the seat back, even one that makes no move."""
    table, words = table_here(context, callback_data.table_id), callback_data.words.replace("-", " ")
    number, facts = presence.take_seat_back(table, context.user.id, context.now)
    back = context.t("answer-back") if facts else None
    try:
        facts += gate.tap(
            table, context.user.id, callback_data.stamp, words, context.now, callback_data.verb == "quick"
        )
    except Refusal as refusal:
        if back is None:
            raise
        save_table(context.tx, table, facts)
        return Answer(lines(back, refusal_text(refusal, context.t)), alert=True)
    (table.audience.on_board.discard if context.in_dm else table.audience.on_board.add)(number)
    save_table(context.tx, table, facts)
    answer = _answer(context, table, [fact.move for fact in facts if fact.kind == "moved"])
    return _with_welcome(answer, back)


@router.callback_query(TurnButton.does("page"))
def turn_page(context: Context, callback_data: TurnButton) -> None:
    table = table_here(context, callback_data.table_id)
    number, facts = presence.take_seat_back(table, context.user.id, context.now)
    if (panel := table.audience.panel(context.user.id)) is None or callback_data.number < 0:
        raise Refusal("unknown-button")
    if callback_data.stamp == len(table.moves) and number in table.awaited:
        panel.page = callback_data.number
    elif not facts:
        raise Refusal("stale")
    save_table(context.tx, table, facts)


@router.callback_query(TableButton.does("peek"))
def peek(context: Context, callback_data: TableButton) -> Answer:
    table, back = _seat_taken_back(context, callback_data)
    answer = _answer(context, table, [])
    return replace(_with_welcome(answer, back), alert=True)


@router.callback_query(TableButton.does("back"))
def come_back(context: Context, callback_data: TableButton) -> str:
    _, back = _seat_taken_back(context, callback_data)
    if back is None:
        raise Refusal("already-here")
    return back


@router.callback_query(TableButton.does("hint"))
def hint(context: Context, callback_data: TableButton) -> Answer | str:
    """The hint comes in the panel. Once it is ready the button shows it too, which serves a player on the board."""
    table, back = _seat_taken_back(context, callback_data)
    if back is not None:
        return back
    said = hint_text(view_of(table, context.now, context.user.id), context.t)
    has_failed = table.hint is not None and table.hint.failed
    if ask_for_hint(table, table.own_seat(context.user.id)[0], on_board=not context.in_dm):
        save_table(context.tx, table)
        context.tx.set_due(hint_work(table.id), context.now)
        said = said if has_failed else None  # it was for the other screen
    if said is not None:
        return Answer(said, alert=True)
    in_panel = context.in_dm and table.audience.has_panel(context.user.id)
    return context.t("hint-coming" if in_panel else "hint-coming-to-board")


def _seat_taken_back(context: Context, button: TableButton) -> tuple[Table, str | None]:
    """The table of a game in progress, and a welcome if a stand-in had the seat."""
    table = table_here(context, button.table_id)
    _, facts = presence.take_seat_back(table, context.user.id, context.now)
    if table.in_lobby:
        raise Refusal("not-started")
    if facts:
        save_table(context.tx, table, facts)
    return table, context.t("answer-back") if facts else None


def _with_welcome(answer: Answer, back: str | None) -> Answer:
    """A long hand leaves no room for it."""
    text = lines(back, answer.text)
    return replace(answer, text=text) if len(text) <= ANSWER_LENGTH else answer


def _answer(context: Context, table: Table, moves: list[str]) -> Answer:
    view = view_of(table, context.now, context.user.id)
    try:
        return SCREENS[table.game].answer(view, view.cards, moves, context.t, on_board=not context.in_dm)
    except Refusal:
        raise
    except Exception:
        # Refusing the move for the sake of its answer would stop the game.
        log.exception("An answer could not be worded", extra={"game": table.game})
        return Answer()
