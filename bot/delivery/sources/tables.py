"""Boards and panels. Telegram's taking or refusing one is what starts a turn's clock."""

from collections.abc import Callable

from bot.delivery.drawing import Drawing, draws, texts_for
from bot.screens.table import table_screen
from engine.store.chats import find_chat
from engine.store.effects import ScreenId
from engine.store.tables import find_table, save_table
from engine.store.transaction import Transaction
from engine.tables import clock
from engine.tables.model import BOARD, Table
from engine.tables.views import view_of


@draws("board")
def board(tx: Transaction, screen: ScreenId, bot_name: str) -> Drawing | None:
    table = find_table(tx, screen.ref)
    if table is None:
        return None
    view, turn = view_of(table, tx.now), _turn(table)
    return Drawing(
        table_screen(view, texts_for(tx, screen.chat_id), bot_name),
        table.thread_id,
        table.board_call,
        final=table.ending is not None,
        on_shown=_telling(table.id, lambda table, now: clock.shown(table, BOARD, turn, now)),
        on_refused=_telling(table.id, lambda table, now: clock.refused(table, BOARD, now)),
    )


@draws("panel")
def panel(tx: Transaction, screen: ScreenId, bot_name: str) -> Drawing | None:
    """The DM that a panel goes to is also what picks the seat, so a hand cannot go to anyone else."""
    viewer, table = screen.chat_id, find_table(tx, screen.ref)
    if table is None or (number := table.seat_number(viewer)) is None:
        return None
    seat, view, turn = table.seats[number], view_of(table, tx.now, number), _turn(table)
    group = find_chat(tx, table.chat_id) if table.chat_id < 0 else None
    return Drawing(
        table_screen(view, texts_for(tx, viewer), bot_name, group.title if group else ""),
        table.thread_id if table.chat_id == viewer else None,
        seat.call,
        final=table.ending is not None or not seat.panel,
        on_shown=_telling(table.id, lambda table, now: clock.shown(table, viewer, turn, now)),
        on_refused=_telling(table.id, lambda table, now: clock.refused(table, viewer, now)),
    )


def _turn(table: Table) -> int | None:
    return None if table.position is None else table.position.turn


def _telling(table_id: str, tell: Callable[[Table, float], bool]) -> Callable[[Transaction], None]:
    def commit(tx: Transaction) -> None:
        if (table := tx.get(Table, table_id)) and tell(table, tx.now):
            save_table(tx, table)

    return commit
