"""⋯, and the rare actions behind it."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Answer, deep_link
from bot.tables.buttons import TableButton
from bot.tables.handlers.finding import group_title, table_here
from bot.tables.handlers.panels import send_panel, set_muted
from bot.tables.screens.menu import menu_screen
from engine.games import Refusal
from engine.store import deletion
from engine.tables import Table, view_of
from engine.tables.storing import require_table, save_table

router = Router()


@router.callback_query(TableButton.does("more"), flags=flagged(Flag.INLINE))
def open_menu(context: Context, callback_data: TableButton) -> Answer:
    table = _running(table_here(context, callback_data.table_id))
    if not context.in_dm:
        return Answer(url=deep_link(context.bot_name, callback_data))
    _send_menu(context, table)
    return Answer(context.t("answer-menu"))


@router.message(*TableButton.link("more"))
def open_menu_by_link(context: Context, callback_data: TableButton) -> None:
    """Opens the menu for onlookers too, as the shuffle's hash is public."""
    _send_menu(context, _running(require_table(context.tx, callback_data.table_id)))


def _send_menu(context: Context, table: Table) -> None:
    context.reply(menu_screen(view_of(table, context.now, context.user.id), group_title(context, table), context.t))


@router.callback_query(TableButton.does("resume"))
def close_menu(context: Context, callback_data: TableButton) -> str:
    answer = send_panel(context, table_here(context, callback_data.table_id))
    dismiss(context)
    return answer


@router.callback_query(TableButton.does("dismiss"))
def dismiss(context: Context) -> None:
    """Takes a question or a menu away."""
    context.require_dm()
    context.tx.mark_stale(deletion(context.chat_id, context.chat_id, context.request.message_id or 0))


@router.callback_query(TableButton.does("mute"))
def mute(context: Context, callback_data: TableButton) -> str:
    """Closes the panel, at this table and the next ones, until the player asks for their cards again."""
    table = table_here(context, callback_data.table_id)
    table.own_seat(context.user.id)
    table.require_open()
    if not table.audience.is_panel_optional:
        raise Refusal("no-board")
    table.audience.set_panel(context.user.id, wanted=False)
    save_table(context.tx, table)
    set_muted(context, muted=True)
    return context.t("answer-muted")


def _running(table: Table) -> Table:
    table.require_open()
    if table.in_lobby:
        raise Refusal("not-started")
    return table
