"""The first tap on an inline message, which makes a table of it."""

from hashlib import sha256

from aiogram import Router

from bot.actions.action import Flag
from bot.actions.context import Context
from bot.locales import LANGUAGES
from bot.routers import flagged
from bot.tables.buttons import InlineButton
from bot.tables.handlers.seating import join_lobby, new_table, set_up
from engine.document import new_id
from engine.games import GAMES, Refusal
from engine.people.model import is_inline_chat
from engine.tables.audience.surfaces import Surface
from engine.tables.model import Table
from engine.tables.storing import add_table, find_table

router = Router()


@router.callback_query(InlineButton.filter(), flags=flagged(Flag.INLINE))
def take_seat(context: Context, callback_data: InlineButton) -> str:
    """Joins the message's table, or opens it. Its id follows from the message's, so two who tap at once meet."""
    inline_id, game = context.request.inline_id, callback_data.game
    if inline_id is None or game not in GAMES:
        raise Refusal("unknown-button")
    first_id, chat = sha256(inline_id.encode()).hexdigest()[: len(new_id())], context.chat
    first = find_table(context.tx, first_id)
    for table in context.tx.get_all(Table, [first_id, *chat.tables]):
        if (board := table.audience.board) and board.inline_id == inline_id:
            join_lobby(context, table)
            return context.t("answer-joined")
    if first is not None and first.position is not None and not getattr(first, "rematch_id", None):
        raise Refusal("game-over")
    if is_inline_chat(chat.id) and not chat.tables and callback_data.language in LANGUAGES:
        chat.language = callback_data.language
    table = new_table(context, game, new_id() if first else first_id)
    set_up(context, table, Surface(kind="board", chat_id=chat.id, inline_id=inline_id))
    add_table(context.tx, table)
    return context.t("answer-joined")
