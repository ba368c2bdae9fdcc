"""What happens at a table by itself: computers move, and clocks start and run out."""

from collections.abc import Callable

from engine.games import Decision, decision_for
from engine.tables import play, presence
from engine.tables.contact import Contact
from engine.tables.model import BOARD, STAND_IN_LEVEL, Seat, Table

# Chooses a move, given the level, what the seat knows, and how many moves the game has had.
Think = Callable[[str, Decision, int], str]

UNSHOWN_SECONDS = 120  # a turn that no screen has shown starts its clock anyway after this long
TIMEOUTS_TO_AWAY = 2


def shown(table: Table, viewer: int, turn: int | None, now: float) -> bool:
    """Telegram has accepted a screen of `turn`, so the clocks of those who see it start. Says if anything changed."""
    recovered = viewer == BOARD and table.board_refused
    if recovered:
        table.board_refused = False
    current = table.position is not None and table.position.turn == turn
    return _start_clocks(table, now, lambda seat: current and viewer in (BOARD, seat.user_id)) or recovered


def refused(table: Table, viewer: int, now: float) -> bool:
    """Telegram will not take a screen, so whoever has no other route is on the clock. Says if anything changed."""
    changed = False
    if viewer == BOARD:
        changed, table.board_refused = not table.board_refused, True
    elif (number := table.seat_number(viewer)) is not None:
        seat = table.seats[number]
        changed, seat.panel = seat.panel, False
        if changed and table.timing.slow and seat in table.awaited_people:
            table.call_board()
    return _start_clocks(table, now, lambda seat: not play.is_reachable(table, seat)) or changed


def _start_clocks(table: Table, now: float, concerns: Callable[[Seat], bool]) -> bool:
    seats = [seat for seat in table.awaited_people if seat.clock is None and concerns(seat)]
    for seat in seats:
        seat.clock = now
    return bool(seats)


def is_unattended(table: Table) -> bool:
    """Nobody is left to follow the game, so it can be played out at full speed."""
    return not table.in_lobby and (table.hurried or not any(seat.is_staying for seat in table.seats))


def next_due(table: Table, now: float, contact: Contact | None = None) -> float:
    """When `tick` has something to do. Without `contact` the answer may be early, which does no harm."""
    if is_unattended(table):
        return now
    contact = contact and contact.held_until(table.held_until)
    times = [contact.next_check(start, length, now) if contact else start + length for start, length in _clocks(table)]
    if len(table.awaited) > len(table.awaited_people):
        times.append(computer_time(table))
    if table.refresh_at is not None:
        times.append(table.refresh_at)
    return min(times)


def computer_time(table: Table) -> float:
    """Computers pause so that people can follow. Their face-down moves need no pause while a person plays."""
    if not any(seat.is_present for seat in table.seats):
        return table.changed_at + 2 * table.timing.pace
    return table.changed_at + (0 if table.running.simultaneous else table.timing.pace)


def tick(table: Table, now: float, contact: Contact, think: Think) -> None:
    """Does whatever is due. Safe to call at any time, and any number of times."""
    contact = contact.held_until(table.held_until)
    if table.in_lobby:
        if contact.has_run_out(*_lobby_clock(table)):
            play.finish(table, "expired", now)
        return
    if (cap := _cap_clock(table)) and contact.has_run_out(*cap):
        table.hurried = True
        return
    turn = table.running.turn
    for number in table.awaited:
        if table.ending is not None or table.running.turn != turn:
            return
        seat = table.seats[number]
        if not seat.is_present:
            if now >= computer_time(table):
                computer_turn(table, number, now, think)
        elif contact.has_run_out(_clock_start(table, seat.clock), table.timing.turn):
            seat.timeouts += 1
            seat.was_late = True
            if seat.timeouts >= TIMEOUTS_TO_AWAY:
                presence.hand_to_computer(table, number)
            computer_turn(table, number, now, think)
            table.touch_panel(seat)
    if table.ending is None:
        _remind(table, now, contact)


def computer_turn(table: Table, number: int, now: float, think: Think) -> None:
    """A computer makes every step that is left of a seat's turn."""
    seat, turn = table.seats[number], table.running.turn
    while number in table.awaited and table.running.turn == turn:
        text = think(seat.level or STAND_IN_LEVEL, decision_for(table.running, number), len(table.moves))
        play.move(table, number, text, now, stand_in=seat.user_id is not None)


def _remind(table: Table, now: float, contact: Contact) -> None:
    if (half := _half_time_clock(table)) and contact.has_run_out(*half):
        table.nudged, table.refreshed, table.refresh_at = True, True, None
        table.call_board()
        for seat in table.awaited_people:
            seat.was_late, seat.watching_board = True, False
            if not table.has_board or table.board_refused:
                table.call_panel(seat)
    elif table.refresh_at is not None and now >= table.refresh_at:
        table.refreshed, table.refresh_at = True, None
        table.touch_all(urgent=False)


def _clocks(table: Table) -> list[tuple[float, float]]:
    """The start and length of every clock that is running."""
    if table.in_lobby:
        return [_lobby_clock(table)]
    turns = [(_clock_start(table, seat.clock), table.timing.turn) for seat in table.awaited_people]
    return turns + [clock for clock in (_half_time_clock(table), _cap_clock(table)) if clock]


def _clock_start(table: Table, clock: float | None) -> float:
    return table.changed_at + UNSHOWN_SECONDS if clock is None else clock


def _lobby_clock(table: Table) -> tuple[float, float]:
    return table.changed_at, max(table.timing.lobby, table.timing.turn if table.timing.slow else 0)


def _half_time_clock(table: Table) -> tuple[float, float] | None:
    starts = [] if table.nudged else [_clock_start(table, seat.clock) for seat in table.awaited_people]
    return (min(starts), table.timing.turn / 2) if starts else None


def _cap_clock(table: Table) -> tuple[float, float] | None:
    return (table.started_at, table.timing.cap) if table.timing.cap and table.started_at is not None else None
