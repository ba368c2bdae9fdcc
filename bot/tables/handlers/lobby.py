"""A lobby's buttons."""

from math import ceil

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Answer
from bot.screens.wording import distinct_players, duration, plain_player
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import is_opener_or_admin, table_here
from bot.tables.handlers.seating import join_lobby, out_of_reach, place, way_to_panel
from bot.tables.screens.lobby import TURN_TIMES
from engine.games import Refusal
from engine.tables import Seat, Table, invitations, lobby, lobby_news, overflow
from engine.tables.audience.reach import without_panel
from engine.tables.starting import deal_once_read
from engine.tables.storing import deal_table, leave_table, save_table

router = Router()


@router.callback_query(TableButton.does("join"), flags=flagged(Flag.INLINE))
def join(context: Context, callback_data: TableButton) -> Answer:
    table = table_here(context, callback_data.table_id)
    seat = next((each for each in table.people if each.user_id == context.user.id), None)
    if table.ending is None and (way := way_to_panel(context, table)):
        return way
    if not table.in_lobby or seat is None or seat.called_at is None:
        return join_lobby(context, table)
    # Someone who has been called shows by this too that they are here.
    seat.called_at = None
    lobby.note_tap(table, context.user.id, context.now)
    save_table(context.tx, table)
    return Answer(context.t("answer-joined"))


@router.callback_query(TableButton.does("add"), flags=flagged(Flag.INLINE))
def add_computer(context: Context, callback_data: TableButton) -> str:
    table = _own_lobby(context, callback_data.table_id)
    seat = lobby.add_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-added", name=plain_player(seat, context.t))


@router.callback_query(TableButton.does("remove"), flags=flagged(Flag.INLINE))
def remove_computer(context: Context, callback_data: TableButton) -> str:
    table = _own_lobby(context, callback_data.table_id)
    lobby.remove_computer(table, context.now)
    save_table(context.tx, table)
    return context.t("answer-computer-removed")


@router.callback_query(TableOption.does("ruleset", "level", "pace", "friendly"), flags=flagged(Flag.INLINE))
def set_option(context: Context, callback_data: TableOption) -> Answer:
    table, value, t = _own_lobby(context, callback_data.table_id), callback_data.value, context.t
    was_slow = table.timing.slow
    if callback_data.verb == "ruleset":
        lobby.set_rules(table, value, context.user.id)
        answer = t(f"answer-rules-{table.game}-{value}")
    elif callback_data.verb == "level":
        lobby.set_level(table, value)
        answer = t("answer-level", level=t(f"level-{value}"))
    elif callback_data.verb == "friendly" and value in ("on", "off"):
        lobby.set_friendly(table, value == "on", context.user.id, context.now)
        answer = t(f"answer-friendly-{value}")
    elif callback_data.verb == "pace" and value in map(str, TURN_TIMES):
        lobby.set_turn(table, float(value), context.user.id)
        answer = t("answer-turn-time", time=duration(int(value), t))
    else:
        raise Refusal("unknown-button")
    moved = place(context, table) if table.audience.board and table.timing.slow != was_slow else None
    save_table(context.tx, table)
    return moved or Answer(answer)


@router.callback_query(TableOption.does("start"), flags=flagged(Flag.INLINE))
def start(context: Context, callback_data: TableOption) -> Answer:
    table, user, now = _friends_lobby(context, callback_data.table_id), context.user, context.now
    if table.audience.is_inline and len(table.seats) == 1 and table.seat_number(user.id) is None:
        join_lobby(context, table, tells_opener=False)  # whoever posted the message has no seat until they tap
    seat = next((each for each in table.people if each.user_id == user.id), None)
    if way := way_to_panel(context, table):
        return way
    _check_may_start(context, table, seat)
    if seat is not None:
        if not callback_data.value.isdecimal() or int(callback_data.value) < seat.terms:
            raise Refusal("terms-changed")
        seat.called_at = None
    lobby.require_players(table)
    lobby.note_tap(table, user.id, now)
    if (silent := invitations.silent(table, now)) and not invitations.may_leave_behind(table, now):
        return _call(context, table, silent)
    for user_id in [each.user_id for each in silent if each.user_id]:
        leave_table(context.tx, table, user_id, quietly=True)
        lobby_news.tell(context.tx, table, user_id, "left-behind", user_id)
    if held_up := _check_screens(context, table):
        return held_up
    deal_once_read(context.tx, table)
    return Answer(context.t("answer-starting" if table.starting else "answer-started"))


def _check_screens(context: Context, table: Table) -> Answer | None:
    """Says why the deal must wait, if the lobby has promised a board that is gone, or a player would see no cards."""
    tx, t, audience = context.tx, context.t, table.audience
    # While an inline lobby was idle, others may have taken its place.
    answer = place(context, table) if audience.is_inline and not audience.off_board else None
    overflow.offer_panels(tx, table)
    if answer is None and (wait := overflow.wait_for_panels(tx, table)):
        names = ", ".join(distinct_players([table.seats[number] for number in without_panel(table)], t))
        answer = Answer(t("answer-off-board-waits", names=names, time=duration(ceil(wait), t)), alert=True)
    if table.ending is not None or not lobby.has_enough(table):
        return Answer(t("refusal-nobody-seated" if table.ending else "refusal-too-few-players"), alert=True)
    if answer:
        save_table(tx, table)
    return answer


def _call(context: Context, table: Table, silent: list[Seat]) -> Answer:
    """Asks those who may be gone to tap Start too. Tapping again does not ring their phones again."""
    in_group = not invitations.is_invitation(table)
    for seat in silent:
        if seat.called_at is None or context.now - seat.called_at > invitations.HERE_SECONDS:
            seat.called_at = context.now
            if in_group:
                table.audience.repost_board()
            else:
                lobby_news.call(context.tx, table, seat.user_id)
    save_table(context.tx, table)
    names = ", ".join(distinct_players(silent, context.t))
    unreached = None if in_group else out_of_reach(context, silent)
    return unreached or Answer(context.t("answer-called", names=names), alert=True)


@router.callback_query(TableButton.does("ready"))
def confirm(context: Context, callback_data: TableButton) -> str:
    table = table_here(context, callback_data.table_id)
    if not table.policy.ready_check:
        raise Refusal("unknown-button")
    table.require_lobby()
    table.own_seat(context.user.id)[1].ready = True
    (deal_table if lobby.is_ready(table) else save_table)(context.tx, table)
    return context.t("confirm-waiting" if table.in_lobby else "answer-started")


def _check_may_start(context: Context, table: Table, seat: Seat | None) -> None:
    """Refuses to deal the cards while the opener may still be waiting for a friend. An inline table has no host."""
    if seat is None:
        if not is_opener_or_admin(context, table):
            raise Refusal("join-first")
    elif table.invitation:
        if seat.user_id != table.opener_id and seat.called_at is None:
            raise Refusal("opener-only")
    elif not table.audience.is_inline and seat.called_at is None:
        wait = lobby.wait_for_opener(table, context.now)
        if wait and not is_opener_or_admin(context, table):
            raise Refusal("opener-starts", time=duration(_rounded_up(wait), context.t))
    if not any(each.user_id for each in table.seats):
        raise Refusal("nobody-seated")


def _friends_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.policy.ready_check:
        raise Refusal("unknown-button")
    return table


def _own_lobby(context: Context, table_id: str) -> Table:
    table = _friends_lobby(context, table_id)
    if table.seat_number(context.user.id) is None and not is_opener_or_admin(context, table):
        raise Refusal("join-first")
    if table.invitation and context.user.id != table.opener_id:
        raise Refusal("opener-only")
    lobby.note_tap(table, context.user.id, context.now)
    table.starting = False
    return table


def _rounded_up(seconds: float) -> int:
    unit = 3600 if seconds > 7200 else 60 if seconds > 120 else 1
    return ceil(seconds / unit) * unit
