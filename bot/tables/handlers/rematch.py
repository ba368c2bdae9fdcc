"""Rematch: the first tap opens the lobby, and later ones join it."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.features import bot_features
from bot.routers import flagged
from bot.tables.buttons import TableButton
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.seating import join_lobby, set_up
from engine.document import new_id
from engine.games import Refusal
from engine.people.chats import find_chat
from engine.store import Notice
from engine.tables import PastTable, Surface, Table, lobby
from engine.tables.storing import add_table, deal_table, find_table

router = Router()


@router.callback_query(TableButton.does("rematch"), flags=flagged(Flag.OPENS_PANEL | Flag.INLINE))
def rematch(context: Context, callback_data: TableButton) -> str:
    past = table_here(context, callback_data.table_id)
    if not isinstance(past, PastTable) or past.position is None:
        raise Refusal("not-over")
    if not past.policy.rematch:
        raise Refusal("no-rematch")
    number = past.seat_number(context.user.id)
    if context.in_dm and number is not None and past.seats[number].left_group:
        raise Refusal("left-that-group")
    for feature in bot_features():
        feature.check_rematch(context, past)
    table = find_table(context.tx, past.rematch_id) if past.rematch_id else None
    if table is not None and table.in_lobby:
        join_lobby(context, table)
        if lobby.is_ready(table):
            deal_table(context.tx, table)
    elif table is not None and table.position is not None:
        raise Refusal("rematch-started")
    elif number is None:
        raise Refusal("not-seated")
    elif past.policy.ready_check and not all(seat.is_staying for seat in past.seats if seat is not past.seats[number]):
        raise Refusal("rival-unavailable")  # whoever left is not asked
    else:
        _open(context, past, number)
    return context.t("answer-rematch")


def _open(context: Context, past: PastTable, asker: int) -> None:
    table, board = lobby.rematch(past, new_id(), context.now), past.audience.board
    if board is None:
        table.chat_id = context.user.id
        home = Surface(kind="panel", chat_id=context.user.id)
        _ask_the_others(context, past, asker)
    else:
        thread_id = board.thread_id if context.in_dm else context.request.thread_id
        chat = find_chat(context.tx, board.chat_id)  # an inline chat may have turned out to be a group since
        table.chat_id = chat.id if chat else board.chat_id
        home = Surface(kind="board", chat_id=table.chat_id, thread_id=thread_id, inline_id=board.inline_id)
        _check_message_is_free(context, board)
        board.open = board.inline_id is None
    set_up(context, table, home)
    add_table(context.tx, table)
    past.rematch_id = table.id
    context.tx.put(past)


def _check_message_is_free(context: Context, board: Surface) -> None:
    """Refuses if an inline message already shows another table."""
    chat = find_chat(context.tx, board.chat_id) if board.inline_id else None
    for table in context.tx.get_all(Table, chat.tables if chat else []):
        if (other := table.audience.board) and other.inline_id == board.inline_id:
            raise Refusal("rematch-started")


def _ask_the_others(context: Context, past: PastTable, asker: int) -> None:
    for number, seat in enumerate(past.seats):
        if seat.user_id is not None and seat.is_staying and number != asker:
            data = {"table": past.id, "seat": asker}
            context.tx.notify(
                Notice(id=f"{seat.user_id}:rematch:{past.id}", chat_id=seat.user_id, subject="rematch", data=data)
            )
