"""When things fall due at a table. A clock is a start and a length, which `Uptime` turns into an end.

A player's clock starts when Telegram accepts a screen that shows them the turn, when their page in the app shows it,
when they have themselves closed every way to them, or after two minutes. While somebody else has cut them off, the
game waits.
"""

from engine.clock import DAY_SECONDS
from engine.tables.audience.reach import cut_off
from engine.tables.audience.surfaces import InApp
from engine.tables.model import SAFE_ABSENCE_SECONDS, Seat, Table
from engine.uptime import Uptime

Countdown = tuple[float, float]

DELIVERY_SECONDS = 120  # a turn that no screen has shown starts its clock anyway after this long
ABANDONED_SECONDS = 7 * DAY_SECONDS  # a private game closes after so long without a move
CUT_OFF_SECONDS = DAY_SECONDS  # how long a game waits for a player who cannot be shown their turn
APP_CHECK_SECONDS = 45  # a page is asked at least this often whether it is still there
APP_PATIENCE_SECONDS = 5  # for its answer
UNREAD_BOARD_SECONDS = 35  # between edits. With delivery's delays, a minute then has no more than two
_BEHIND_SECONDS = 10


def lobby(table: Table) -> Countdown:
    return table.changed_at, max(table.timing.lobby, table.timing.turn if table.timing.slow else 0)


def on_the_clock(table: Table) -> list[Seat]:
    """The awaited people whose time can run out."""
    waiting = cut_off(table)
    return [] if table.is_private else [seat for seat in table.awaited_people if seat not in waiting]


def turn(table: Table, seat: Seat) -> Countdown:
    start = table.changed_at + DELIVERY_SECONDS if seat.clock is None else seat.clock
    return max(past_days_off(seat, start), seat.paused_until), table.timing.turn


def app_check(table: Table, user_id: int) -> float:
    """When a person's page must next say that it is there: as their turn begins, when asked, and now and then."""
    heard_at, asked_at = table.audience.in_app[user_id]
    due = heard_at + APP_CHECK_SECONDS if asked_at is None else asked_at
    seat = table.awaited_seat(user_id)
    is_turn_unseen = seat is not None and (seat.clock is None or heard_at < table.changed_at)
    return min(due, max(heard_at, table.changed_at)) if is_turn_unseen else due


def app_silence(table: Table, user_id: int) -> float:
    """When a page that has not answered counts as lost."""
    return app_check(table, user_id) + APP_PATIENCE_SECONDS


def has_run_out(table: Table, seat: Seat, uptime: Uptime) -> bool:
    """Whether a player's time is over. In the app it is not until their page has shown that it was alive to the end."""
    start, length = turn(table, seat)
    last = table.audience.in_app.get(seat.user_id or 0)
    return uptime.has_run_out(start, length) and (last is None or last.heard_at >= uptime.end_of(start, length))


def unread_board(table: Table) -> float:
    """When a board that only onlookers read may be edited again."""
    return table.audience.board_drawn_at + UNREAD_BOARD_SECONDS


def past_days_off(seat: Seat, start: float) -> float:
    """Moves a clock's start on by as much of the seat's days off as comes after it."""
    return start + max(0, seat.off_until - max(start, seat.off_since))


def start_days_off(seat: Seat, now: float, until: float) -> None:
    if seat.clock is not None:
        seat.clock = past_days_off(seat, seat.clock)  # a seat remembers only its latest days off
    seat.off_since, seat.off_until = now, until


def abandoned(table: Table) -> Countdown | None:
    """When a game closes that waits for someone whose clock does not run."""
    if not (table.awaited_people if table.is_private else cut_off(table)):
        return None
    return table.changed_at, ABANDONED_SECONDS if table.is_private else max(table.timing.turn, CUT_OFF_SECONDS)


def slow_down(table: Table) -> Countdown | None:
    """When a waiting game changes to a day a move. Its players will have gone, and one may pick when it goes on."""
    if table.timing.turn >= CUT_OFF_SECONDS or not cut_off(table):
        return None
    return table.changed_at, max(table.timing.turn, SAFE_ABSENCE_SECONDS)


def half_time(table: Table) -> Countdown | None:
    starts = [] if table.past_half_time else [turn(table, seat)[0] for seat in on_the_clock(table)]
    return (min(starts), table.timing.turn / 2) if starts else None


def is_half_time(table: Table, now: float, uptime: Uptime) -> bool:
    """A reminder costs nobody a turn, so unlike a clock's end it need not wait for proof that no tap came first."""
    return (half := half_time(table)) is not None and uptime.is_fresh(now) and now >= uptime.end_of(*half)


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
    return table.changed_at + (0 if table.prompt.sealed else table.timing.pace)


def is_unattended(table: Table) -> bool:
    """Whether nobody is left to follow the game, so that it can be played out at full speed."""
    return not table.in_lobby and (table.autoplay or not any(seat.is_staying for seat in table.seats))


def is_behind(table: Table, now: float, uptime: Uptime) -> bool:
    """Whether a computer or a clock is long overdue, so that the workers must have been down."""
    due = [uptime.end_of(*turn(table, seat)) for seat in on_the_clock(table)]
    if len(table.awaited) > len(table.awaited_people):
        due.append(computer_time(table))
    return any(now > at + _BEHIND_SECONDS for at in due)


def next_due(table: Table, now: float, uptime: Uptime | None = None) -> float:
    """When the gate's `tick` has something to do. Without `uptime` the answer may be early, which does no harm."""
    if is_unattended(table):
        return now
    clocks = [
        lobby(table) if table.in_lobby else None,
        half_time(table),
        cap(table),
        abandoned(table),
        slow_down(table),
    ]
    clocks += [turn(table, seat) for seat in on_the_clock(table)]
    times = [
        uptime.next_check(start, length, now) if uptime else start + length for start, length in filter(None, clocks)
    ]
    times += (app_silence(table, user_id) for user_id in table.audience.in_app)
    times += [unread_board(table)] if table.audience.board_waits else []
    return min([*times, computer_time(table)] if len(table.awaited) > len(table.awaited_people) else times)


def restart_after_outage(table: Table, uptime: Uptime) -> bool:
    """Restarts slow clocks at the end of an outage, so that screens show the new deadline. Says whether any moved."""
    moved = [seat for seat in on_the_clock(table) if seat.clock is not None and seat.clock < uptime.outage_ended]
    for seat in moved:
        seat.clock = uptime.outage_ended
    return bool(moved)


def rewind(table: Table, now: float) -> None:
    """Moves times that lie in the future to the present, as after the clock has been set back."""
    table.changed_at = min(table.changed_at, now)
    table.started_at = table.started_at and min(table.started_at, now)
    table.paused_until = min(table.paused_until, now + table.timing.longest_pause)
    audience = table.audience
    moments = (asked_at or heard_at for heard_at, asked_at in audience.in_app.values())
    if max(audience.board_drawn_at, *moments, 0) > now + APP_PATIENCE_SECONDS:
        audience.board_drawn_at, audience.in_app = 0, dict.fromkeys(audience.in_app, InApp(now))
    # Assigning to a model is slow, and this runs on every move.
    for seat in [each for each in table.seats if max(each.clock or 0, each.paused_until) > now]:
        seat.clock = seat.clock and min(seat.clock, now)
        seat.paused_until = min(seat.paused_until, now + table.timing.longest_pause)
