"""People who leave, go quiet, come back, or open and close their DM."""

from engine.games import Refusal
from engine.tables import play
from engine.tables.model import Seat, Table


def leave(table: Table, user_id: int, now: float) -> None:
    """Frees the seat in a lobby, and hands it to a computer for good in a game."""
    table.require_open()
    _, seat = table.own_seat(user_id)
    others = [other.user_id for other in table.seats if other.is_staying and other is not seat]
    table.touch_all(urgent=False)
    table.touch_panel(seat)
    if table.opener_id == user_id:
        table.opener_id = others[0] if others else None
    if table.in_lobby and others:
        table.seats.remove(seat)
        table.changed_at = now
        return
    seat.presence, seat.panel = "left", False
    # A tournament needs the result, so there the computers play on.
    if table.event_id is not None:
        play.end_forfeited_duel(table, now)
    elif not others:
        play.finish(table, "deserted", now)


def hand_to_computer(table: Table, number: int) -> Seat:
    """Marks an awaited person as away. Any tap of theirs takes the seat back."""
    if number not in table.awaited or not table.seats[number].is_present:
        raise Refusal("not-awaited")
    seat = table.seats[number]
    seat.presence = "away"
    table.touch_all(urgent=False)
    table.call_panel(seat)
    return seat


def come_back(table: Table, seat: Seat, now: float) -> bool:
    """Takes the seat back from a stand-in. Says whether one had it."""
    if seat.presence != "away" or table.ending is not None or table.hurried:
        return False
    seat.presence, seat.timeouts, seat.clock = "here", 0, now
    if seat.held_by_stand_in:
        seat.held, seat.held_by_stand_in = None, False
    table.touch_all(urgent=False)
    table.touch_panel(seat)
    return True


def open_panel(table: Table, seat: Seat) -> None:
    seat.panel = True
    table.call_panel(seat)


def mute_panel(table: Table, seat: Seat) -> None:
    if not table.has_board:
        raise Refusal("no-board")
    table.touch_panel(seat)
    seat.panel = False
