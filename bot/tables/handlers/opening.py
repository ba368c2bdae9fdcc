"""Opening a table: by command or by button."""

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.tables.buttons import ChoiceButton, TableButton
from bot.tables.handlers.finding import is_played_here, table_here, tables_to_show
from bot.tables.handlers.seating import open_table
from bot.tables.screens.menus import which_game
from engine.games import GAMES, Refusal
from engine.tables import lobby
from engine.tables.storing import save_table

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
    for table in reversed(tables_to_show(context)):
        if table.in_lobby and table.game == game and is_played_here(context, table) and lobby.has_room(table):
            if context.in_dm:
                table.audience.show_lobby(context.user.id)
            else:
                table.audience.offers_another = True
                table.audience.repost_board()
            table.changed_at = context.now
            save_table(context.tx, table)
            return context.t("answer-already-open")
    open_table(context, game)
    return context.t("answer-opened")
