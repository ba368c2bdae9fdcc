"""Leaving a table. In mid-game that cannot be undone, so it asks first."""

from aiogram import Router
from aiogram.filters import Command

from bot.actions.context import Context, Flag
from bot.features import bot_features
from bot.routers import flagged
from bot.screens.parts import Screen, stacked
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import described, group_title, is_played_here, table_here, tables_here
from bot.tables.screens.menu import leave_outcome, leave_question
from bot.tables.screens.menus import which_table
from engine.games import Refusal
from engine.tables import Table, view_of
from engine.tables.storing import leave_table

router = Router()


@router.callback_query(TableButton.does("unjoin"), flags=flagged(Flag.INLINE))
def leave_lobby(context: Context, callback_data: TableButton) -> str:
    table = table_here(context, callback_data.table_id)
    table.require_lobby()  # a tap that comes just after the deal must not cost the game
    leave_table(context.tx, table, context.user.id)
    return context.t("answer-left")


@router.callback_query(TableButton.does("leave", "ask-leave"))
def ask(context: Context, callback_data: TableButton) -> str:
    """Asks before a game is left. `leave` may stand on a board or a panel, so its question is a new message."""
    table = table_here(context, callback_data.table_id)
    if table.in_lobby:
        leave_table(context.tx, table, context.user.id)
        return context.t("answer-left")
    (context.edit if callback_data.verb == "ask-leave" else context.reply)(_question(context, table))
    return context.t("answer-confirm")


@router.message(Command("leave"))
def leave_by_command(context: Context) -> None:
    own, t = [table for table in tables_here(context) if table.id in context.user.tables], context.chat_t
    if not own and any(feature.cancel(context) for feature in bot_features()):
        return
    if not own:
        if not (ways_out := _ways_out(context, beside_tables=False)):
            raise Refusal("no-table-of-yours")
        for screen in ways_out:
            context.reply(screen)
    elif len(own) > 1 or not (context.in_dm or is_played_here(context, own[0])):
        tables = which_table(t("menu-which-to-leave"), "leave", described(context, own), t)
        context.reply(stacked(*_ways_out(context, beside_tables=True), tables))
    elif own[0].in_lobby:
        leave_table(context.tx, own[0], context.user.id)
        if context.in_dm and own[0].audience.panel(context.user.id) is None:
            context.reply(Screen(t("answer-left")))
    else:
        context.reply(_question(context, own[0]))


@router.callback_query(TableOption.does("quit", "stay"))
def decide(context: Context, callback_data: TableOption) -> str:
    table = table_here(context, callback_data.table_id)
    if (number := table.seat_number(context.user.id)) is None or str(number) != callback_data.value:
        raise Refusal("question-not-yours")
    seat, is_over = table.seats[number], table.ending is not None
    if callback_data.verb == "quit" and seat.is_staying and not is_over:
        leave_table(context.tx, table, context.user.id)
    has_left = seat.presence == "left" or (table.ending is not None and not is_over)
    context.edit(leave_outcome(view_of(table, context.now), number, has_left, context.chat_t))
    if is_over or seat.presence == "absent":
        return context.t("refusal-game-over" if is_over else "refusal-you-forfeited")
    return context.t("answer-left" if has_left else "answer-staying")


def _question(context: Context, table: Table) -> Screen:
    table.require_open()
    number, _ = table.own_seat(context.user.id)
    return leave_question(view_of(table, context.now), number, group_title(context, table), context.chat_t)


def _ways_out(context: Context, beside_tables: bool) -> list[Screen]:
    return [screen for feature in bot_features() if (screen := feature.way_out(context, beside_tables))]
