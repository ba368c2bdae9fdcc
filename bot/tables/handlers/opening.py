"""Opening a table: by command, by button, or by the first tap on an inline message."""

from hashlib import sha256

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context, Flag
from bot.locales import LANGUAGES
from bot.routers import flagged
from bot.screens.parts import Answer
from bot.tables.buttons import ChoiceButton, InlineButton, TableButton
from bot.tables.handlers.finding import is_played_here, lobbies_to_show, table_here
from bot.tables.handlers.seating import join_lobby, new_table, open_table, set_up
from bot.tables.screens.menus import which_game
from engine.document import new_id
from engine.games import GAMES, Refusal
from engine.people.model import is_inline_chat
from engine.tables import Surface, Table, in_app, invitations, lobby, series
from engine.tables.storing import add_table, find_table, save_table

router = Router()


@router.message(Command("play"))
def ask_which_game(context: Context) -> None:
    context.reply(which_game(context.chat_t))


@router.message(Command(*GAMES))
def open_by_command(context: Context, command: CommandObject) -> None:
    context.require_recent()
    _open_or_lead(context, command.command)


@router.callback_query(ChoiceButton.does("open"))
def open_by_button(context: Context, callback_data: ChoiceButton) -> str:
    if (game := callback_data.value) not in GAMES:
        raise Refusal("unknown-button")
    return _open_or_lead(context, game)


@router.callback_query(TableButton.does("another"))
def open_another(context: Context, callback_data: TableButton) -> str:
    table = table_here(context, callback_data.table_id)
    context.require_group()
    if not table.in_lobby or not table.audience.offers_another:
        raise Refusal("another-opened" if table.in_lobby else "already-started")
    table.audience.offers_another = False
    save_table(context.tx, table)
    open_table(context, table.game)
    return context.t("answer-opened")


def _open_or_lead(context: Context, game: str) -> str:
    """Opens a table, or leads to an open lobby, as friends who each ask for a game mean the same one."""
    for table in reversed(lobbies_to_show(context)):
        if table.game == game and is_played_here(context, table) and lobby.has_room(table):
            if not context.in_dm:
                table.audience.offers_another = True
                table.audience.repost_board()
            elif not _lead_in_private(context, table):
                continue
            table.changed_at = context.now
            save_table(context.tx, table)
            return context.t("answer-already-open")
    open_table(context, game)
    return context.t("answer-opened")


def _lead_in_private(context: Context, table: Table) -> bool:
    """Shows the sender a lobby of their own, unless it waits for somebody else, which may take days."""
    user_id = context.user.id
    awaited = [
        seat for seat in invitations.silent(table, context.now) + series.invited(table) if seat.user_id != user_id
    ]
    if table.invitation is None or table.opener_id != user_id or awaited:
        return False
    if len(table.people) == 1 and invitations.silent(table, context.now):
        fresh = new_table(context, table.game, table.id)  # the settings may have changed since
        table.rules, table.timing.turn = fresh.rules, fresh.timing.turn
        lobby.set_level(table, fresh.level)
    lobby.note_tap(table, user_id, context.now)
    table.audience.show_lobby(user_id)
    in_app.turn_to_chat(table, user_id)
    context.bring(table)
    return True


@router.callback_query(InlineButton.filter(), flags=flagged(Flag.INLINE))
def take_seat(context: Context, callback_data: InlineButton) -> Answer:
    """Joins the message's table, or opens it. Its id follows from the message's, so two who tap at once meet."""
    inline_id, game = context.request.inline_id, callback_data.game
    if inline_id is None:
        raise Refusal("unknown-button")
    first_id, chat = sha256(inline_id.encode()).hexdigest()[: len(new_id())], context.chat
    first = find_table(context.tx, first_id)
    for table in context.tx.get_all(Table, [first_id, *chat.tables]):
        if (board := table.audience.board) and board.inline_id == inline_id:
            return join_lobby(context, table)
    if first is not None and first.position is not None and not getattr(first, "rematch_id", None):
        raise Refusal("game-over")
    if is_inline_chat(chat.id) and not chat.tables and callback_data.language in LANGUAGES:
        chat.language = callback_data.language
    table = new_table(context, game, new_id() if first else first_id)
    set_up(context, table, Surface(kind="board", chat_id=chat.id, inline_id=inline_id))
    add_table(context.tx, table)
    return Answer(context.t("answer-joined"))
