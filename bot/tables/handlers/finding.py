"""Which table an update means, and whether it may mean it."""

from bot.actions.context import Context
from engine.games import Refusal
from engine.people.chats import find_chat, is_same_chat
from engine.tables import Table, TableView, view_of
from engine.tables.forgetting import remove_forgotten
from engine.tables.storing import require_table


def table_here(context: Context, table_id: str) -> Table:
    """The table that a button names. It answers only in its own chat, and in its players' DMs."""
    table = require_table(context.tx, table_id)
    remove_forgotten(context.tx, table)
    if context.in_dm:
        if table.seat_number(context.user.id) is None:
            raise Refusal("not-seated")
    elif not _is_on_its_board(context, table):
        raise Refusal("other-chat")
    return table


def _is_on_its_board(context: Context, table: Table) -> bool:
    board, request = table.audience.board, context.request
    if board is None:
        return False
    if request.inline_id is not None:
        return board.inline_id == request.inline_id
    return is_same_chat(context.tx, board.chat_id, request.chat_id)


def tables_here(context: Context) -> list[Table]:
    """In a DM, the sender's open tables. In a group, those of this topic, or if it has none, of the whole group."""
    if context.in_dm:
        return context.tx.get_all(Table, context.user.tables)
    tables = context.tx.get_all(Table, context.chat.tables)
    return [table for table in tables if is_played_here(context, table)] or tables


def tables_to_show(context: Context) -> list[Table]:
    """The tables here, without a group's inline boards, which cannot be posted afresh."""
    return [table for table in tables_here(context) if context.in_dm or not table.audience.is_inline]


def lobbies_to_show(context: Context) -> list[Table]:
    """The lobbies among those. The games are read apart, or a move at any of a club's tables would be a conflict."""
    listed = context.tx.apart().get_all(Table, (context.user if context.in_dm else context.chat).tables)
    lobbies = context.tx.get_all(Table, [table.id for table in listed if table.in_lobby])
    return [table for table in lobbies if table.in_lobby and (context.in_dm or not table.audience.is_inline)]


def is_played_here(context: Context, table: Table) -> bool:
    """Whether a table is in this very chat and topic. A command acts on any other only after asking."""
    board = table.audience.board
    if board is None or context.in_dm:
        return board is None and context.in_dm
    return context.chat.thread_for(board.thread_id) == context.request.thread_id


def described(context: Context, tables: list[Table]) -> list[tuple[TableView, str]]:
    """Each table's view and its group's title, for a menu. In a DM the view is the sender's own."""
    if not context.in_dm:
        return [(view_of(table, context.now), "") for table in tables]
    return [(view_of(table, context.now, context.user.id), group_title(context, table)) for table in tables]


def group_title(context: Context, table: Table) -> str:
    """The title of a table's group, which in a DM tells one table from another."""
    chat = find_chat(context.tx, table.chat_id) if context.in_dm and table.chat_id < 0 else None
    return chat.title if chat else ""


def is_opener_or_admin(context: Context, table: Table) -> bool:
    sender = context.request.sender
    # Being the admin of one's own DM gives no say over a group's table.
    return (sender is not None and sender.id == table.opener_id) or (not context.in_dm and context.is_admin)


def require_opener_or_admin(context: Context, table: Table) -> None:
    if not is_opener_or_admin(context, table):
        raise Refusal("opener-or-admin")
