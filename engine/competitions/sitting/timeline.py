"""An event in the calendar: announcement, check-in, start, end, and the one after it."""

from datetime import UTC, datetime

from engine.competitions.calendar.recurrence import Once, Recurrence
from engine.competitions.model import Ending, Phase, Plan
from engine.competitions.sitting.model import S, Sitting
from engine.games import Refusal
from engine.uptime import GAP_SECONDS, Uptime

TOO_LATE_SECONDS = 3600  # a start that is this far behind is skipped
_NOTICEABLY_LATE_SECONDS = 60  # by then people need to be called again
_RECHECK_SECONDS = 0.25


def plan_event(model: type[S], plan: Plan, event_id: str, seed: str, now: float) -> S:
    event = model(id=event_id, life_cycle=model.kind, plan=plan, seed=seed, slot=now, starts_at=now)
    reschedule(event, plan.recurrence, now)
    return event


def reschedule(event: Sitting, recurrence: Recurrence, now: float) -> None:
    """Changes the time. A single date moves only this event of a schedule, and a repeat moves all yet to start."""
    if isinstance(recurrence, Once):
        event.require_not_started()
        start = recurrence.at.timestamp()
    else:
        start = next(recurrence.occurrences(_instant(now))).timestamp()
    if not (isinstance(recurrence, Once) and event.plan.repeats):
        event.plan.recurrence = recurrence
        event.slot = min(event.slot, now) if event.has_started else start
    if not event.has_started:
        if event.is_announced and start != event.starts_at:
            event.moved_from = event.starts_at
        _move(event, start, now)


def open_sign_up_early(event: Sitting) -> None:
    """Opens sign-up ahead of the announcement, for this event and for those that follow it."""
    event.plan.early_sign_up = True
    if not event.is_announced:
        event.early = True
        event.post_count += 1


def suspend(event: Sitting) -> None:
    """Makes the schedule wait, as the bot has been removed from the group and may be added again."""
    event.plan.suspended = True
    if event.is_dormant:
        event.tell(event.people + event.waiting_ids, "suspended")
        event.waiting = []
        event.entrants = [each for each in event.entrants if each.user_id is None]


def resume(event: Sitting) -> None:
    """Ends a suspension. Starts that have gone by meanwhile are skipped, as after downtime."""
    event.plan.suspended = False
    if event.is_announced:
        event.post_count += 1


def tick(event: Sitting, now: float, uptime: Uptime) -> None:
    """Does whatever is due before the start. Nothing happens while the bot is away, as nobody would hear of it."""
    if event.has_started or event.is_dormant or not uptime.is_fresh(now):
        return
    # A start that the clock has jumped over was not missed for long, as far as anyone can tell.
    if now > max(event.starts_at, uptime.stepped_at) + TOO_LATE_SECONDS:
        event.missed = 1 + later_starts_missed(event, now)
        _fall_through(event, "missed", now)
    elif event.phase != "check-in":
        _open_what_is_due(event, now)
    elif now >= event.starts_at:
        if uptime.since > event.starts_at - event.last_call or now > event.starts_at + _NOTICEABLY_LATE_SECONDS:
            event.starts_at = now + event.last_call
            _remind(event)
        elif uptime.last >= event.starts_at:
            _close_check_in(event, now)


def later_starts_missed(event: Sitting, now: float) -> int:
    return event.plan.recurrence.missed(_instant(event.slot), _instant(now - TOO_LATE_SECONDS))


def later_start(event: Sitting, now: float) -> float | None:
    """The first start after this event's own that could still be held."""
    start = event.plan.recurrence.next_after(_instant(max(event.slot, now - TOO_LATE_SECONDS)))
    return start.timestamp() if start else None


def next_start(event: Sitting, now: float) -> float | None:
    """The start of the one that would follow, if this event ended now."""
    start = event.plan.recurrence.next_after(_instant(max(event.slot, now))) if event.plan.repeats else None
    return start.timestamp() if start else None


def next_due(event: Sitting, now: float, uptime: Uptime | None = None) -> float:
    """When `tick` has something to do. Without `uptime` the answer may be early, which does no harm."""
    due = event.starts_at - _lead(event, event.phase)
    if due > now or uptime is None:
        return due
    return now + (_RECHECK_SECONDS if uptime.is_fresh(now) else GAP_SECONDS)


def check_may_start(event: Sitting) -> None:
    event.require_not_started()
    if event.phase == "check-in" and not _anyone_checked_in(event):
        raise Refusal("event-nobody-checked-in")


def start_now(event: Sitting, now: float) -> None:
    """Starts with those who have checked in, or before check-in with all who have entered.

    If nobody has entered yet, a short check-in opens instead, and if nobody comes the event keeps its own time.
    """
    check_may_start(event)
    if event.phase == "check-in":
        _close_check_in(event, now)
    elif event.people:
        _start(event, now)
    else:
        event.own_start, event.moved_from = event.starts_at, None
        _set_start(event, now, now)
        _open_what_is_due(event, now)
    if event.has_started:
        event.started_early = True  # the board says so. Its players get their cards, which nothing should hold up


def successor(event: S, event_id: str, seed: str, now: float) -> S | None:
    """The event that follows one that has ended. Starts that went by while it was played are passed over."""
    was_offline = event.reason in ("missed", "interrupted")
    after = max(event.slot, now - TOO_LATE_SECONDS if was_offline else now)
    if event.ending in ("called-off", "missed") and event.plan.repeats and event.slot > now:
        after = event.slot - 1  # it was moved ahead of its date and did not take place, so the date is not used up
    start = None if event.reason in ("cancelled", "banned") else event.plan.recurrence.next_after(_instant(after))
    if start is None:
        return None
    slot, plan = start.timestamp(), event.plan.model_copy(deep=True)
    following = type(event)(id=event_id, life_cycle=event.kind, plan=plan, seed=seed, slot=slot, starts_at=slot)
    following.last_call = min(event.plan.clocks.short_check_in, event.plan.clocks.check_in)
    if event.plan.early_sign_up:
        open_sign_up_early(following)
    if event.has_started:
        following.invited = [each.user_id for each in event.entrants if each.user_id and each.invite_again]
    elif event.ending != "called-off":  # an invitation that nobody took up is not repeated
        following.invited = list(event.invited)
    return following


def _instant(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)


def _move(event: Sitting, start: float, now: float) -> None:
    event.own_start, event.false_start = None, False
    _set_start(event, start, now)
    if event.phase == "check-in" and now < event.starts_at - event.plan.clocks.check_in:
        event.phase = "announced"
        for entrant in event.entrants + event.waiting:
            entrant.checked_in = entrant.user_id is None
    _open_what_is_due(event, now)


def _fall_through(event: Sitting, ending: Ending, now: float) -> None:
    """Ends an event that has failed to start. If Start now had brought it forward, it goes back to its own time."""
    if event.own_start is None or event.own_start <= now:
        event.end(ending)
        return
    _move(event, event.own_start, now)
    _remind(event)
    event.false_start, event.missed = ending == "called-off", 0
    if not event.people and now < event.starts_at - _lead(event, "planned"):
        event.phase = "planned"


def _lead(event: Sitting, phase: Phase) -> float:
    """How long before the start a phase ends."""
    clocks = event.plan.clocks
    return {"planned": max(clocks.announce, clocks.check_in), "announced": clocks.check_in}.get(phase, 0)


def _set_start(event: Sitting, wanted: float, now: float) -> None:
    """Sets the start. One that leaves no time to tap Join is put off by a short check-in."""
    short = min(event.plan.clocks.short_check_in, event.plan.clocks.check_in)
    event.starts_at = wanted if wanted - now >= short / 6 else now + short
    event.last_call = min(short, event.starts_at - now)


def _open_what_is_due(event: Sitting, now: float) -> None:
    if event.phase == "planned" and now >= event.starts_at - _lead(event, "planned"):
        event.phase, event.false_start = "announced", False
        event.tell([each for each in event.invited if event.entry_of(each) is None], "invitation")
        event.post_count += 1
    if event.phase == "announced" and now >= event.starts_at - _lead(event, "announced"):
        event.phase, event.false_start = "check-in", False
        event.starts_at = max(event.starts_at, now + event.last_call)
        _remind(event)


def _remind(event: Sitting) -> None:
    event.post_count += 1
    event.tell([each for each in event.people + event.waiting_ids if (each, "reminder") not in event.news], "reminder")


def _anyone_checked_in(event: Sitting) -> bool:
    return any(each.checked_in for each in event.entrants + event.waiting if each.user_id is not None)


def _close_check_in(event: Sitting, now: float) -> None:
    if _anyone_checked_in(event):
        _start(event, now)
    else:
        _fall_through(event, "called-off", now)


def _start(event: Sitting, now: float) -> None:
    event.settle_field(now)
    event.phase, event.starts_at, event.attended_at = "pause", now, now
    event.tell(event.waiting_ids, "no-place")
    event.invited, event.waiting, event.moved_from = [], [], None
    event.post_count += 1
