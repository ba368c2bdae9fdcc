"""Making a table and seating people at it, within the limits of a chat and of a person."""

import secrets
from collections.abc import Sequence
from typing import Literal

from bot.actions.context import Context
from bot.screens.parts import Answer, deep_link
from bot.screens.wording import distinct_players
from bot.tables.buttons import TableButton
from bot.tables.handlers.following import tell_followers
from engine.document import new_id
from engine.games import Refusal
from engine.people.chats import find_chat, reachable
from engine.people.model import MOST_OWN_TABLES, Chat
from engine.ratings.model import Record, Stats
from engine.tables import Seat, Surface, Table, Timing, invitations, lobby, lobby_news, overflow
from engine.tables.audience.reach import without_panel
from engine.tables.storing import add_table, list_with_people, save_table

MOST_CHAT_TABLES = 100  # a club of 200, all in pairs
NEWCOMER_GAMES = 3
_COMPUTERS_IN_DM = 2
_WATCHING_SECONDS = 60  # whoever has tapped an inline message since then is still looking at it
_INVITATION_BYTES = 12


def open_table(context: Context, game: str, turn_seconds: float | None = None) -> Table:
    """Opens a table in the chat and topic of the request, with that chat's settings."""
    table = new_table(context, game, new_id())
    table.timing.turn = turn_seconds or table.timing.turn
    kind: Literal["board", "panel"] = "panel" if context.in_dm else "board"
    set_up(context, table, Surface(kind=kind, chat_id=table.chat_id, thread_id=context.request.thread_id))
    table.spare_computers = _COMPUTERS_IN_DM if context.in_dm else 0
    for _ in range(table.spare_computers):
        lobby.add_computer(table, context.now)
    add_table(context.tx, table)
    return table


def new_table(context: Context, game: str, table_id: str) -> Table:
    chat = context.chat
    return Table(
        id=table_id,
        game=game,
        rules=chat.rules_for(game),
        level="easy" if is_newcomer(context, game) else chat.level,
        timing=new_timing(context, chat.turn_seconds or context.tuning.turn_seconds),
        chat_id=chat.id,
        changed_at=context.now,
    )


def is_newcomer(context: Context, game: str) -> bool:
    """Whether the sender is in their private chat, has chosen no level there, and has hardly played this game."""
    if not context.in_dm or context.chat.has_own_level:
        return False
    stats = context.tx.get(Stats, context.user.id) or Stats(id=context.user.id)
    return stats.records.get(game, Record()).played < NEWCOMER_GAMES


def new_timing(context: Context, turn_seconds: float) -> Timing:
    tuning = context.tuning
    return Timing(turn=turn_seconds, pace=tuning.computer_pace, lobby=tuning.lobby_seconds, quiet=tuning.quiet_seconds)


def set_up(context: Context, table: Table, home: Surface) -> None:
    """Gives a new table its first surface, and the sender a seat."""
    home.home = True
    table.audience.surfaces.append(home)
    if home.kind == "board":
        chat = _chat_of(context, table)
        if len(chat.tables) >= MOST_CHAT_TABLES:
            raise Refusal("too-many-chat-tables", most=MOST_CHAT_TABLES)
        place(context, table)
        has_left = chat.bot_absent and home.inline_id is not None  # so nobody could change the setting
        if chat.admins_only and not has_left and (context.in_dm or not context.is_admin):
            raise Refusal("admins-open-in-group" if context.in_dm else "admins-open-tables")
        tell_followers(context, chat, table)
        # An inline message is an invitation. Its rematch hides the result, and so does not wait for long.
        is_invitation = home.inline_id is not None and not table.last_seats
        table.timing.lobby = lobby.INVITATION_SECONDS if is_invitation else context.tuning.lobby_seconds
    elif not table.policy.ready_check:
        make_link(table)
    # An anonymous admin has no seat until they tap Join.
    if context.request.sender is not None:
        _take_seat(context, table)


def make_link(table: Table) -> None:
    """Telegram does not say when a link is shared, so every table that has one waits for days."""
    table.invitation, table.timing.lobby = secrets.token_hex(_INVITATION_BYTES), lobby.INVITATION_SECONDS


def join_lobby(context: Context, table: Table, tells_opener: bool = True) -> Answer:
    """Seats the sender. Whoever came first to an invitation's table may be in another chat by now, and is told."""
    _take_seat(context, table)
    waiting = table.people[:-1][:1] if tells_opener and invitations.is_invitation(table) else []
    if table.audience.is_inline:
        waiting = [seat for seat in waiting if context.now - seat.heard_at > _WATCHING_SECONDS]
    for seat in waiting:
        lobby_news.call(context.tx, table, seat.user_id)
    save_table(context.tx, table)
    list_with_people(context.tx, table)
    return way_to_panel(context, table) or out_of_reach(context, waiting) or Answer(context.t("answer-joined"))


def out_of_reach(context: Context, seats: Sequence[Seat]) -> Answer | None:
    """Tells the sender which of these people the bot cannot write to, if there are any."""
    reached = reachable(context.tx, (seat.user_id for seat in seats))
    names = ", ".join(distinct_players([seat for seat in seats if seat.user_id not in reached], context.t))
    return Answer(context.t("answer-out-of-reach", names=names), alert=True) if names else None


def place(context: Context, table: Table) -> Answer | None:
    """Settles whether a lobby's game will have a board. If it has just lost it, the answer says so."""
    sender = context.request.sender
    has_lost_board = overflow.place(context.tx, table, _chat_of(context, table), sender.id if sender else None)
    return Answer(context.t("off-board-lobby"), alert=True) if has_lost_board else None


def way_to_panel(context: Context, table: Table) -> Answer | None:
    """Opens the private chat of a sender who has to play there, and has it closed."""
    if not table.audience.off_board or table.seat_number(context.user.id) is None or context.user.dm_open:
        return None
    return Answer(url=deep_link(context.bot_name, TableButton(verb="hand", table_id=table.id)))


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
        context.bring(table)
    overflow.offer_panels(context.tx, table)
    table.starting &= not without_panel(table)


def _chat_of(context: Context, table: Table) -> Chat:
    """The table's own chat, which is not the request's if that came from a private chat."""
    return find_chat(context.tx, table.chat_id) or context.chat
