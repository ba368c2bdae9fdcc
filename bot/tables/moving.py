"""A person's move, as an action that any transport can perform."""

import logging
from collections.abc import Sequence

from bot.actions.context import Context
from bot.games import SCREENS
from bot.games.protocol import TouchScreens
from bot.screens.parts import Answer
from bot.tables.handlers.finding import table_here
from engine.games import Refusal
from engine.tables import Fact, Table, gate, in_app, view_of
from engine.tables.storing import save_table

log = logging.getLogger(__name__)


def make_move(context: Context, table_id: str, stamp: int, words: str, shortcut: bool = False) -> Answer:
    """Makes a move, as `gate.tap` does."""
    table = table_here(context, table_id)
    return _moved(context, table, gate.tap(table, context.user.id, stamp, words, context.now, shortcut))


def make_app_moves(context: Context, table_id: str, stamp: int, moves: Sequence[str]) -> None:
    """Makes one or more steps of a turn, all or none. `stamp` names the decision of the first."""
    table, user_id = table_here(context, table_id), context.user.id
    prompt, facts = table.prompt, gate.tap(table, user_id, stamp, moves[0], context.now)
    for move in moves[1:]:
        if prompt.sealed or table.prompt.key != prompt.key:
            raise Refusal("stale")
        facts += gate.tap(table, user_id, len(table.moves), move, context.now)
    in_app.note_shown(table, user_id, context.now)
    save_table(context.tx, table, facts)


def touch_panel(context: Context, table_id: str, stamp: int, words: str) -> Answer:
    """Does what a panel's button means by now: it makes a move, or changes what the player has opened or marked."""
    table = table_here(context, table_id)
    number, seat = gate.player_at(table, context.user.id)
    screens, panel = SCREENS[table.game], table.audience.panel(context.user.id)
    if panel is None or not context.in_dm or not isinstance(screens, TouchScreens):
        raise Refusal("unknown-button")
    gate.require_current(table, number, stamp, words)
    view = view_of(table, context.now, context.user.id)
    touch = screens.touch(view, view.cards, words, context.t)
    if not touch.move:
        panel.page = touch.page
        save_table(context.tx, table)
        return Answer(touch.said)
    decision = view.prompt if touch.shortcut else stamp
    facts = gate.tap(table, context.user.id, decision, touch.move, context.now, touch.shortcut)
    seat.last_tap = stamp, words
    return _moved(context, table, facts)


def _moved(context: Context, table: Table, facts: list[Fact]) -> Answer:
    number, _ = table.own_seat(context.user.id)
    (table.audience.on_board.discard if context.in_dm else table.audience.on_board.add)(number)
    save_table(context.tx, table, facts)
    return answer_for(context, table, facts)


def answer_for(context: Context, table: Table, facts: list[Fact]) -> Answer:
    view, moves = view_of(table, context.now, context.user.id), [fact.move for fact in facts if fact.kind == "moved"]
    try:
        return SCREENS[table.game].answer(view, view.cards, moves, context.t, on_board=not context.in_dm)
    except Refusal:
        raise
    except Exception:
        # Refusing the move for the sake of its answer would stop the game.
        log.exception("An answer could not be worded", extra={"game": table.game})
        return Answer()
