"""When things fall due at a table. A clock is a start and a length, which `Uptime` turns into an end.

A player's clock starts when Telegram accepts a screen that shows them the turn, when every way to them has been
refused, or after two minutes.
"""

from engine.tables.model import Seat, Table
from engine.uptime import Uptime

Countdown = tuple[float, float]

DELIVERY_SECONDS = 120  # a turn that no screen has shown starts its clock anyway after this long
_BEHIND_SECONDS = 10


def lobby(table: Table) -> Countdown:
    return table.changed_at, max(table.timing.lobby, table.timing.turn if table.timing.slow else 0)


def turn(table: Table, seat: Seat) -> Countdown:
    start = table.changed_at + DELIVERY_SECONDS if seat.clock is None else seat.clock
    return max(start, seat.paused_until, seat.off_until), table.timing.turn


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
    return max(table.started_at, table.paused_until), table.timing.cap + table.undelivered


def note_delivery(table: Table, now: float) -> None:
    """Stops the cap for as long as anyone's turn waits for its screen."""
    if table.undelivered_since is not None:
        # An outage restarts the cap, so its length must not be added as well.
        table.undelivered += min(max(now - table.undelivered_since, 0), DELIVERY_SECONDS)
    waits = table.timing.cap and any(seat.clock is None for seat in table.awaited_people)
    table.undelivered_since = now if waits else None


def computer_time(table: Table) -> float:
    """When a computer moves. It pauses so that people can follow, except for a sealed move."""
    if not any(seat.is_present for seat in table.seats):
        return table.changed_at + 2 * table.timing.pace
    return table.changed_at + (0 if table.prompt.sealed else table.timing.pace)


def is_unattended(table: Table) -> bool:
    """Whether nobody is left to follow the game, so that it can be played out at full speed."""
    return not table.in_lobby and (table.autoplay or not any(seat.is_staying for seat in table.seats))


def is_behind(table: Table, now: float, uptime: Uptime) -> bool:
    """Whether a computer or a clock is long overdue, so that the workers must have been down."""
    due = [uptime.end_of(*turn(table, seat)) for seat in table.awaited_people]
    if len(table.awaited) > len(due):
        due.append(computer_time(table))
    return any(now > at + _BEHIND_SECONDS for at in due)


def next_due(table: Table, now: float, uptime: Uptime | None = None) -> float:
    """When the gate's `tick` has something to do. Without `uptime` the answer may be early, which does no harm."""
    if is_unattended(table):
        return now
    people = table.awaited_people
    clocks = [lobby(table) if table.in_lobby else None, half_time(table), cap(table)]
    clocks += [turn(table, seat) for seat in people]
    times = [
        uptime.next_check(start, length, now) if uptime else start + length for start, length in filter(None, clocks)
    ]
    return min([*times, computer_time(table)] if len(table.awaited) > len(people) else times)


def overdue(table: Table, now: float, uptime: Uptime) -> list[int]:
    """The seats that can be replaced, as half of their own time has gone."""
    if not table.policy.replacing or table.timing.slow or not uptime.is_fresh(now):
        return []
    shown = [(seat, seat.clock) for seat in table.awaited_people if seat.clock is not None and not seat.turn_unseen]
    return [table.seats.index(seat) for seat, clock in shown if uptime.has_run_out(clock, table.timing.turn / 2)]


def restart_after_outage(table: Table, uptime: Uptime) -> bool:
    """Restarts slow clocks at the end of an outage, so that screens show the new deadline. Says whether any moved."""
    moved = [seat for seat in table.awaited_people if seat.clock is not None and seat.clock < uptime.outage_ended]
    for seat in moved:
        seat.clock = uptime.outage_ended
    return bool(moved)


def rewind(table: Table, now: float) -> None:
    """Moves times that lie in the future to the present, as after the clock has been set back."""
    table.changed_at = min(table.changed_at, now)
    table.started_at = table.started_at and min(table.started_at, now)
    table.paused_until = min(table.paused_until, now + table.timing.longest_pause)
    for seat in [each for each in table.seats if max(each.clock or 0, each.paused_until) > now]:
        seat.clock = seat.clock and min(seat.clock, now)
        seat.paused_until = min(seat.paused_until, now + table.timing.longest_pause)
