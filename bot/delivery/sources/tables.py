"""A table's surfaces. Telegram's taking or refusing one is what starts a turn's clock."""

from bot.delivery.drawing import Drawing, Reader
from bot.screens.plain import plain_table
from bot.screens.table import table_screen
from engine.audience import reach
from engine.audience.views import view_on
from engine.store.chats import find_chat
from engine.store.forgetting import table_to_show
from engine.store.tables import save_clocks, save_table
from engine.store.transaction import Transaction
from engine.tables.model import Table


def surface(reader: Reader, table_id: str) -> Drawing | None:
    """The chat that it goes to picks the surface, and the surface the view, so a hand cannot go to anyone else."""
    table = table_to_show(reader.tx, table_id)
    shown = table.audience.at(reader.chat_id) if table else None
    if table is None or shown is None or (view := view_on(table, shown, reader.tx.now)) is None:
        return None
    if shown.inline_id is not None and not shown.open:
        return None  # a rematch has taken the message over
    group = find_chat(reader.tx, table.chat_id) if table.chat_id != shown.chat_id else None

    def on_shown(tx: Transaction) -> None:
        now = tx.get(Table, table_id)
        if now and (accepted := now.audience.at(reader.chat_id)) and reach.shown(now, accepted, view.prompt, tx.now):
            save_clocks(tx, now)

    def on_refused(tx: Transaction) -> None:
        if (now := tx.get(Table, table_id)) and (refused := now.audience.at(reader.chat_id)):
            reach.refused(now, refused)
            save_table(tx, now)

    return Drawing(
        lambda: table_screen(view, reader.t, reader.bot_name, group.title if group else ""),
        lambda: plain_table(view, reader.t, reader.bot_name),
        shown.thread_id,
        shown.posts,
        final=table.ending is not None or not shown.open,
        inline_id=shown.inline_id,
        on_shown=on_shown,
        on_refused=on_refused,
    )
