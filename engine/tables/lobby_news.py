"""Telling a lobby's people what has become of it. An edit makes no sound, so each is a new message."""

from typing import Literal

from engine.people.chats import reachable
from engine.store import Notice, ScreenId, Transaction
from engine.tables import invitations, series
from engine.tables.model import PastTable, Table

News = Literal["left", "declined", "left-behind"]


def tell(tx: Transaction, table: Table, reader: int | None, news: News, about: int) -> None:
    for user_id in reachable(tx, [reader]):
        data = {"news": news, "game": table.game, "user": about}
        tx.notify(Notice(id=f"{user_id}:lobby:{table.id}:{about}", chat_id=user_id, subject="lobby-news", data=data))


def call(tx: Transaction, table: Table, reader: int | None) -> None:
    """Posts the lobby afresh in a person's private chat, if the bot can write there."""
    for user_id in reachable(tx, [reader]):
        table.audience.show_lobby(user_id)


def tell_of_closing(tx: Transaction, table: Table) -> None:
    """Tells those who were waiting for each other. A table that nobody else came to closes quietly."""
    if invitations.is_invitation(table) and series.has_company(table):
        closer = table.stopped_by and table.stopped_by.user_id
        for seat in table.people:
            if seat.is_staying and seat.user_id != closer:
                call(tx, table, seat.user_id)
    elif table.ending == "expired" and len(table.people) > 1:
        table.audience.repost_board()
    _bring_result_back(tx, table)


def _bring_result_back(tx: Transaction, rematch: Table) -> None:
    """Gives an inline message back to the game whose rematch had taken it over."""
    past = tx.get(PastTable, rematch.previous_id) if rematch.previous_id and rematch.audience.is_inline else None
    if past and (result := past.audience.board) and (board := rematch.audience.board):
        result.open, board.open = True, False
        tx.put(past)
        tx.mark_stale(ScreenId(result.chat_id, result.kind, past.id))
