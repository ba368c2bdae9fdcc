"""/stop. A player needs the agreement of the others who still play, and anyone else is asked first."""

from contextlib import suppress

from aiogram import Router
from aiogram.filters import Command

from bot.actions.context import Context
from bot.features import bot_features
from bot.tables.buttons import StopButton, TableButton
from bot.tables.handlers.finding import (
    described,
    group_title,
    is_played_here,
    require_opener_or_admin,
    table_here,
    tables_here,
)
from bot.tables.screens.menus import which_table
from bot.tables.screens.stopping import stop_outcome, stop_question
from engine.games import Refusal
from engine.people.chats import reachable
from engine.tables import Table, conduct, held_questions, stopping, view_of
from engine.tables.storing import leave_table, redraw_offer, save_table, stop_tables

router = Router()

_MOST_LISTED = 20  # more would not fit in a message


@router.message(Command("stop"))
def stop_by_command(context: Context) -> None:
    # A search goes first, as ending it costs nothing.
    if any(feature.cancel(context) for feature in bot_features()):
        return
    if not (tables := tables_here(context)):
        for feature in bot_features():
            feature.check_stop(context)
        raise Refusal("no-table-here")
    allowed = []
    for table in tables:
        with suppress(Refusal):
            _check_may_stop(context, table)
            allowed.append(table)
    if len(allowed) > 1 or (allowed and not is_played_here(context, allowed[0])):
        t, sender = context.chat_t, context.request.sender
        allowed.sort(key=lambda table: sender is None or table.seat_number(sender.id) is None)
        context.reply(which_table(t("menu-which-to-stop"), "stop", described(context, allowed[:_MOST_LISTED]), t))
    else:
        _stop(context, (allowed or tables)[0], is_sure=False)


@router.callback_query(TableButton.does("stop"))
def choose(context: Context, callback_data: TableButton) -> str:
    return _stop(context, table_here(context, callback_data.table_id), is_sure=False)


@router.callback_query(TableButton.does("stop-now", "stop-not"))
def confirm(context: Context, callback_data: TableButton) -> str:
    table, answer = table_here(context, callback_data.table_id), "refusal-game-over"
    if table.ending is not None:
        outcome = "stopped" if table.ending == "stopped" else "over"
    elif callback_data.verb == "stop-now":
        return _confirmed(context, table)
    else:
        if table.seat_number(context.user.id) is None:
            _check_may_stop(context, table)
        outcome, answer = "dropped", "answer-not-stopped"
    context.edit(stop_outcome(table.game, outcome, context.chat_t))
    return context.t(answer)


def _confirmed(context: Context, table: Table) -> str:
    answer = _stop(context, table, is_sure=True)
    context.edit(stop_outcome(table.game, "stopped" if table.ending else "dropped", context.chat_t))
    return answer


@router.callback_query(StopButton.filter())
def reply_to_offer(context: Context, callback_data: StopButton) -> str:
    table = table_here(context, callback_data.table_id)
    if (offer := stopping.standing_offer(table)) is None or offer.count != callback_data.count:
        raise Refusal("stop-lapsed")
    stopping.answer(table, offer, context.user.id, "yes" if callback_data.verb == "stop-yes" else "no", context.now)
    if offer.outcome == "declined" and not offer.on_board:
        held_questions.offer_in_private(table, offer, {offer.seat} - set(offer.in_private), context.now)
    redraw_offer(context.tx, table, offer)
    save_table(context.tx, table)
    return context.t("answer-stopped" if table.ending else "answer-not-stopped" if offer.outcome else "answer-agreed")


def _stop(context: Context, table: Table, is_sure: bool) -> str:
    _check_may_stop(context, table)
    sender = context.request.sender
    if table.policy.ready_check and table.in_lobby:
        leave_table(context.tx, table, context.user.id)  # so that the other's search goes on
        return context.t("answer-left")
    if sender and stopping.needs_agreement(table, sender.id):
        return _ask_the_others(context, table)
    if not (is_sure or table.in_lobby):
        context.reply(stop_question(view_of(table, context.now), group_title(context, table), context.chat_t))
        return context.t("answer-confirm")
    stop_tables(context.tx, [table], by=sender and context.user.id)
    return context.t("answer-stopped")


def _check_may_stop(context: Context, table: Table) -> None:
    table.require_open()
    if not table.policy.stopping:
        raise Refusal(f"{table.origin.kind}-table")
    sender = context.request.sender
    was_dealt_in = sender is not None and table.seat_number(sender.id) is not None
    if table.policy.ready_check or (was_dealt_in and conduct.is_contested(table)):
        table.own_seat(context.user.id)  # an admin who has forfeited has no more say than anyone else who has
    elif conduct.is_contested(table):
        context.require_admin("stop-players-or-admin")
    else:
        require_opener_or_admin(context, table)


def _ask_the_others(context: Context, table: Table) -> str:
    """Joins the standing offer, or puts a new one beside the board or, without one, in everyone's private chat."""
    if offer := stopping.standing_offer(table):
        stopping.answer(table, offer, context.user.id, "yes", context.now)
    else:
        offer, audience = stopping.propose(table, context.user.id), table.audience
        offer.on_board = audience.board_works and not audience.is_inline
        staying = {seat.user_id: number for number, seat in enumerate(table.seats) if seat.is_staying and seat.user_id}
        asked = [] if offer.on_board else reachable(context.tx, staying)
        others = [staying[each] for each in asked if each != context.user.id]
        if not context.request.in_app and (context.in_dm or context.user.id in asked):
            offer.in_private = [offer.seat]
        held_questions.offer_in_private(table, offer, others, context.now)
    redraw_offer(context.tx, table, offer)
    save_table(context.tx, table)
    return context.t("answer-stopped" if table.ending else "answer-agreed")
