"""Telling a lobby's people what has become of it. An edit makes no sound, so each is a new message."""

from typing import Literal

from engine.people.model import User
from engine.store import Notice, ScreenId, Transaction
from engine.tables import lobby
from engine.tables.model import PastTable, Table

News = Literal["left", "declined", "left-behind"]


def tell(tx: Transaction, table: Table, reader: int | None, news: News, about: int) -> None:
    if (user := tx.get(User, reader or 0)) and user.dm_open:
        data = {"news": news, "game": table.game, "user": about}
        tx.notify(Notice(id=f"{user.id}:lobby:{table.id}:{about}", chat_id=user.id, subject="lobby-news", data=data))


def call(tx: Transaction, table: Table, user_id: int | None) -> bool:
    """Posts the lobby afresh in a person's private chat. Says whether the bot can write there."""
    if (user := tx.get(User, user_id or 0)) is None or not user.dm_open:
        return False
    table.audience.show_lobby(user.id)
    return True


def tell_of_closing(tx: Transaction, table: Table) -> None:
    """Tells those who were waiting for each other. A table that nobody else came to closes quietly."""
    if lobby.is_invitation(table) and lobby.has_company(table):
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
