"""Finding one's cards: /hand, and My hand."""

from aiogram import Router
from aiogram.filters import Command

from bot.buttons import TableButton
from bot.handlers.context import Context
from bot.handlers.finding import described, is_played_here, table_here, tables_here, tables_to_show
from bot.handlers.tournaments.table_commands import show_running
from bot.screens.menus import game_buttons, my_games
from bot.screens.parts import Screen
from engine.games import Refusal
from engine.store.leagues import post_agenda, repost
from engine.store.tables import require_table, save_table
from engine.tables import presence
from engine.tables.model import Table
from engine.tournaments.league import League

router = Router()

_MOST_REPOSTED = 2


@router.message(Command("hand"))
def hand(context: Context) -> None:
    """In a group, posts the boards afresh. In a DM, sends the panel, or a list if there are several."""
    tables, t = tables_to_show(context), context.chat_t
    shown_league = _show_leagues(context, tables)
    tables = [table for table in tables if not table.policy.agenda]
    shown_event = (not (context.in_dm and tables) and show_running(context)) or shown_league
    if shown_event and not tables:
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
        sender = context.origin.sender
        own = [table for table in tables if sender and table.seat_number(sender.id) is not None]
        # Many slow games would otherwise flood the chat.
        shown = own if own and len(tables) > _MOST_REPOSTED else tables[-_MOST_REPOSTED:]
        for table in shown:
            if board := table.audience.board:
                board.thread_id = context.fetched_thread(board.thread_id)
            table.audience.repost_board()
            save_table(context.tx, table)
        if not is_played_here(context, shown[0]):
            context.reply_later("other-topic", "", table=shown[0].id)


def _show_leagues(context: Context, tables: list[Table]) -> bool:
    """The agenda, or in a group the standings, unless a game there is what is wanted. Says if there was any."""
    if context.in_dm:
        if is_in_league := any(table.policy.agenda for table in tables):
            post_agenda(context.tx, context.user.id)
        return is_in_league
    leagues = [] if tables else context.tx.get_all(League, context.chat.leagues)
    for league in leagues:
        repost(context.tx, league, context.fetched_thread(league.plan.thread_id))
    return bool(leagues)


@router.message(*TableButton.link("hand"))
@router.callback_query(TableButton.does("panel"), flags={"opens_panel": True})
def show_panel(context: Context, callback_data: TableButton) -> str:
    table = require_table(context.tx, callback_data.table_id)
    if table.in_lobby and table.seat_number(context.user.id) is None:
        raise Refusal("join-in-group")
    return send_panel(context, table_here(context, table.id))


def send_panel(context: Context, table: Table) -> str:
    table.require_open()
    table.own_seat(context.user.id)
    if table.audience.board:
        set_muted(context, muted=False)
    facts = [] if table.hurried else presence.take_seat_back(table, context.user.id, context.now)[1]
    table.audience.set_panel(context.user.id, wanted=True, afresh=True)
    save_table(context.tx, table, facts)
    if table.in_lobby and table.audience.board:
        context.reply(Screen(context.t("panel-in-lobby")))
        return ""
    return context.t("answer-panel")


def set_muted(context: Context, muted: bool) -> None:
    if context.user.muted != muted:
        context.user.muted = muted
        context.tx.put(context.user)
