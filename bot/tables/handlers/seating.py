"""Making a table and seating people at it, within the limits of a chat and of a person."""

import secrets
from typing import Literal

from bot.actions.context import Context
from bot.tables.handlers.following import tell_followers
from engine.document import new_id
from engine.games import Refusal
from engine.people.chats import find_chat
from engine.people.model import MOST_OWN_TABLES, Chat
from engine.tables import Surface, Table, Timing, lobby
from engine.tables.storing import add_table, list_with_people, save_table

MOST_FAST_TABLES = 2  # what a group's message budget can keep up with
MOST_CHAT_TABLES = 20
_COMPUTERS_IN_DM = 2
_INVITATION_BYTES = 12


def open_table(context: Context, game: str, turn_seconds: float | None = None) -> Table:
    """Opens a table in the chat and topic of the request, with that chat's settings."""
    table = new_table(context, game, new_id())
    table.timing.turn = turn_seconds or table.timing.turn
    kind: Literal["board", "panel"] = "panel" if context.in_dm else "board"
    set_up(context, table, Surface(kind=kind, chat_id=table.chat_id, thread_id=context.request.thread_id))
    for _ in range(_COMPUTERS_IN_DM if context.in_dm else 0):
        lobby.add_computer(table, context.now)
    add_table(context.tx, table)
    return table


def new_table(context: Context, game: str, table_id: str) -> Table:
    chat = context.chat
    return Table(
        id=table_id,
        game=game,
        rules=chat.rules_for(game),
        level=chat.level,
        timing=new_timing(context, chat.turn_seconds or context.tuning.turn_seconds),
        chat_id=chat.id,
        changed_at=context.now,
    )


def new_timing(context: Context, turn_seconds: float) -> Timing:
    tuning = context.tuning
    return Timing(turn=turn_seconds, pace=tuning.computer_pace, lobby=tuning.lobby_seconds, quiet=tuning.quiet_seconds)


def set_up(context: Context, table: Table, home: Surface) -> None:
    """Gives a new table its first surface, and the sender a seat."""
    home.home = True
    table.audience.surfaces.append(home)
    if home.kind == "board":
        check_room(context, table)
        chat = _chat_of(context, table)
        has_left = chat.bot_absent and home.inline_id is not None  # so nobody could change the setting
        if chat.admins_only and not has_left and (context.in_dm or not context.is_admin):
            raise Refusal("admins-open-in-group" if context.in_dm else "admins-open-tables")
        tell_followers(context, chat, table)
    elif not table.policy.ready_check:
        table.invitation = secrets.token_hex(_INVITATION_BYTES)
    # An anonymous admin has no seat until they tap Join.
    if context.request.sender is not None:
        _take_seat(context, table)


def join_lobby(context: Context, table: Table) -> None:
    _take_seat(context, table)
    # Without a board, the opener may have gone to another chat to share the link.
    if table.invitation and table.opener_id and table.opener_id != context.user.id:
        table.audience.show_lobby(table.opener_id)
    save_table(context.tx, table)
    list_with_people(context.tx, table)


def check_room(context: Context, table: Table) -> None:
    others = [other for other in context.tx.get_all(Table, _chat_of(context, table).tables) if other.id != table.id]
    if len(others) >= MOST_CHAT_TABLES:
        raise Refusal("too-many-chat-tables", most=MOST_CHAT_TABLES)
    if not table.timing.slow and sum(not other.timing.slow for other in others) >= MOST_FAST_TABLES:
        raise Refusal("too-many-fast-tables", most=MOST_FAST_TABLES)


def check_own_room(context: Context) -> None:
    """Refuses a new seat to someone with too many, or who may only finish their games in a private bot."""
    if context.request.membership == "playing":
        raise Refusal("unconfirmed")
    if len(context.user.tables) >= MOST_OWN_TABLES:
        raise Refusal("too-many-own-tables", most=MOST_OWN_TABLES)


def _take_seat(context: Context, table: Table) -> None:
    user = context.user
    if table.id not in user.tables:
        check_own_room(context)
    lobby.join(table, user.id, user.name, context.now)
    if context.in_dm:
        table.audience.show_lobby(user.id)


def _chat_of(context: Context, table: Table) -> Chat:
    """The table's own chat, which is not the request's if that came from a private chat."""
    return find_chat(context.tx, table.chat_id) or context.chat
