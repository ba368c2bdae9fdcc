"""A table in private chats, which friends join by its link."""

from secrets import compare_digest

from aiogram import Router

from bot.actions.context import Context, screen_notice
from bot.locales import texts
from bot.screens.parts import Screen
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.panels import send_panel
from bot.tables.handlers.seating import join_lobby
from bot.tables.screens.invitations import no_seat_screen, remove_question
from engine.games import Refusal
from engine.people.model import User
from engine.tables import lobby
from engine.tables.audience.views import view_of
from engine.tables.model import Table
from engine.tables.storing import find_table, leave_table

router = Router()


@router.message(*TableOption.link("invite"))
def follow_link(context: Context, callback_data: TableOption) -> None:
    table, user = find_table(context.tx, callback_data.table_id), context.user
    if table is None or not compare_digest(table.invitation or "", callback_data.value):
        context.reply(no_seat_screen("invitation-unknown", None, context.t))
    elif table.id in user.tables:
        send_panel(context, table)
    elif reason := _why_not(table, user.id):
        context.reply(no_seat_screen(f"invitation-{reason}", table.game, context.t))
    else:
        join_lobby(context, table)


def _why_not(table: Table, user_id: int) -> str | None:
    if table.position is not None:
        return "started" if table.ending is None else "over"
    if table.ending is not None:
        return "expired" if table.ending == "expired" else "closed"
    if user_id in table.barred:
        return "barred"
    return None if lobby.has_room(table) else "full"


@router.callback_query(TableButton.does("ask-remove"))
def ask_whom(context: Context, callback_data: TableButton) -> None:
    context.reply(remove_question(view_of(_own_lobby(context, callback_data.table_id), context.now), context.t))


@router.callback_query(TableOption.does("bar"))
def remove_guest(context: Context, callback_data: TableOption) -> None:
    table = _own_lobby(context, callback_data.table_id)
    guest = next((seat.user_id for seat in table.seats if str(seat.user_id) == callback_data.value), None) or 0
    lobby.bar(table, guest)
    leave_table(context.tx, table, guest)
    context.edit(Screen(context.t("guest-removed")))
    if user := context.tx.get(User, guest):
        context.tx.notify(screen_notice(guest, no_seat_screen("invitation-barred", table.game, texts(user.language))))


def _own_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.invitation is None or table.opener_id != context.user.id:
        raise Refusal("opener-only")
    lobby.note_tap(table, context.user.id, context.now)
    return table
