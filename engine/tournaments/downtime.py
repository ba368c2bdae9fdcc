"""An event in play when the bot or the workers have been down. People will have put their phones away by then."""

from collections.abc import Sequence
from typing import Literal

from engine.tables.contact import GAP_SECONDS, Contact
from engine.tables.model import Table
from engine.tournaments.event import Event
from engine.tournaments.timeline import TOO_LATE_SECONDS

WATCH_SECONDS = 5  # well inside a turn, so that a recall comes before any clock runs out
_NOTE_EVERY_SECONDS = 30
_RECALL_AFTER_SECONDS = 120

Need = Literal["note", "recall", "give-up"]


def needs(event: Event, now: float, contact: Contact) -> Need | None:
    """What the time since `attended_at` calls for. While the bot is away that time is left to grow."""
    if not event.has_started or event.ending or not event.people or now - contact.last > GAP_SECONDS:
        return None
    if event.attended_at is None:
        return "note"
    unattended = now - event.attended_at
    # Whoever restores a backup wants what was in it, however old.
    if unattended > TOO_LATE_SECONDS and event.attended_at > contact.began:
        return "give-up"
    if unattended > _RECALL_AFTER_SECONDS:
        return "recall"
    return "note" if unattended > _NOTE_EVERY_SECONDS else None


def recall(event: Event, tables: Sequence[Table], now: float) -> None:
    """Calls everyone back, and holds every clock for as long as a short check-in. Whoever is there may move."""
    until = now + event.plan.clocks.short_check_in
    event.paused_at = until - event.plan.clocks.pause
    event.write_to(event.people, "recall")
    for table in tables:
        table.held_until = until
