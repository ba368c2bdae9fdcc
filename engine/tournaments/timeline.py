"""An event in the calendar: announcement, check-in, start, end, and the one after it."""

from datetime import UTC, datetime

from engine.games import Refusal
from engine.games.shuffle import shuffled
from engine.tables.contact import GAP_SECONDS, Contact
from engine.tournaments import entry
from engine.tournaments.event import Ending, Event, Plan
from engine.tournaments.recurrence import Once, Recurrence
from engine.tournaments.schedules import smallest_field

TOO_LATE_SECONDS = 3600  # a start that is this far behind is skipped
_NOTICEABLY_LATE_SECONDS = 60  # by then people need to be called again
_RECHECK_SECONDS = 0.25


def plan_event(plan: Plan, event_id: str, seed: str, now: float) -> Event:
    event = Event(id=event_id, plan=plan, seed=seed, slot=now, starts_at=now)
    reschedule(event, plan.recurrence, now)
    return event


def reschedule(event: Event, recurrence: Recurrence, now: float) -> None:
    """A single date moves this event alone and keeps its schedule. A repeating time moves all yet to start."""
    if isinstance(recurrence, Once):
        event.require_not_started()
        start = recurrence.at.timestamp()
    else:
        start = next(recurrence.occurrences(_instant(now))).timestamp()
    if not (isinstance(recurrence, Once) and event.plan.repeats):
        event.plan.recurrence = recurrence
        event.slot = min(event.slot, now) if event.has_started else start
    if event.has_started:
        return
    _set_start(event, start, now)
    if event.phase == "check-in" and now < event.starts_at - event.plan.clocks.check_in:
        event.phase = "announced"
        for entrant in event.entrants:
            entrant.checked_in = entrant.user_id is None
    was_announced = event.phase != "planned"
    _open_what_is_due(event, now)
    if was_announced:
        _remind(event)


def suspend(event: Event) -> None:
    """The bot has been removed from the group. The schedule waits, in case it is added again."""
    event.plan.suspended = True
    if event.is_dormant:
        event.write_to(event.people, "suspended")
        event.entrants = [each for each in event.entrants if each.user_id is None]


def resume(event: Event) -> None:
    """Starts that have gone by meanwhile are skipped, as after downtime."""
    event.plan.suspended = False
    if event.phase != "planned":
        event.call_board()


def tick(event: Event, now: float, contact: Contact) -> None:
    """Does whatever is due before the start. Nothing happens while the bot is away, as nobody would hear of it."""
    if event.has_started or event.is_dormant or now - contact.last > GAP_SECONDS:
        return
    if now > event.starts_at + TOO_LATE_SECONDS:
        event.missed = 1 + later_starts_missed(event, now)
        end(event, "missed")
    elif event.phase != "check-in":
        _open_what_is_due(event, now)
    elif now >= event.starts_at:
        if contact.since > event.starts_at - event.last_call or now > event.starts_at + _NOTICEABLY_LATE_SECONDS:
            event.starts_at = now + event.last_call
            _remind(event)
        elif contact.last >= event.starts_at:
            _close_check_in(event, now)


def later_starts_missed(event: Event, now: float) -> int:
    return event.plan.recurrence.missed(_instant(event.slot), _instant(now - TOO_LATE_SECONDS))


def next_due(event: Event, now: float, contact: Contact | None = None) -> float:
    """When `tick` has something to do. Without `contact` the answer may be early, which does no harm."""
    clocks = event.plan.clocks
    lead = {"planned": max(clocks.announce, clocks.check_in), "announced": clocks.check_in}.get(event.phase, 0)
    due = event.starts_at - lead
    if due > now or contact is None:
        return due
    return now + (GAP_SECONDS if now - contact.last > GAP_SECONDS else _RECHECK_SECONDS)


def start_now(event: Event, now: float) -> None:
    """Starts with those who have checked in, or before check-in with all who have entered.

    If nobody has entered yet, a short check-in opens instead. The event still stands for its slot in the calendar.
    """
    event.require_not_started()
    if event.phase == "check-in":
        if not _anyone_checked_in(event):
            raise Refusal("event-nobody-checked-in")
        _close_check_in(event, now)
    elif event.people:
        _start(event, now)
    else:
        _set_start(event, now, now)
        _open_what_is_due(event, now)


def end(event: Event, ending: Ending) -> None:
    event.ending = ending
    if ending in ("called-off", "interrupted", "skipped", "aborted", "cancelled", "failed"):
        event.write_to(event.people, "off")
    # The podium or an admin's card tells of the other endings, so their board need not make a sound.
    if ending in ("called-off", "missed", "interrupted", "failed"):
        event.call_board()
    elif event.phase != "planned":
        event.touch_board()


def successor(event: Event, event_id: str, seed: str, now: float) -> Event | None:
    """The event that follows one that has ended. Starts that went by while it was played are passed over."""
    after = max(event.slot, now - TOO_LATE_SECONDS if event.ending in ("missed", "interrupted") else now)
    if event.ending == "called-off" and event.plan.repeats:
        after = now  # an early start that nobody came to does not use up the date
    start = None if event.ending == "cancelled" else event.plan.recurrence.next_after(_instant(after))
    if start is None:
        return None
    slot = start.timestamp()
    following = Event(id=event_id, plan=event.plan.model_copy(deep=True), seed=seed, slot=slot, starts_at=slot)
    following.last_call = min(event.plan.clocks.short_check_in, event.plan.clocks.check_in)
    if event.has_started:
        following.invited = [each.user_id for each in event.entrants if each.user_id and each.invite_again]
    elif event.ending != "called-off":  # an invitation that nobody took up is not repeated
        following.invited = list(event.invited)
    return following


def _instant(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)


def _set_start(event: Event, wanted: float, now: float) -> None:
    """A start that leaves no time to tap Join gets a short check-in first."""
    short = min(event.plan.clocks.short_check_in, event.plan.clocks.check_in)
    event.starts_at = wanted if wanted - now >= short / 6 else now + short
    event.last_call = min(short, event.starts_at - now)


def _open_what_is_due(event: Event, now: float) -> None:
    clocks = event.plan.clocks
    if event.phase == "planned" and now >= event.starts_at - max(clocks.announce, clocks.check_in):
        event.phase = "announced"
        event.write_to(event.invited, "invitation")
        event.touch_board()
    if event.phase == "announced" and now >= event.starts_at - clocks.check_in:
        event.phase = "check-in"
        event.starts_at = max(event.starts_at, now + event.last_call)
        _remind(event)


def _remind(event: Event) -> None:
    event.call_board()
    event.write_to([each for each in event.people if (each, "reminder") not in event.letters], "reminder")


def _anyone_checked_in(event: Event) -> bool:
    return any(each.checked_in for each in event.entrants if each.user_id is not None)


def _close_check_in(event: Event, now: float) -> None:
    if _anyone_checked_in(event):
        event.write_to([each.user_id for each in event.entrants if each.user_id and not each.checked_in], "late")
        event.entrants = [each for each in event.entrants if each.checked_in]
        _start(event, now)
    else:
        end(event, "called-off")


def _start(event: Event, now: float) -> None:
    while len(event.entrants) < smallest_field(event.format):
        entry.add_computer(event)
    event.entrants = shuffled(event.entrants, event.seed, "draw")
    event.phase, event.starts_at, event.attended_at = "pause", now, now
    event.invited = []
    event.call_board()
