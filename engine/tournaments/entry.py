"""Who takes part: entering, waiting for a place, checking in, leaving and being removed."""

from engine.games import Refusal
from engine.tables.lobby import COMPUTER_NAMES
from engine.tournaments.event import Entrant, Event
from engine.tournaments.schedules import LARGEST_FIELD

LONGEST_WAITING_LIST = 32


def check_may_enter(event: Event, user_id: int) -> None:
    """Refuses unless `enter` would enter this person, or check them in."""
    _check_open(event)
    if (number := event.number_of(user_id)) is None:
        if len(event.people) >= LARGEST_FIELD:
            raise Refusal("event-full", most=LARGEST_FIELD)
    elif event.phase != "check-in":
        raise Refusal("event-already-entered")
    elif event.entrants[number].checked_in:
        raise Refusal("event-already-checked-in")


def enter(event: Event, user_id: int, name: str) -> None:
    """Once check-in is open, entering is checking in. In a full field a person takes a computer's place."""
    check_may_enter(event, user_id)
    entrant = Entrant(name=name, user_id=user_id, checked_in=event.phase == "check-in")
    if (number := event.number_of(user_id)) is not None:
        event.entrants[number] = entrant
    else:
        if len(event.entrants) >= LARGEST_FIELD:
            event.entrants.remove([each for each in event.entrants if each.level][-1])
        event.entrants.append(entrant)


def must_wait(event: Event, user_id: int) -> bool:
    return event.number_of(user_id) is None and len(event.people) >= LARGEST_FIELD


def check_may_wait(event: Event, user_id: int) -> None:
    _check_open(event)
    if (waiting := event.entry_of(user_id)) is None:
        if len(event.waiting) >= LONGEST_WAITING_LIST:
            raise Refusal("event-waiting-list-full")
    elif waiting.checked_in or event.phase != "check-in":
        raise Refusal("event-already-waiting", place=event.waiting_ids.index(user_id) + 1)


def wait(event: Event, user_id: int, name: str) -> None:
    """Puts someone who `must_wait` on the waiting list. Those on it check in like everyone else."""
    check_may_wait(event, user_id)
    if (waiting := event.entry_of(user_id)) is None:
        event.waiting.append(waiting := Entrant(name=name, user_id=user_id))
    waiting.checked_in = event.phase == "check-in"


def check_may_join(event: Event, user_id: int) -> None:
    (check_may_wait if must_wait(event, user_id) else check_may_enter)(event, user_id)


def join(event: Event, user_id: int, name: str) -> None:
    """The field or, if people have filled it, the waiting list."""
    (wait if must_wait(event, user_id) else enter)(event, user_id, name)


def stop_waiting(event: Event, user_id: int) -> None:
    event.waiting = [each for each in event.waiting if each.user_id != user_id]


def move_up(event: Event) -> None:
    """Gives the free places to those who have waited longest."""
    while event.waiting and len(event.entrants) < LARGEST_FIELD:
        event.tell(event.waiting_ids[:1], "reminder")
        event.entrants.append(event.waiting.pop(0).model_copy(update={"moved_up": True}))


def add_computer(event: Event) -> Entrant:
    _check_open(event)
    if len(event.entrants) >= LARGEST_FIELD:
        raise Refusal("event-full", most=LARGEST_FIELD)
    event.entrants.append(Entrant(name=spare_names(event)[0], level=event.plan.level))
    return event.entrants[-1]


def spare_names(event: Event) -> list[str]:
    taken = {each.name for each in event.entrants if each.level}
    return [name for name in COMPUTER_NAMES if name not in taken]


def withdraw(event: Event, number: int) -> None:
    """Before the start this frees the place. After it, the entrant forfeits every game to come."""
    if event.entrants[number].withdrawn:
        raise Refusal("event-not-entered")
    if event.has_started:
        event.entrants[number].withdrawn = True
    else:
        del event.entrants[number]
        move_up(event)


def _check_open(event: Event) -> None:
    event.require_not_started()
    if not event.is_announced or event.is_dormant:
        raise Refusal("event-not-open")
