"""A lobby's buttons, and the link by which friends join one."""

from math import ceil
from secrets import compare_digest

from aiogram import Router

from bot.actions.context import Context, Flag, screen_notice
from bot.locales import texts
from bot.routers import flagged
from bot.screens.parts import Screen
from bot.screens.wording import duration, plain_player
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import is_opener_or_admin, table_here
from bot.tables.handlers.panels import send_panel
from bot.tables.handlers.seating import check_room, join_lobby
from bot.tables.screens.invitations import no_seat_screen, remove_question
from bot.tables.screens.lobby import TURN_TIMES
from engine.games import Refusal
from engine.people.model import User
from engine.tables import Table, lobby, view_of
from engine.tables.storing import deal_table, find_table, leave_table, save_table

router = Router()


@router.callback_query(TableButton.does("join"), flags=flagged(Flag.INLINE))
def join(context: Context, callback_data: TableButton) -> str:
    join_lobby(context, table_here(context, callback_data.table_id))
    return context.t("answer-joined")


@router.callback_query(TableButton.does("add"), flags=flagged(Flag.INLINE))
def add_computer(context: Context, callback_data: TableButton) -> str:
    table = _own_lobby(context, callback_data.table_id)
    seat = lobby.add_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-added", name=plain_player(seat, context.t))


@router.callback_query(TableButton.does("remove"), flags=flagged(Flag.INLINE))
def remove_computer(context: Context, callback_data: TableButton) -> str:
    table = _own_lobby(context, callback_data.table_id)
    lobby.remove_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-removed")


@router.callback_query(TableOption.does("ruleset", "level", "pace"), flags=flagged(Flag.INLINE))
def set_option(context: Context, callback_data: TableOption) -> str:
    table, value, t = _own_lobby(context, callback_data.table_id), callback_data.value, context.t
    if callback_data.verb == "ruleset":
        lobby.set_rules(table, value)
        answer = t(f"answer-rules-{table.game}-{value}")
    elif callback_data.verb == "level":
        lobby.set_level(table, value)
        answer = t("answer-level", level=t(f"level-{value}"))
    elif value in map(str, TURN_TIMES):
        table.timing.turn = float(value)
        check_room(context, table)
        answer = t("answer-turn-time", time=duration(int(value), t))
    else:
        raise Refusal("unknown-button")
    save_table(context.tx, table)
    return answer


@router.callback_query(TableButton.does("start"), flags=flagged(Flag.INLINE))
def start(context: Context, callback_data: TableButton) -> str:
    table = _friends_lobby(context, callback_data.table_id)
    _check_may_start(context, table)
    deal_table(context.tx, table)
    return context.t("answer-started")


@router.callback_query(TableButton.does("ready"))
def confirm(context: Context, callback_data: TableButton) -> str:
    table = table_here(context, callback_data.table_id)
    if not table.policy.ready_check:
        raise Refusal("unknown-button")
    table.require_lobby()
    table.own_seat(context.user.id)[1].ready = True
    (deal_table if lobby.is_ready(table) else save_table)(context.tx, table)
    return context.t("confirm-waiting" if table.in_lobby else "answer-started")


def _check_may_start(context: Context, table: Table) -> None:
    """Refuses to deal the cards while the opener may still be waiting for a friend."""
    is_seated, wait = table.seat_number(context.user.id) is not None, lobby.wait_for_opener(table, context.now)
    if not (is_seated and not wait) and not is_opener_or_admin(context, table):
        if not is_seated:
            raise Refusal("join-first")
        raise Refusal("opener-starts", time=duration(_rounded_up(wait), context.t))
    if not any(seat.user_id for seat in table.seats):
        raise Refusal("nobody-seated")


def _friends_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.policy.ready_check:
        raise Refusal("unknown-button")
    return table


def _own_lobby(context: Context, table_id: str) -> Table:
    table = _friends_lobby(context, table_id)
    if table.seat_number(context.user.id) is None and not is_opener_or_admin(context, table):
        raise Refusal("join-first")
    lobby.note_tap(table, context.user.id, context.now)
    return table


def _rounded_up(seconds: float) -> int:
    unit = 3600 if seconds > 7200 else 60 if seconds > 120 else 1
    return ceil(seconds / unit) * unit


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
    context.reply(remove_question(view_of(_openers_lobby(context, callback_data.table_id), context.now), context.t))


@router.callback_query(TableOption.does("bar"))
def remove_guest(context: Context, callback_data: TableOption) -> None:
    table = _openers_lobby(context, callback_data.table_id)
    guest = next((seat.user_id for seat in table.seats if str(seat.user_id) == callback_data.value), None) or 0
    lobby.bar(table, guest)
    leave_table(context.tx, table, guest)
    context.edit(Screen(context.t("guest-removed")))
    if user := context.tx.get(User, guest):
        context.tx.notify(screen_notice(guest, no_seat_screen("invitation-barred", table.game, texts(user.language))))


def _openers_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.invitation is None or table.opener_id != context.user.id:
        raise Refusal("opener-only")
    lobby.note_tap(table, context.user.id, context.now)
    return table
