"""Joining what stands for a chat in taps on inline messages to the group that it turns out to be."""

from engine.people import Chat
from engine.store.bans import is_banned
from engine.store.chats import find_chat
from engine.store.tables import save_table, screen_of
from engine.store.tournaments import stop_tables
from engine.store.transaction import FOR_GOOD, Transaction
from engine.tables.model import Table

_OFFER_SECONDS = 30 * 24 * 3600


def note_offer(tx: Transaction, token: str, group_id: int) -> None:
    """Bars that one result. Anyone can send any token with a tap, so it must never join a whole chat to a group."""
    if is_banned(tx, group_id):
        tx.leave_receipt(f"offer:{token}", str(group_id), _OFFER_SECONDS)


def was_posted_under_ban(tx: Transaction, token: str) -> bool:
    group_id = tx.receipt(f"offer:{token}")
    return group_id is not None and is_banned(tx, int(group_id))


def group_behind(tx: Transaction, inline_chat_id: int) -> int | None:
    chat = tx.get(Chat, inline_chat_id)
    return chat.same_as if chat else None


def join_to_group(tx: Transaction, inline_chat_id: int, group_id: int) -> None:
    """From here on they have one budget, one set of limits and one ban. Nothing is kept of a group that is unknown."""
    if group_behind(tx, inline_chat_id) is not None:
        return
    early, group = tx.get(Chat, inline_chat_id), find_chat(tx, group_id)
    banned = is_banned(tx, group_id)
    if group is None and not banned:
        return
    group = group or Chat(id=group_id)
    tx.put(Chat(id=inline_chat_id, same_as=group.id), FOR_GOOD)
    tables = tx.get_all(Table, early.tables if early else [])
    group.tables += [table.id for table in tables]
    tx.put(group)
    for table in tables:
        board = table.audience.board
        assert board is not None
        is_stale = tx.marks(screen_of(table, board))
        table.chat_id = board.chat_id = group.id
        if is_stale:
            tx.mark_stale(screen_of(table, board))
        save_table(tx, table)
    if banned:
        stop_tables(tx, tables, by=None)
