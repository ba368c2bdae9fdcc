"""Who takes part: entering, checking in, leaving and being removed."""

from engine.games import Refusal
from engine.tables.lobby import COMPUTER_NAMES
from engine.tournaments.event import Entrant, Event
from engine.tournaments.schedules import LARGEST_FIELD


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
    event.touch_board(urgent=False)


def add_computer(event: Event) -> Entrant:
    _check_open(event)
    if len(event.entrants) >= LARGEST_FIELD:
        raise Refusal("event-full", most=LARGEST_FIELD)
    event.entrants.append(Entrant(name=spare_names(event)[0], level=event.plan.level))
    event.touch_board(urgent=False)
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
    event.touch_board(urgent=False)


def _check_open(event: Event) -> None:
    event.require_not_started()
    if event.phase == "planned" or event.is_dormant:
        raise Refusal("event-not-open")
