"""Which table an update means, and whether it may mean it."""

from bot.handlers.context import Context
from engine.games import Refusal
from engine.store.chats import find_chat, is_same_chat
from engine.store.tables import require_table
from engine.tables.model import Table
from engine.tables.views import TableView, view_of


def table_here(context: Context, table_id: str) -> Table:
    """The table that a button names. It answers only in its own chat, and in its players' DMs."""
    table = require_table(context.tx, table_id)
    if context.in_dm:
        if table.seat_number(context.user.id) is None:
            raise Refusal("not-seated")
    elif not table.has_board or not is_same_chat(context.tx, table.chat_id, context.incoming.chat_id):
        raise Refusal("other-chat")
    return table


def tables_here(context: Context) -> list[Table]:
    """In a DM, the sender's open tables. In a group, those of this topic, or if it has none, of the whole group."""
    if context.in_dm:
        return context.tx.get_all(Table, context.user.tables)
    tables = context.tx.get_all(Table, context.chat.tables)
    return [table for table in tables if table.thread_id == context.incoming.thread_id] or tables


def described(context: Context, tables: list[Table]) -> list[tuple[TableView, str]]:
    """For a menu. In a DM each table is seen from the sender's seat, and comes with its group's title."""
    if not context.in_dm:
        return [(view_of(table, context.now), "") for table in tables]
    chats = [find_chat(context.tx, table.chat_id) for table in tables]
    return [
        (view_of(table, context.now, table.seat_number(context.user.id)), chat.title if chat else "")
        for table, chat in zip(tables, chats, strict=True)
    ]


def require_opener_or_admin(context: Context, table: Table) -> None:
    sender = context.incoming.sender
    if sender is not None and sender.id == table.opener_id:
        return
    # Being the admin of one's own DM gives no say over a group's table.
    if context.in_dm or not context.is_admin:
        raise Refusal("opener-or-admin")
