"""/daily. The deal is played in the private chat, and a group compares its results."""

from aiogram import Router
from aiogram.filters import Command

from bot.actions.context import Context, Flag
from bot.daily.buttons import DailyButton, DealButton
from bot.routers import flagged
from bot.screens.parts import Answer, deep_link
from bot.tables.handlers.panels import send_panel
from bot.tables.handlers.seating import check_own_room
from engine.clock import day_of
from engine.daily.storing import has_tried, join_group_list, player_of, start_try
from engine.tables import Table
from engine.tables.storing import add_table

router = Router()


@router.message(Command("daily"))
@router.message(*DailyButton.link("daily"))
@router.callback_query(DailyButton.filter())
def show(context: Context) -> None:
    if context.in_dm or context.request.sender is None:
        context.reply_later("daily", "")
    else:
        join_group_list(context.tx, context.chat_id, context.user.id)
        context.reply_later("daily", "", user=context.user.id)


@router.message(*DealButton.link("deal"))
@router.callback_query(DealButton.filter(), flags=flagged(Flag.OPENS_PANEL))
def play(context: Context, callback_data: DealButton) -> Answer | str:
    """Starts or resumes today's deal, however old the button is."""
    tx, user, game = context.tx, context.user, callback_data.game
    tried = player_of(tx, user.id).try_at(day_of(context.now), game)
    running = tx.get(Table, tried.table_id) if tried else None
    is_over = running is None and has_tried(tx, user.id, game)
    if not context.in_dm:
        join_group_list(tx, context.chat_id, user.id)
        if not is_over:
            return Answer(url=deep_link(context.bot_name, callback_data))
    if is_over and not context.request.in_app:
        # The message that was tapped may be older than their result.
        context.edit_later("daily", user=user.id) if context.request.kind == "tap" else show(context)
        return context.t("refusal-daily-tried")
    if running is not None:
        return send_panel(context, running)
    check_own_room(context)
    menu_id = context.request.message_id if context.request.kind == "tap" else None
    table, facts = start_try(tx, user, game, context.tuning.computer_pace, menu_id)
    context.bring(table)
    add_table(tx, table, facts)
    return context.t("answer-started")
