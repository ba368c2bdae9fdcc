"""A search for a game, and a request for a rematch."""

from bot.delivery.drawing import Drawing, Reader
from bot.screens.invitations import rematch_request
from bot.screens.parts import Screen
from bot.screens.plain import plain_notice
from bot.screens.strangers import search_screen
from engine.audience.views import view_of
from engine.searches import Search
from engine.store.effects import Notice
from engine.store.forgetting import table_to_show
from engine.tables.model import PastTable, Table


def search(reader: Reader, _: str) -> Drawing | None:
    if (found := reader.tx.get(Search, reader.chat_id)) is None:
        return None
    return Drawing(
        lambda: search_screen(found, reader.t),
        lambda: plain_notice(reader.t),
        posts=found.stamp,
        final=found.outcome is not None,
    )


def rematch(reader: Reader, notice: Notice) -> Screen | None:
    """Nothing for someone who has joined meanwhile, or once the lobby has closed."""
    past = table_to_show(reader.tx, notice.data["table"])
    lobby = reader.tx.get(Table, past.rematch_id) if isinstance(past, PastTable) and past.rematch_id else None
    if past is None or lobby is None or not lobby.in_lobby or lobby.seat_number(reader.chat_id) is not None:
        return None
    return rematch_request(view_of(past, reader.tx.now), notice.data["seat"], reader.t)
