"""Rematch: the first tap opens the lobby, and later ones join it. Next level is a rematch that is dealt at once."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.features import bot_features
from bot.routers import flagged
from bot.screens.names import plain_name
from bot.screens.parts import Answer
from bot.tables.buttons import TableButton
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.menu import dismiss
from bot.tables.handlers.seating import join_lobby, out_of_reach, set_up, way_to_panel
from engine.document import new_id
from engine.games import Refusal
from engine.people.chats import find_chat
from engine.tables import PastTable, Surface, Table, endings, held_questions, lobby, lobby_news, series
from engine.tables.storing import add_table, deal_table, find_table, require_table, save_table

router = Router()


@router.callback_query(TableButton.does("rematch"), flags=flagged(Flag.OPENS_PANEL | Flag.INLINE))
def rematch(context: Context, callback_data: TableButton) -> Answer:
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
        answer = join_lobby(context, table)
        if lobby.is_ready(table):
            deal_table(context.tx, table)
        return answer
    if table is not None and table.position is not None:
        raise Refusal("rematch-started")
    if number is None:
        raise Refusal("not-seated")
    if past.policy.ready_check:
        # A stranger who has left, has said no or cannot be reached is not asked.
        seats = past.seats + (table.last_seats if table else [])
        others = [seat for seat in seats if seat.user_id != context.user.id]
        if not all(seat.is_staying for seat in others) or out_of_reach(context, others):
            raise Refusal("rival-unavailable")
    return _open(context, past, number)


@router.callback_query(TableButton.does("next-level"), flags=flagged(Flag.OPENS_PANEL | Flag.INLINE))
def next_level(context: Context, callback_data: TableButton) -> Answer:
    past = table_here(context, callback_data.table_id)
    if not isinstance(past, PastTable) or (offer := past.level_offer) is None:
        raise Refusal("unknown-button")
    past.own_seat(context.user.id)
    table = context.tx.get(Table, past.rematch_id) if past.rematch_id else None
    if table is None or not table.in_lobby or table.seat_number(context.user.id) is None:
        rematch(context, callback_data)
        table = require_table(context.tx, past.rematch_id or "")
    if series.has_company(table):
        raise Refusal("next-level-not-alone")
    series.start_afresh(table)
    lobby.set_level(table, offer.level)
    if way := way_to_panel(context, table):  # they would see no cards, so the deal waits for their Start
        save_table(context.tx, table)
        return way
    deal_table(context.tx, table)
    if context.in_dm:
        context.bring(table)
    return Answer(context.t("answer-level", level=context.t(f"level-{offer.level}")))


@router.callback_query(TableButton.does("decline"))
def decline(context: Context, callback_data: TableButton) -> Answer:
    """Not now. Whoever asked is told, and their table closes if it has nobody else to wait for."""
    tx, user_id, past = context.tx, context.user.id, find_table(context.tx, callback_data.table_id)
    dismiss(context)
    table = tx.get(Table, past.rematch_id) if isinstance(past, PastTable) and past.rematch_id else None
    if table and table.in_lobby and any(seat.user_id == user_id for seat in series.invited(table)):
        asker = table.people[0]
        series.decline(table, user_id)
        if series.has_company(table):
            lobby_news.tell(tx, table, asker.user_id, "declined", user_id)
        else:
            lobby_news.call(tx, table, asker.user_id)
            endings.finish(table, "declined", context.now)
        save_table(tx, table)
        if out_of_reach(context, [asker]):
            return Answer(context.t("answer-declined-unheard", name=plain_name(asker.name)), alert=True)
    return Answer(context.t("answer-declined"))


def _open(context: Context, past: PastTable, asker: int) -> Answer:
    table, board = series.rematch(past, new_id(), context.now), past.audience.board
    if board is None:
        table.chat_id = context.user.id
        home = Surface(kind="panel", chat_id=context.user.id)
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
    # A group's new board calls the others by itself.
    asked = [] if table.audience.is_panel_optional else series.invited(table)
    held_questions.request_rematch(context.tx, past, asker, (seat.user_id for seat in asked))
    context.tx.put(past)
    unreached = out_of_reach(context, asked) if board is None or board.inline_id else None
    answer = Answer(context.t("answer-rematch-asked" if asked else "answer-rematch"))
    return way_to_panel(context, table) or unreached or answer


def _check_message_is_free(context: Context, board: Surface) -> None:
    """Refuses if an inline message already shows another table."""
    chat = find_chat(context.tx, board.chat_id) if board.inline_id else None
    for table in context.tx.get_all(Table, chat.tables if chat else []):
        if (other := table.audience.board) and other.inline_id == board.inline_id:
            raise Refusal("rematch-started")
