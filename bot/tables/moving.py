"""A person's move, as an action that any transport can perform."""

import logging
from dataclasses import replace

from bot.actions.context import Context
from bot.games import SCREENS
from bot.screens.parts import ANSWER_LENGTH, Answer, lines
from bot.screens.wording import refusal_text
from bot.tables.handlers.finding import table_here
from engine.games import Refusal
from engine.tables import Table, gate, presence, view_of
from engine.tables.storing import save_table

log = logging.getLogger(__name__)


def make_move(context: Context, table_id: str, stamp: int, words: str, shortcut: bool = False) -> Answer:
    """Makes a move, as `gate.tap` does. It takes the seat back from a stand-in, even if the move is refused."""
    table = table_here(context, table_id)
    number, facts = presence.take_seat_back(table, context.user.id, context.now)
    back = context.t("answer-back") if facts else None
    try:
        facts += gate.tap(table, context.user.id, stamp, words, context.now, shortcut)
    except Refusal as refusal:
        if back is None:
            raise
        save_table(context.tx, table, facts)
        return Answer(lines(back, refusal_text(refusal, context.t)), alert=True)
    (table.audience.on_board.discard if context.in_dm else table.audience.on_board.add)(number)
    save_table(context.tx, table, facts)
    answer = answer_for(context, table, [fact.move for fact in facts if fact.kind == "moved"])
    return with_welcome(answer, back)


def with_welcome(answer: Answer, back: str | None) -> Answer:
    """Adds the welcome back to an answer, unless a long hand leaves no room for it."""
    text = lines(back, answer.text)
    return replace(answer, text=text) if back and len(text) <= ANSWER_LENGTH else answer


def answer_for(context: Context, table: Table, moves: list[str]) -> Answer:
    view = view_of(table, context.now, context.user.id)
    try:
        return SCREENS[table.game].answer(view, view.cards, moves, context.t, on_board=not context.in_dm)
    except Refusal:
        raise
    except Exception:
        # Refusing the move for the sake of its answer would stop the game.
        log.exception("An answer could not be worded", extra={"game": table.game})
        return Answer()
