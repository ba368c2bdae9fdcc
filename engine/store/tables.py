"""Saving a table, with all that follows from its change."""

from engine.games import Refusal
from engine.people import Chat, User
from engine.store import keys
from engine.store.chats import find_chat, move_chat
from engine.store.effects import BATCH, LIVE, ScreenId, Work
from engine.store.transaction import Transaction
from engine.tables import clock, presence
from engine.tables.contact import Contact
from engine.tables.model import BOARD, PastTable, Table

PAST_GAME_SECONDS = 30 * 24 * 3600
PAST_LOBBY_SECONDS = 24 * 3600


def tick_work(table_id: str) -> Work:
    return Work(LIVE, "table", table_id)


def playout_work(table_id: str) -> Work:
    return Work(BATCH, "playout", table_id)


def settle_work(table_id: str) -> Work:
    return Work(LIVE, "settle", table_id)


def event_work(event_id: str) -> Work:
    return Work(LIVE, "event", event_id)


def event_screen(chat_id: int, event_id: str) -> ScreenId:
    return ScreenId(chat_id, "event", event_id)


def screen_of(table: Table, viewer: int) -> ScreenId:
    return ScreenId(table.chat_id, "board", table.id) if viewer == BOARD else ScreenId(viewer, "panel", table.id)


def find_table(tx: Transaction, table_id: str) -> Table | None:
    """An open table, or one that has ended and is still kept."""
    return tx.get(Table, table_id) or tx.get(PastTable, table_id)


def require_table(tx: Transaction, table_id: str) -> Table:
    table = find_table(tx, table_id)
    if table is None:
        raise Refusal("table-gone")
    return table


def add_table(tx: Transaction, table: Table) -> None:
    """Saves a new table, and lists it with its chat and its people."""
    tx.command("SADD", keys.TABLES, table.id)
    if table.has_board and (chat := find_chat(tx, table.chat_id)):
        chat.tables.append(table.id)
        tx.put(chat)
    table.touch_all()
    save_table(tx, table)
    list_with_people(tx, table)


def save_table(tx: Transaction, table: Table, contact: Contact | None = None) -> None:
    """Writes the table, its stale screens and what is due next. One that has ended becomes a `PastTable`."""
    for viewer, urgent in table.stale.items():
        tx.mark_stale(screen_of(table, viewer), urgent)
    if table.ending is not None:
        _close(tx, table)
        return
    tx.put(table)
    if clock.is_unattended(table):
        tx.clear_due(tick_work(table.id))
        tx.set_due(playout_work(table.id), table.started_at or tx.now)
    else:
        tx.set_due(tick_work(table.id), clock.next_due(table, tx.now, contact))


def leave_table(tx: Transaction, table: Table, user_id: int) -> None:
    presence.leave(table, user_id, tx.now)
    save_table(tx, table)
    list_with_people(tx, table, user_id)


def follow_migration(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group has become a supergroup, so its screens are posted anew there."""
    if chat := move_chat(tx, old_id, new_id):
        for table in tx.get_all(Table, chat.tables):
            table.touch_board()
            save_table(tx, table)
        for event_id in chat.events:
            tx.mark_stale(event_screen(chat.id, event_id))


def list_with_people(tx: Transaction, table: Table, *unseated: int) -> None:
    """Brings each person's list of tables in line with the seats. `unseated` are those whose seat is gone."""
    staying = {seat.user_id for seat in table.seats if seat.is_staying and table.ending is None}
    for user in tx.get_all(User, {*unseated, *(seat.user_id for seat in table.seats if seat.user_id is not None)}):
        _set_listed(tx, user, table.id, user.id in staying)


def _set_listed(tx: Transaction, owner: User | Chat, table_id: str, listed: bool) -> None:
    if listed != (table_id in owner.tables):
        owner.tables = [*owner.tables, table_id] if listed else [each for each in owner.tables if each != table_id]
        tx.put(owner)


def _close(tx: Transaction, table: Table) -> None:
    tx.delete(Table, table.id)
    tx.command("SREM", keys.TABLES, table.id)
    tx.clear_due(tick_work(table.id))
    tx.clear_due(playout_work(table.id))
    tx.put(PastTable(**dict(table)), PAST_GAME_SECONDS if table.position else PAST_LOBBY_SECONDS)
    if table.places and table.chat_id and any(seat.user_id for seat in table.seats):
        tx.set_due(settle_work(table.id), tx.now)
    if table.event_id is not None:
        tx.set_due(event_work(table.event_id), tx.now)
    list_with_people(tx, table)
    if table.has_board and (chat := find_chat(tx, table.chat_id)):
        _set_listed(tx, chat, table.id, listed=False)
