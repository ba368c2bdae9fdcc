"""/daily. The deal is played in the private chat, and a group compares its results."""

from aiogram import Router
from aiogram.filters import Command

from bot.buttons import ChoiceButton, PlainButton
from bot.handlers.context import Context
from bot.handlers.panels import send_panel
from bot.handlers.seating import check_own_room
from bot.screens.parts import Answer, deep_link
from engine.games import GAMES, Refusal
from engine.store.daily import has_tried, join_circle, player_of, start_try
from engine.store.effects import Notice, edit_id
from engine.store.tables import add_table
from engine.tables.daily import day_of
from engine.tables.model import Table

router = Router()


@router.message(Command("daily"))
@router.message(*PlainButton.link("daily"))
@router.callback_query(PlainButton.does("daily"))
def show(context: Context) -> None:
    if context.in_dm or context.origin.sender is None:
        context.reply_later("daily", "")
    else:
        join_circle(context.tx, context.chat_id, context.user.id)
        context.reply_later("daily", "", user=context.user.id)


@router.message(*ChoiceButton.link("deal"))
@router.callback_query(ChoiceButton.does("deal"), flags={"opens_panel": True})
def play(context: Context, callback_data: ChoiceButton) -> Answer | str:
    """Always today's deal, however old the button is."""
    tx, user, game = context.tx, context.user, callback_data.value
    if game not in GAMES:
        raise Refusal("unknown-button")
    tried = player_of(tx, user.id).try_at(day_of(context.now), game)
    running = tx.get(Table, tried.table_id) if tried else None
    is_over = running is None and has_tried(tx, user.id, game)
    if not context.in_dm:
        join_circle(tx, context.chat_id, user.id)
        if not is_over:
            return Answer(url=deep_link(context.bot_name, callback_data))
    if is_over:
        _show_again(context)
        return context.t("refusal-daily-tried")
    if running is not None:
        return send_panel(context, running)
    check_own_room(context)
    menu_id = context.origin.message_id if context.origin.kind == "tap" else None
    add_table(tx, *start_try(tx, user, game, context.tuning.computer_pace, menu_id))
    return context.t("answer-started")


def _show_again(context: Context) -> None:
    """The message that was tapped may be older than their result."""
    chat_id, origin = context.chat_id, context.origin
    if origin.kind != "tap":
        show(context)
        return
    notice = Notice(id=edit_id(chat_id, origin.message_id), chat_id=chat_id, subject="daily")
    notice.data, notice.thread_id, notice.replaces = {"user": context.user.id}, origin.thread_id, origin.message_id
    context.tx.notify(notice)
