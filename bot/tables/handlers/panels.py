"""Finding one's cards: /hand, My hand and Open table."""

from aiogram import Router
from aiogram.filters import Command

from bot.actions.context import Context, Flag
from bot.features import bot_features
from bot.routers import flagged
from bot.screens.parts import Screen
from bot.tables.buttons import TableButton
from bot.tables.handlers.finding import described, is_played_here, table_here, tables_here, tables_to_show
from bot.tables.screens.app_link import app_invitation
from bot.tables.screens.menus import game_buttons, my_games
from engine.games import Refusal
from engine.tables import Table, in_app, overflow
from engine.tables.storing import require_table, save_table

router = Router()

_MOST_REPOSTED = 2


@router.message(Command("hand"))
def hand(context: Context) -> None:
    """In a group, posts the boards afresh. In a DM, sends the panel, or a list if there are several."""
    tables, t = tables_to_show(context), context.chat_t
    shown_by = [feature for feature in bot_features() if feature.show_own(context, tables)]
    tables = [table for table in tables if not table.policy.silent]
    if shown_by and not tables:
        return
    if not tables and not context.in_dm and any(table.audience.is_inline for table in tables_here(context)):
        context.reply(Screen(t("menu-only-inline")))
    elif not tables:
        context.reply(Screen(t("menu-no-games" if context.in_dm else "menu-no-tables"), game_buttons(t)))
    elif context.in_dm and len(tables) > 1:
        context.reply(my_games(described(context, tables), t))
    elif context.in_dm:
        send_panel(context, tables[0])
    else:
        sender = context.request.sender
        own = [table for table in tables if sender and table.seat_number(sender.id) is not None]
        # Many slow games would otherwise flood the chat.
        boards_last = sorted(tables, key=lambda table: not table.audience.off_board)
        shown = own if own and len(tables) > _MOST_REPOSTED else boards_last[-_MOST_REPOSTED:]
        for table in shown:
            if board := table.audience.board:
                board.thread_id = context.fetched_thread(board.thread_id)
            table.audience.repost_board()
            save_table(context.tx, table)
        if not is_played_here(context, shown[0]):
            context.reply_later("other-topic", "", table=shown[0].id)


@router.message(*TableButton.link("hand"))
@router.callback_query(TableButton.does("panel"), flags=flagged(Flag.OPENS_PANEL))
def show_panel(context: Context, callback_data: TableButton) -> str:
    table = require_table(context.tx, callback_data.table_id)
    if table.in_lobby and table.seat_number(context.user.id) is None:
        raise Refusal("join-in-group")
    return send_panel(context, table_here(context, table.id))


@router.message(*TableButton.link("table"))
def lead_to_app(context: Context, callback_data: TableButton) -> None:
    """Answers a board's Open table, for a bot without a main app. The app decides what the sender may see."""
    table = require_table(context.tx, callback_data.table_id)
    if (url := context.tuning.app_url) is None:
        show_panel(context, callback_data)
    else:
        context.reply(app_invitation(table.game, table.id, url, context.t))


def send_panel(context: Context, table: Table) -> str:
    table.require_open()
    table.own_seat(context.user.id)
    if context.request.in_app:
        context.bring(table)
        save_table(context.tx, table)
        return ""
    if table.audience.board and not table.audience.off_board:
        set_muted(context, muted=False)
    table.audience.set_panel(context.user.id, wanted=True, afresh=True)
    if table.in_lobby:
        overflow.offer_panels(context.tx, table)
    save_table(context.tx, table, in_app.turn_to_chat(table, context.user.id))
    if table.in_lobby and table.audience.board and not table.audience.off_board:
        context.reply(Screen(context.t("panel-in-lobby")))
        return ""
    return context.t("answer-panel")


def set_muted(context: Context, muted: bool) -> None:
    if context.user.muted != muted:
        context.user.muted = muted
        context.tx.put(context.user)
