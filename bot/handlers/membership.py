"""People and the bot coming to a chat and going from it."""

from bot.handlers.context import Context
from bot.handlers.routes import on_event
from engine.people import User
from engine.store.chats import find_chat
from engine.store.tables import event_screen, follow_migration, leave_table, save_table
from engine.tables import presence
from engine.tables.model import Table


def note_open_dm(context: Context) -> None:
    """Whoever speaks in their DM can be written to, so their games' panels start to come."""
    user = context.user
    if user.dm_open:
        return
    user.dm_open = True
    context.tx.put(user)
    for table in context.tx.get_all(Table, user.tables):
        if user.wants_panel(table.has_board):
            presence.open_panel(table, table.own_seat(user.id)[1])
            save_table(context.tx, table)


@on_event("bot-removed")
def note_blocked_dm(context: Context) -> None:
    if context.in_dm and (user := context.tx.get(User, context.incoming.chat_id)):
        user.dm_open = False
        context.tx.put(user)


@on_event("bot-joined", "bot-changed")
def try_again(context: Context) -> None:
    """The bot may be allowed to speak again."""
    if context.in_dm:
        note_open_dm(context)
        return
    for table in context.tx.get_all(Table, context.chat.tables):
        if table.board_refused:
            table.touch_board()
            save_table(context.tx, table)
    for event_id in context.chat.events:
        context.tx.mark_stale(event_screen(context.chat.id, event_id), urgent=False)


@on_event("member-left")
def leave_tables(context: Context) -> None:
    chat, user = find_chat(context.tx, context.incoming.chat_id), context.tx.get(User, context.incoming.subject)
    if chat is None or user is None:
        return
    for table in context.tx.get_all(Table, user.tables):
        if find_chat(context.tx, table.chat_id) is chat:
            leave_table(context.tx, table, user.id)
    if user.id in chat.watchers:
        chat.watchers.remove(user.id)
        context.tx.put(chat)


@on_event("migrated")
def migrate(context: Context) -> None:
    follow_migration(context.tx, context.incoming.chat_id, context.incoming.subject)
