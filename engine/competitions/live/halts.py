"""An event that a long outage has halted. It keeps its finished games, and waits to be resumed or closed."""

from engine.competitions.live.model import Event
from engine.competitions.sitting import downtime, timeline
from engine.games import Refusal
from engine.uptime import GAP_SECONDS, Uptime

PATIENCE_SECONDS = 24 * 3600
_NOTICE_SECONDS = 3600  # the least time that people get to see a message: the next announcement, or the question


def halt(event: Event, now: float) -> None:
    """Halts an event, or closes it if no time is left to decide. The caller has taken results and stopped tables."""
    for match in event.rounds[-1] if event.rounds else []:
        if match.places is None:
            match.table_id = None
    event.halted_at, event.missed = now, timeline.later_starts_missed(event, now)
    if now >= deadline(event):
        _close(event)
    else:
        event.tell(event.people, "halted")
        event.post_count += 1


def deadline(event: Event) -> float:
    """When a halted event is closed if nobody has decided: after a day, or sooner so as not to hold up the next."""
    assert event.halted_at is not None
    following, latest = timeline.later_start(event, event.halted_at), event.halted_at + PATIENCE_SECONDS
    return latest if following is None else min(latest, following - _NOTICE_SECONDS)


def tick(event: Event, now: float, uptime: Uptime) -> None:
    """Closes a halted event whose deadline has passed."""
    if now < (due := deadline(event)) or not uptime.is_fresh(now):
        return
    assert event.halted_at is not None
    if uptime.outage_ended > max(due - _NOTICE_SECONDS, event.halted_at):  # another outage hid the question
        halt(event, now)
    else:
        _close(event)


def next_due(event: Event, now: float) -> float:
    return due if (due := deadline(event)) > now else now + GAP_SECONDS


def require_halted(event: Event) -> None:
    if not event.is_halted:
        raise Refusal("event-not-halted")


def resume(event: Event, now: float) -> None:
    """Ends the halt, and calls the players back. The caller deals the stopped games again."""
    require_halted(event)
    event.halted_at, event.missed, event.attended_at = None, 0, now
    event.paused_at = event.paused_at and now
    event.resumptions += 1
    event.post_count += 1
    event.tell(event.people, "resumed")
    downtime.wait_for_everyone(event, now)


def _close(event: Event) -> None:
    """Ends a halted event, with the standings so far if any game was finished."""
    event.halted_at = None
    event.end("interrupted")
