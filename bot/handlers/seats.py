"""Leaving, stopping, replacing an absent player, and finding one's cards."""

from contextlib import suppress

from bot.handlers.context import Context
from bot.handlers.finding import described, require_opener_or_admin, table_here, tables_here
from bot.handlers.routes import on_button, on_command, on_link
from bot.handlers.tournaments.table_commands import offer_way_out, running_here, show_running
from bot.screens.menus import game_buttons, my_games, which_table
from bot.screens.parts import Screen
from bot.screens.wording import plain_name
from engine.games import Refusal
from engine.store.tables import leave_table, require_table, save_table
from engine.tables import play, presence
from engine.tables.model import Table

_MOST_REPOSTED = 2


@on_button("leave")
def leave(context: Context, table_id: str) -> str:
    leave_table(context.tx, table_here(context, table_id), context.user.id)
    return context.t("answer-left")


@on_button("unjoin")
def leave_lobby(context: Context, table_id: str) -> str:
    """A tap that comes just after the deal must not cost the game."""
    table_here(context, table_id).require_lobby()
    return leave(context, table_id)


@on_command("leave")
def leave_by_command(context: Context, text: str) -> None:
    own = [table for table in tables_here(context) if table.id in context.user.tables]
    if not own:
        if offer_way_out(context):
            return
        raise Refusal("no-table-of-yours")
    if len(own) > 1 or not (context.in_dm or _is_played_here(context, own[0])):
        context.reply(
            which_table(context.chat_t("menu-which-to-leave"), "leave", described(context, own), context.chat_t)
        )
        return
    leave_table(context.tx, own[0], context.user.id)
    if context.in_dm and not own[0].stale.get(context.user.id):
        context.reply(Screen(context.t("answer-left")))


@on_button("stop")
def stop(context: Context, table_id: str) -> str:
    table = table_here(context, table_id)
    _check_may_stop(context, table)
    table.call_board()
    play.finish(table, "stopped", context.now)
    save_table(context.tx, table)
    return context.t("answer-stopped")


@on_command("stop")
def stop_by_command(context: Context, text: str) -> None:
    tables = tables_here(context)
    if not tables:
        raise Refusal("event-stop" if not context.in_dm and running_here(context) else "no-table-here")
    allowed = []
    for table in tables:
        with suppress(Refusal):
            _check_may_stop(context, table)
            allowed.append(table)
    if len(allowed) > 1 or (allowed and not _is_played_here(context, allowed[0])):
        question = context.chat_t("menu-which-to-stop")
        context.reply(which_table(question, "stop", described(context, allowed), context.chat_t))
    else:
        stop(context, (allowed or tables)[0].id)


@on_button("replace")
def replace_absent(context: Context, table_id: str, turn: int, number: int) -> str:
    table = table_here(context, table_id)
    if turn != table.running.turn:
        raise Refusal("stale")
    require_opener_or_admin(context, table)
    seat = presence.hand_to_computer(table, number)
    save_table(context.tx, table)
    return context.t("answer-replaced", name=plain_name(seat.name))


@on_command("hand")
def hand(context: Context, text: str) -> None:
    """In a group, posts the boards afresh. In a DM, sends the panel, or a list if there are several."""
    tables, t = tables_here(context), context.chat_t
    shown_event = not (context.in_dm and tables) and show_running(context)
    if shown_event and not tables:
        return
    if not tables:
        context.reply(Screen(t("menu-no-games" if context.in_dm else "menu-no-tables"), game_buttons(t)))
    elif context.in_dm and len(tables) > 1:
        context.reply(my_games(described(context, tables), t))
    elif context.in_dm:
        show_panel(context, tables[0].id)
    else:
        sender = context.incoming.sender
        own = [table for table in tables if sender and table.seat_number(sender.id) is not None]
        # Many slow games would otherwise flood the chat.
        shown = own if own and len(tables) > _MOST_REPOSTED else tables[-_MOST_REPOSTED:]
        for table in shown:
            table.call_board()
            save_table(context.tx, table)
        if not _is_played_here(context, shown[0]):
            context.reply(Screen(t("menu-other-topic")))


@on_link("hand")
@on_button("panel")
def show_panel(context: Context, table_id: str) -> str:
    table = require_table(context.tx, table_id)
    if table.in_lobby and table.seat_number(context.user.id) is None:
        raise Refusal("join-in-group")
    table_here(context, table_id).require_open()
    _, seat = table.own_seat(context.user.id)
    if table.has_board:
        _set_muted(context, muted=False)
    presence.come_back(table, seat, context.now)
    presence.open_panel(table, seat)
    save_table(context.tx, table)
    if table.in_lobby and table.has_board:
        context.reply(Screen(context.t("panel-in-lobby")))
        return ""
    return context.t("answer-panel")


@on_button("mute")
def mute(context: Context, table_id: str) -> str:
    """For this table and the next ones, until the player asks for their cards again."""
    table = table_here(context, table_id)
    _, seat = table.own_seat(context.user.id)
    table.require_open()
    if seat.panel:
        presence.mute_panel(table, seat)
        save_table(context.tx, table)
    _set_muted(context, muted=True)
    return context.t("answer-muted")


def _is_played_here(context: Context, table: Table) -> bool:
    """A command acts on a table in another chat or topic only after asking."""
    return table.has_board != context.in_dm and (context.in_dm or table.thread_id == context.incoming.thread_id)


def _set_muted(context: Context, muted: bool) -> None:
    if context.user.muted != muted:
        context.user.muted = muted
        context.tx.put(context.user)


def _check_may_stop(context: Context, table: Table) -> None:
    table.require_open()
    if table.event_id is not None:
        raise Refusal("tournament-table")
    require_opener_or_admin(context, table)
