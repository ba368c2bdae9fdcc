"""An event in play when the bot or the workers have been down. People will have put their phones away by then."""

from collections.abc import Sequence
from typing import Literal

from engine.competitions.sitting.model import Sitting
from engine.competitions.sitting.timeline import TOO_LATE_SECONDS
from engine.tables import Table
from engine.uptime import Uptime

CHECK_SECONDS = 5  # well inside a turn, so that a recall comes before any clock runs out
_NOTE_EVERY_SECONDS = 20  # a gap looks longer by up to this much
_RECALL_AFTER_SECONDS = 120

Need = Literal["note", "recall", "halt"]


def needs(event: Sitting, now: float, uptime: Uptime) -> Need | None:
    """What to do about the time since `attended_at`: only note the present, recall the players, or halt the event.

    While the bot is away it asks for nothing, so that this time grows to the length of the outage.
    """
    if not event.has_started or event.ending or not event.people or not uptime.is_fresh(now):
        return None
    if event.attended_at is None or event.attended_at > now:
        return "note"
    unattended = now - event.attended_at
    # Whoever restores a backup wants what was in it, however old. Across a step of the clock, the age is unknown.
    if unattended > TOO_LATE_SECONDS and event.attended_at > max(uptime.began, uptime.stepped_at):
        return "halt"
    if unattended > _RECALL_AFTER_SECONDS:
        return "recall"
    return "note" if unattended > _NOTE_EVERY_SECONDS else None


def recall(event: Sitting, tables: Sequence[Table], now: float, uptime: Uptime) -> None:
    """Calls everyone back. Play goes on at once, but a clock waits for its player as long as a short check-in."""
    # A machine that was paused looks just like one whose clock was set, so people are called after a step too.
    stepped = uptime.stepped_at > (event.attended_at or 0)
    event.tell(event.people, "recall-step" if stepped else "recall")
    wait_for_everyone(event, now)
    for table in tables:
        hold(event, table)


def wait_for_everyone(event: Sitting, now: float) -> None:
    event.paused_until, event.recalled = now + event.plan.clocks.short_check_in, event.people


def hold(event: Sitting, table: Table) -> None:
    """Makes the clocks of a table's recalled players wait for them."""
    table.timing.longest_pause = event.plan.clocks.short_check_in
    for seat in table.seats:
        if seat.user_id in event.recalled:
            seat.paused_until = table.paused_until = event.paused_until
