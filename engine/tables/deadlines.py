"""When things fall due at a table. A clock is a start and a length, which `Contact` turns into an end."""

from engine.tables.contact import Contact
from engine.tables.model import Seat, Table

Countdown = tuple[float, float]

UNSHOWN_SECONDS = 120  # a turn that no screen has shown starts its clock anyway after this long
_BEHIND_SECONDS = 10


def lobby(table: Table) -> Countdown:
    return table.changed_at, max(table.timing.lobby, table.timing.turn if table.timing.slow else 0)


def turn(table: Table, seat: Seat) -> Countdown:
    start = table.changed_at + UNSHOWN_SECONDS if seat.clock is None else seat.clock
    return max(start, seat.held_until, seat.off_until), table.timing.turn


def uncounted_wait(table: Table, seat: Seat, now: float) -> float:
    """How long the table has been waiting for an awaited seat, less days off and outages."""
    return min(max(now - max(table.changed_at, seat.off_until, seat.counted_at), 0), table.timing.turn)


def count_wait(table: Table, seat: Seat, now: float) -> None:
    seat.seconds_taken, seat.counted_at = seat.seconds_taken + uncounted_wait(table, seat, now), now


def half_time(table: Table) -> Countdown | None:
    starts = [] if table.past_half_time else [turn(table, seat)[0] for seat in table.awaited_people]
    return (min(starts), table.timing.turn / 2) if starts else None


def cap(table: Table) -> Countdown | None:
    if not table.timing.cap or table.started_at is None or table.undelivered_since is not None:
        return None
    return max(table.started_at, table.held_until), table.timing.cap + table.undelivered


def note_delivery(table: Table, now: float) -> None:
    """Stops the cap for as long as anyone's turn waits for its screen."""
    if table.undelivered_since is not None:
        # An outage restarts the cap, so its length must not be added as well.
        table.undelivered += min(max(now - table.undelivered_since, 0), UNSHOWN_SECONDS)
    waits = table.timing.cap and any(seat.clock is None for seat in table.awaited_people)
    table.undelivered_since = now if waits else None


def computer_time(table: Table) -> float:
    """Computers pause so that people can follow. Their sealed moves need no pause while a person plays."""
    if not any(seat.is_present for seat in table.seats):
        return table.changed_at + 2 * table.timing.pace
    return table.changed_at + (0 if table.prompt.sealed else table.timing.pace)


def is_unattended(table: Table) -> bool:
    """Nobody is left to follow the game, so it can be played out at full speed."""
    return not table.in_lobby and (table.hurried or not any(seat.is_staying for seat in table.seats))


def is_behind(table: Table, now: float, contact: Contact) -> bool:
    """A computer or a clock should have moved a while ago, so the workers were down. No cap may count that time."""
    due = [contact.end_of(*turn(table, seat)) for seat in table.awaited_people]
    if len(table.awaited) > len(due):
        due.append(computer_time(table))
    return any(now > at + _BEHIND_SECONDS for at in due)


def next_due(table: Table, now: float, contact: Contact | None = None) -> float:
    """When the gate's `tick` has something to do. Without `contact` the answer may be early, which does no harm."""
    if is_unattended(table):
        return now
    people = table.awaited_people
    clocks = [lobby(table) if table.in_lobby else None, half_time(table), cap(table)]
    clocks += [turn(table, seat) for seat in people]
    times = [
        contact.next_check(start, length, now) if contact else start + length for start, length in filter(None, clocks)
    ]
    return min([*times, computer_time(table)] if len(table.awaited) > len(people) else times)


def overdue(table: Table, now: float, contact: Contact) -> list[int]:
    """The seats that can be replaced. Each has its own half time, as its clock may have started late."""
    if not table.policy.replacing or table.timing.slow or not contact.is_fresh(now):
        return []
    shown = [(seat, seat.clock) for seat in table.awaited_people if seat.clock is not None and not seat.unshown]
    return [table.seats.index(seat) for seat, clock in shown if contact.has_run_out(clock, table.timing.turn / 2)]


def restart_after_outage(table: Table, contact: Contact) -> bool:
    """Stores the start that `contact` gives a slow clock anyway, for screens show its end. Says whether any moved."""
    moved = [seat for seat in table.awaited_people if seat.clock is not None and seat.clock < contact.outage_ended]
    for seat in moved:
        seat.clock = contact.outage_ended
    return bool(moved)


def rewind(table: Table, now: float) -> None:
    """After the machine's clock has been set back, what has happened must not lie in the future."""
    table.changed_at = min(table.changed_at, now)
    table.started_at = table.started_at and min(table.started_at, now)
    table.held_until = min(table.held_until, now + table.timing.hold)
    for seat in table.seats:
        seat.clock = seat.clock and min(seat.clock, now)
        seat.held_until = min(seat.held_until, now + table.timing.hold)
