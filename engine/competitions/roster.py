"""Who takes part: entering, waiting for a place, checking in, leaving and being removed."""

from engine.competitions.model import Competition, Entrant
from engine.competitions.schedules import LARGEST_FIELD
from engine.games import Refusal
from engine.tables.lobby import COMPUTER_NAMES

LONGEST_WAITING_LIST = 32


def check_may_enter(competition: Competition, user_id: int) -> None:
    """Refuses unless `enter` would enter this person, or check them in."""
    _check_open(competition)
    if (number := competition.number_of(user_id)) is None:
        if len(competition.people) >= LARGEST_FIELD:
            raise Refusal("event-full", most=LARGEST_FIELD)
    elif competition.phase != "check-in":
        raise Refusal(f"{competition.life_cycle}-already-entered")
    elif competition.entrants[number].checked_in:
        raise Refusal("event-already-checked-in")


def enter(competition: Competition, user_id: int, name: str) -> None:
    """Once check-in is open, entering is checking in. In a full field a person takes a computer's place."""
    check_may_enter(competition, user_id)
    entrant = Entrant(name=name, user_id=user_id, checked_in=competition.phase == "check-in")
    if (number := competition.number_of(user_id)) is not None:
        competition.entrants[number] = entrant
    else:
        if len(competition.entrants) >= LARGEST_FIELD:
            competition.entrants.remove([each for each in competition.entrants if each.level][-1])
        competition.entrants.append(entrant)


def must_wait(competition: Competition, user_id: int) -> bool:
    return competition.number_of(user_id) is None and len(competition.people) >= LARGEST_FIELD


def check_may_wait(competition: Competition, user_id: int) -> None:
    _check_open(competition)
    if (waiting := competition.entry_of(user_id)) is None:
        if len(competition.waiting) >= LONGEST_WAITING_LIST:
            raise Refusal("event-waiting-list-full")
    elif waiting.checked_in or competition.phase != "check-in":
        raise Refusal("event-already-waiting", place=competition.waiting_ids.index(user_id) + 1)


def wait(competition: Competition, user_id: int, name: str) -> None:
    """Puts someone who `must_wait` on the waiting list. Those on it check in like everyone else."""
    check_may_wait(competition, user_id)
    if (waiting := competition.entry_of(user_id)) is None:
        competition.waiting.append(waiting := Entrant(name=name, user_id=user_id))
    waiting.checked_in = competition.phase == "check-in"


def check_may_join(competition: Competition, user_id: int) -> None:
    (check_may_wait if must_wait(competition, user_id) else check_may_enter)(competition, user_id)


def join(competition: Competition, user_id: int, name: str) -> None:
    """The field or, if people have filled it, the waiting list."""
    (wait if must_wait(competition, user_id) else enter)(competition, user_id, name)


def stop_waiting(competition: Competition, user_id: int) -> None:
    competition.waiting = [each for each in competition.waiting if each.user_id != user_id]


def move_up(competition: Competition) -> None:
    """Gives the free places to those who have waited longest."""
    while competition.waiting and len(competition.entrants) < LARGEST_FIELD:
        competition.tell(competition.waiting_ids[:1], "reminder")
        competition.entrants.append(competition.waiting.pop(0).model_copy(update={"moved_up": True}))


def add_computer(competition: Competition) -> Entrant:
    _check_open(competition)
    if len(competition.entrants) >= LARGEST_FIELD:
        raise Refusal("event-full", most=LARGEST_FIELD)
    competition.entrants.append(Entrant(name=spare_names(competition)[0], level=competition.plan.level))
    return competition.entrants[-1]


def spare_names(competition: Competition) -> list[str]:
    taken = {each.name for each in competition.entrants if each.level}
    return [name for name in COMPUTER_NAMES if name not in taken]


def withdraw(competition: Competition, number: int) -> None:
    """Before the start this frees the place. After it, the entrant forfeits every game to come."""
    if competition.entrants[number].withdrawn:
        raise Refusal("event-not-entered")
    if competition.has_started:
        competition.entrants[number].withdrawn = True
    else:
        del competition.entrants[number]
        move_up(competition)


def _check_open(competition: Competition) -> None:
    competition.require_not_started()
    if not competition.is_announced or competition.is_dormant:
        raise Refusal("event-not-open")
