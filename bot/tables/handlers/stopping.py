"""/stop. Once people are playing each other, a player needs the others' agreement, or takes the last place."""

from contextlib import suppress
from functools import partial

from aiogram import Router
from aiogram.filters import Command

from bot.actions.context import Context, screen_notice
from bot.features import bot_features
from bot.locales import texts
from bot.screens.names import plain_name
from bot.screens.parts import Screen
from bot.screens.wording import html_name
from bot.tables.buttons import TableButton, TurnButton
from bot.tables.handlers.finding import described, is_played_here, require_opener_or_admin, table_here, tables_here
from bot.tables.screens.menu import stop_outcome, stop_question
from bot.tables.screens.menus import which_table
from engine.games import Refusal
from engine.people.chats import find_chat
from engine.people.model import User
from engine.tables import conduct, endings, stopping, view_of
from engine.tables.model import StopOffer, Table
from engine.tables.storing import leave_table, list_with_people, save_table

router = Router()


@router.message(Command("stop"))
def stop_by_command(context: Context) -> None:
    tables, t = tables_here(context), context.chat_t
    if not tables:
        if any(feature.cancel(context) for feature in bot_features()):
            return
        for feature in bot_features():
            feature.check_stop(context)
        raise Refusal("no-table-here")
    allowed = []
    for table in tables:
        with suppress(Refusal):
            _check_may_stop(context, table)
            allowed.append(table)
    if context.request.sender is None and any(map(conduct.is_contested, allowed)):
        # An anonymous admin may be one of the players. A tap says who they are.
        context.reply(which_table(t("menu-stop-anonymous"), "stop", described(context, allowed), t))
    elif len(allowed) > 1 or (allowed and not is_played_here(context, allowed[0])):
        context.reply(which_table(t("menu-which-to-stop"), "stop", described(context, allowed), t))
    else:
        table = (allowed or tables)[0]
        joins_offer = stopping.standing_offer(table)
        _stop(context, table)
        if joins_offer and table.ending is None:
            names = ", ".join(map(html_name, _holdouts(table, joins_offer)))
            context.reply(Screen(t("answer-stop-agreed", names=names)))


@router.callback_query(TableButton.does("stop"))
def stop(context: Context, callback_data: TableButton) -> str:
    return _stop(context, table_here(context, callback_data.table_id))


def _stop(context: Context, table: Table) -> str:
    _check_may_stop(context, table)
    if table.policy.ready_check and table.in_lobby:
        leave_table(context.tx, table, context.user.id)  # so that the other's search goes on
        return context.t("answer-left")
    if not _needs_agreement(context, table):
        endings.finish(table, "stopped", context.now)
        save_table(context.tx, table)
        return context.t("answer-stopped")
    is_new = stopping.standing_offer(table) is None
    offer = stopping.agree(table, context.user.id, context.now)
    save_table(context.tx, table)
    if is_new and table.ending is None:
        _ask_the_others(context, table, offer)
        return context.t("answer-stop-asked")
    return _after_agreeing(context, table, offer)


@router.callback_query(TurnButton.does("stop-agree", "stop-anyway"))
def answer_question(context: Context, callback_data: TurnButton) -> str:
    table, proposer = table_here(context, callback_data.table_id), callback_data.number
    offer = table.stop_offer
    if offer is None or (offer.turn, offer.seat) != (callback_data.stamp, proposer):
        offer, answer = None, context.t("stop-lapsed")
    elif stopping.standing_offer(table) is None:
        answer = context.t("stop-lapsed")
    elif callback_data.verb == "stop-agree":
        stopping.agree(table, context.user.id, context.now)
        save_table(context.tx, table)
        answer = _after_agreeing(context, table, offer)
        if table.ending is None:
            return answer
    else:
        stopping.stop_anyway(table, context.user.id, context.now)
        save_table(context.tx, table)
        list_with_people(context.tx, table)
        answer = context.t("answer-stopped" if table.ending else "answer-left")
    # A question that was settled goes on saying how, whoever taps it later.
    outcome = stop_outcome(view_of(table, context.now), proposer, context.chat_t) if offer and offer.settled else None
    context.edit(outcome or Screen(context.chat_t("stop-lapsed")))
    return answer


def _check_may_stop(context: Context, table: Table) -> None:
    table.require_open()
    if not table.policy.stopping:
        raise Refusal(f"{table.origin.kind}-table")
    if _needs_agreement(context, table) or table.policy.ready_check:
        # An admin who has left the table may not wipe out their forfeit.
        table.own_seat(context.user.id)
    elif conduct.is_contested(table):
        context.require_admin("stop-players-or-admin")
    else:
        require_opener_or_admin(context, table)


def _needs_agreement(context: Context, table: Table) -> bool:
    sender = context.request.sender
    return sender is not None and table.seat_number(sender.id) is not None and conduct.is_contested(table)


def _ask_the_others(context: Context, table: Table, offer: StopOffer) -> None:
    """Puts the question beside the board or, without one, in the private chat of each who has a say."""
    asked, board = stopping.holdouts(table, offer), table.audience.board
    question = partial(stop_question, view_of(table, context.now), offer.seat, asked)
    if board and board.inline_id is None:
        chat = find_chat(context.tx, table.chat_id)
        t = texts(chat.language) if chat else context.t
        context.tx.notify(screen_notice(board.chat_id, question(t), board.thread_id))
        return
    for user in context.tx.get_all(User, [table.seats[number].user_id or 0 for number in (offer.seat, *asked)]):
        if user.dm_open:
            context.tx.notify(screen_notice(user.id, question(texts(user.language))))


def _after_agreeing(context: Context, table: Table, offer: StopOffer) -> str:
    if table.ending is not None:
        return context.t("answer-stopped")
    return context.t("answer-stop-agreed", names=", ".join(map(plain_name, _holdouts(table, offer))))


def _holdouts(table: Table, offer: StopOffer) -> list[str]:
    return [table.seats[number].name for number in stopping.holdouts(table, offer)]
