"""Who takes part: entering, waiting for a place, checking in, leaving and being removed."""

from engine.competitions.model import Competition, Entrant
from engine.competitions.schedules import smallest_field
from engine.games import Refusal
from engine.games.shuffle import shuffled
from engine.tables.lobby import COMPUTER_NAMES

LONGEST_WAITING_LIST = 32


def join(competition: Competition, user_id: int, name: str) -> None:
    """Enters a person in the field or, if people have filled it, on the waiting list."""
    if competition.has_started:
        competition.enter_late(user_id, name)
        return
    must_wait = competition.number_of(user_id) is None and len(competition.people) >= competition.most_entrants
    (wait if must_wait else enter)(competition, user_id, name)


def enter(competition: Competition, user_id: int, name: str) -> None:
    """Puts a person in the field, in a computer's place if it is full. Once check-in is open, this checks them in."""
    _check_open(competition)
    entrant = Entrant(name=name, user_id=user_id, checked_in=competition.phase == "check-in")
    if (number := competition.number_of(user_id)) is None:
        if len(competition.people) >= competition.most_entrants:
            raise Refusal("event-full", most=competition.most_entrants)
        if len(competition.entrants) >= competition.most_entrants:
            competition.entrants.remove([each for each in competition.entrants if each.level][-1])
        competition.entrants.append(entrant)
    elif competition.phase != "check-in":
        raise Refusal(f"{competition.life_cycle}-already-entered")
    elif competition.entrants[number].checked_in:
        raise Refusal("event-already-checked-in")
    else:
        competition.entrants[number] = entrant


def wait(competition: Competition, user_id: int, name: str) -> None:
    """Puts a person on the waiting list. Those on it check in like everyone else."""
    _check_open(competition)
    if (waiting := competition.entry_of(user_id)) is None:
        if len(competition.waiting) >= LONGEST_WAITING_LIST:
            raise Refusal("event-waiting-list-full")
        competition.waiting.append(waiting := Entrant(name=name, user_id=user_id))
    elif waiting.checked_in or competition.phase != "check-in":
        raise Refusal("event-already-waiting", place=competition.waiting_ids.index(user_id) + 1)
    waiting.checked_in = competition.phase == "check-in"


def stop_waiting(competition: Competition, user_id: int) -> None:
    competition.waiting = [each for each in competition.waiting if each.user_id != user_id]


def move_up(competition: Competition) -> None:
    """Gives the free places to those who have waited longest."""
    while competition.waiting and len(competition.entrants) < competition.most_entrants:
        competition.tell(competition.waiting_ids[:1], "reminder")
        competition.entrants.append(competition.waiting.pop(0).model_copy(update={"moved_up": True}))


def add_computer(competition: Competition) -> Entrant:
    _check_open(competition)
    if len(competition.entrants) >= competition.most_entrants:
        raise Refusal("event-full", most=competition.most_entrants)
    if sum(bool(each.level) for each in competition.entrants) >= competition.most_computers:
        raise Refusal("unknown-button")
    competition.entrants.append(Entrant(name=spare_names(competition)[0], level=competition.plan.level))
    return competition.entrants[-1]


def draw(competition: Competition) -> None:
    """Fills a field that is too small with computers, and shuffles it. That gives the entrants their numbers."""
    while len(competition.entrants) < smallest_field(competition.format):
        add_computer(competition)
    competition.entrants = shuffled(competition.entrants, competition.seed, "draw")


def spare_names(competition: Competition) -> list[str]:
    taken = {each.name for each in competition.entrants if each.level}
    return [name for name in COMPUTER_NAMES if name not in taken]


def withdraw(competition: Competition, number: int) -> None:
    """Takes an entrant out. Before the start this frees their place, and after it they forfeit every game to come."""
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
