"""Who may have a hint, and when. It is kept on the table, so it lapses by itself when the game moves on."""

from contextlib import suppress
from dataclasses import replace

from engine.games import SPECS, Decision, Refusal, decision_for
from engine.tables.model import Hint, Table


def allows_hints(table: Table) -> bool:
    return table.policy.hints and sum(seat.level is None for seat in table.seats) == 1


def current_hint(table: Table) -> Hint | None:
    hint = table.hint
    return hint if hint is not None and hint.step == len(table.moves) and table.ending is None else None


def ask_for_hint(table: Table, number: int, on_board: bool = False) -> bool:
    """Records a request for a hint. Returns False if the coach has answered, or is already thinking."""
    to_move = table.running.to_move
    if not allows_hints(table):
        raise Refusal("no-hints")
    if number not in to_move:
        raise Refusal("not-your-turn")
    on_board = on_board and bool(SPECS[table.game].board_buttons)
    if (hint := current_hint(table)) and not hint.failed and hint.on_board == on_board:
        return False
    table.hint = Hint(seat=number, step=len(table.moves), on_board=on_board)
    return True


def decision_to_advise(table: Table, hint: Hint) -> Decision:
    """The decision with only those moves that can be made on the screen where the hint was asked for."""
    decision, spec = decision_for(table.running, hint.seat), SPECS[table.game]
    if not hint.on_board:
        return decision
    possible = set()
    for action in spec.board_buttons:
        with suppress(Refusal):
            possible.add(spec.shortcut(table.running, hint.seat, action)[0])
    return replace(decision, legal=[move for move in decision.legal if move in possible])
