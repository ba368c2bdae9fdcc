"""A table in a spectator's DM. Whether it arrives means nothing to the players' clocks."""

from bot.delivery.drawing import Drawing, Reader
from bot.screens.plain import plain_notice
from bot.screens.tournaments.spectator import watch_screen
from engine.audience.views import view_on
from engine.store.effects import ScreenId
from engine.store.forgetting import table_to_show
from engine.store.spectators import remove_spectator
from engine.store.transaction import Transaction
from engine.tables.model import Table


def watch(reader: Reader, table_id: str) -> Drawing | None:
    table = table_to_show(reader.tx, table_id)
    surface = table.audience.at(reader.chat_id) if table else None
    if table is None or surface is None or (view := view_on(table, surface, reader.tx.now)) is None:
        reader.tx.take_down(ScreenId(reader.chat_id, "watch", table_id))
        return None

    def free_the_place(tx: Transaction) -> None:
        if now := tx.get(Table, table_id):
            remove_spectator(tx, now, reader.chat_id)

    return Drawing(
        lambda: watch_screen(view, table.event_id or table.league_id or "", reader.t),
        lambda: plain_notice(reader.t),
        posts=surface.posts,
        final=table.ending is not None,
        on_given_up=free_the_place,
    )
