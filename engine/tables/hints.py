"""Who may have a hint, and when. It is kept on the table, so it lapses by itself when the game moves on."""

from engine.games import Refusal
from engine.tables.model import Hint, Table


def allows_hints(table: Table) -> bool:
    return table.event_id is None and sum(seat.level is None for seat in table.seats) == 1


def current_hint(table: Table) -> Hint | None:
    hint = table.hint
    return hint if hint is not None and hint.step == len(table.moves) and table.ending is None else None


def ask_for_hint(table: Table, number: int) -> bool:
    """Says whether the coach has to be called: not if it has answered, or is already thinking."""
    to_move = table.running.to_move
    if not allows_hints(table):
        raise Refusal("no-hints")
    if number not in to_move:
        raise Refusal("not-your-turn")
    if (hint := current_hint(table)) and not hint.failed:
        return False
    table.hint = Hint(seat=number, step=len(table.moves))
    return True
