"""People who leave, go quiet and come back."""

from engine.games import Refusal
from engine.tables import deadlines, endings
from engine.tables.model import Fact, Table
from engine.uptime import Uptime


def leave(table: Table, user_id: int, now: float) -> None:
    """Frees the seat in a lobby, and hands it to a computer for good in a game."""
    table.require_open()
    _, seat = table.own_seat(user_id)
    others = [other.user_id for other in table.seats if other.is_staying and other is not seat]
    # On a board an opener need not play. By link they would lose sight of the table.
    if table.opener_id == user_id and not (table.in_lobby and others and table.invitation is None):
        table.opener_id = others[0] if others else None
    if table.in_lobby and others and not table.policy.ready_check:
        table.seats.remove(seat)
        table.changed_at = now
        return
    seat.presence = "left"
    if table.policy.needs_result and not table.in_lobby:
        endings.end_forfeited_duel(table, now)
    elif table.in_lobby or not others:
        endings.finish(table, "deserted", now)


def replace(table: Table, number: int, by: int, now: float, uptime: Uptime) -> list[Fact]:
    """Hands a late player's seat to a computer, at the wish of the person `by`."""
    if table.timing.slow:
        raise Refusal("replace-slow-game")
    if number not in table.awaited or not table.seats[number].is_present:
        raise Refusal("not-awaited")
    if table.seats[number].user_id == by:
        raise Refusal("replace-yourself")
    if number not in deadlines.overdue(table, now, uptime):
        raise Refusal("replace-too-early")
    return send_away(table, number)


def send_away(table: Table, number: int) -> list[Fact]:
    """Has a computer play a seat until its person taps again."""
    table.seats[number].presence = "away"
    return [Fact("away", number)]


def take_seat_back(table: Table, user_id: int, now: float) -> tuple[int, list[Fact]]:
    """Gives a player who taps their seat back. Returns its number, and a fact if a stand-in had it."""
    number, seat = table.own_seat(user_id)
    table.require_open()
    if table.autoplay:
        raise Refusal("hurried")
    if seat.presence != "away":
        return number, []
    seat.presence, seat.timeouts = "here", 0
    seat.start_clock(now)
    if seat.sealed_by_stand_in:
        seat.sealed_move, seat.sealed_by_stand_in = None, False
    return number, [Fact("back", number)]
