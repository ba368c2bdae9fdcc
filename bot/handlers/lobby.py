"""The lobby's buttons."""

from random import SystemRandom

from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.opening import check_room, take_seat
from bot.handlers.routes import on_button
from bot.screens.lobby import TURN_TIMES
from bot.screens.wording import duration, plain_player
from engine.games import Refusal, new_seed
from engine.people import User
from engine.store.tables import list_with_people, save_table
from engine.tables import lobby
from engine.tables.model import Table


@on_button("join")
def join(context: Context, table_id: str) -> str:
    table = table_here(context, table_id)
    take_seat(context, table)
    save_table(context.tx, table)
    list_with_people(context.tx, table)
    return context.t("answer-joined")


@on_button("add")
def add_computer(context: Context, table_id: str) -> str:
    table = _own_lobby(context, table_id)
    seat = lobby.add_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-added", name=plain_player(seat, context.t))


@on_button("remove")
def remove_computer(context: Context, table_id: str) -> str:
    table = _own_lobby(context, table_id)
    lobby.remove_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-removed")


@on_button("ruleset")
def set_rules(context: Context, table_id: str, rules: str) -> str:
    table = _own_lobby(context, table_id)
    lobby.set_rules(table, rules, context.now)
    save_table(context.tx, table)
    return context.t(f"answer-rules-{rules}")


@on_button("level")
def set_level(context: Context, table_id: str, level: str) -> str:
    table = _own_lobby(context, table_id)
    lobby.set_level(table, level, context.now)
    save_table(context.tx, table)
    return context.t("answer-level", level=context.t(f"level-{level}"))


@on_button("pace")
def set_turn_time(context: Context, table_id: str, seconds: int) -> str:
    table = _own_lobby(context, table_id)
    if seconds not in TURN_TIMES:
        raise Refusal("unknown-button")
    lobby.set_turn_time(table, seconds, context.now)
    if table.has_board:
        check_room(context, table)
    save_table(context.tx, table)
    return context.t("answer-turn-time", time=duration(seconds, context.t))


@on_button("start")
def start(context: Context, table_id: str) -> str:
    table = _own_lobby(context, table_id)
    if table.has_board:
        # Someone may have muted the panel, or blocked the bot, since they sat down.
        users = context.tx.get_all(User, [seat.user_id for seat in table.seats if seat.user_id])
        wanted = {user.id for user in users if user.wants_panel(has_board=True)}
        for seat in table.seats:
            seat.panel = seat.user_id in wanted
    lobby.start(table, new_seed(), new_seed(), SystemRandom(), context.now)
    save_table(context.tx, table)
    return context.t("answer-started")


def _own_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.seat_number(context.user.id) is None:
        raise Refusal("join-first")
    return table
