"""A person's move, as an action that any transport can perform."""

import logging

from bot.actions.context import Context
from bot.games import SCREENS
from bot.screens.parts import Answer
from bot.tables.handlers.finding import table_here
from engine.games import Refusal
from engine.tables import Table, gate, view_of
from engine.tables.storing import save_table

log = logging.getLogger(__name__)


def make_move(context: Context, table_id: str, stamp: int, words: str, shortcut: bool = False) -> Answer:
    """Makes a move, as `gate.tap` does."""
    table = table_here(context, table_id)
    number, _ = gate.player_at(table, context.user.id)
    facts = gate.tap(table, context.user.id, stamp, words, context.now, shortcut)
    (table.audience.on_board.discard if context.in_dm else table.audience.on_board.add)(number)
    save_table(context.tx, table, facts)
    return answer_for(context, table, [fact.move for fact in facts if fact.kind == "moved"])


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
