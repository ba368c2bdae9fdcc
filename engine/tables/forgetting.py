"""Removing a person who is being forgotten from tables."""

from engine.store import Forgetting
from engine.store.transaction import Transaction, mentioned_in
from engine.tables.model import PastTable, Table
from engine.tables.storing import find_table, save_table


def remove_forgotten(tx: Transaction, table: Table) -> None:
    """Erases from an ended table those who are being forgotten, as their job may not have reached it yet."""
    if isinstance(table, PastTable):
        for request in tx.get_all(Forgetting, mentioned_in(table)):
            erase_from_table(tx, table, request)


def table_to_show(tx: Transaction, table_id: str) -> Table | None:
    """Finds a table, without anyone who is being forgotten. None if it was theirs alone."""
    if table := find_table(tx, table_id):
        remove_forgotten(tx, table)
    return find_table(tx, table_id)


def erase_from_table(tx: Transaction, table: Table, request: Forgetting) -> None:
    user_id, is_covered = request.id, request.covers(table.started_at)
    # A later game of a series may have carried their name over with their wins.
    named = [seat for seat in (*table.last_seats, table.stopped_by) if seat and seat.user_id == user_id]
    if not (is_covered or named):
        return
    if table.chat_id == user_id:
        # A game in their DM is nobody else's.
        if isinstance(table, PastTable):
            tx.delete(PastTable, table.id)
        return
    # They left every lobby when they asked, so a seat in one is new.
    for seat in named + (table.seats if is_covered and not table.in_lobby else []):
        if seat.user_id == user_id:
            seat.name, seat.user_id, seat.rating, seat.group_rating = "", None, None, None
    if table.seat_number(user_id) is None:
        table.audience.remove_panel(user_id)
        table.audience.in_app.pop(user_id, None)
        table.opener_id = None if table.opener_id == user_id else table.opener_id
    table.barred = [each for each in table.barred if each != user_id]
    if isinstance(table, PastTable):
        tx.put(table)
        # A rematch may have copied the name since the open tables were searched.
        if table.rematch_id and (rematch := tx.get(Table, table.rematch_id)):
            erase_from_table(tx, rematch, request)
    else:
        save_table(tx, table)
