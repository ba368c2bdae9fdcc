"""What the checks of clocks read from a game's changes: each turn of each person, and who went out."""

from typing import NamedTuple

from engine.clock import DAY_SECONDS
from engine.tables import conduct
from tests.support.documents import competition_of

_CHOSEN = ("left", "obstructed")  # the ways of forfeiting that are a player's own act
NIGHT_SECONDS = 10 * 3600


class Turn(NamedTuple):
    """From the moment that a person was awaited until they, or a stand-in, had moved."""

    seat: int
    began: float
    ended: float
    missed: bool


def turns_of(changes):
    """Leaves out what computers play for someone who is out, and for everyone once the game's time is up."""
    began = {}
    for at, before, after, _ in changes:
        if before is not None and before.position is not None and not before.autoplay:
            key = before.prompt.key
            for number, out in enumerate(conduct.forfeits(before)):
                if number not in before.awaited or out or not before.seats[number].user_id:
                    continue
                missed = _stand_in_moves(after, number) > _stand_in_moves(before, number)
                has_moved = after.prompt.key != key or after.seats[number].sealed_move
                if missed or has_moved or number in _going_out(before, after):
                    yield Turn(number, began[key], at, missed or not has_moved)
        began.setdefault(after.prompt.key, at)


def _stand_in_moves(table, number):
    made = sum(table.moves[index][0] == number for index in table.stand_in_moves)
    return made + table.seats[number].sealed_by_stand_in


def _going_out(before, after):
    """The people who forfeit by this change, other than by their own act."""
    was_out = conduct.forfeits(before) if before and before.position else [False] * len(after.seats)
    for number, (seat, out) in enumerate(zip(after.seats, conduct.forfeits(after), strict=True)):
        if out and not was_out[number] and seat.user_id and seat.presence not in _CHOSEN:
            yield number


def forfeits_of(changes):
    """Each forfeit that its player did not choose: the change that made it, and their seat's number."""
    return [(change, number) for change in changes for number in _going_out(change.before, change.after)]


def days_off(history, table, number):
    """The spans that a seat's person has taken off from its league."""
    for at, before, after, _ in history.competitions.get(competition_of(table), ()):
        if hasattr(before, "days_off") and hasattr(after, "days_off"):
            entrant = after.number_of(table.seats[number].user_id)
            if days := after.days_off.get(entrant, 0) - before.days_off.get(entrant, 0):
                yield at, at + days * DAY_SECONDS


def time_off(history, table, turn):
    spans = days_off(history, table, turn.seat)
    return sum(max(0, min(turn.ended, until) - max(turn.began, since)) for since, until in spans)


def chats_of(table, number):
    """Where a player can be told of a game."""
    board = table.audience.board
    return [table.seats[number].user_id, *([board.chat_id] if board and not board.inline_id else [])]


def telling_seconds(kind):
    """How long news may take. A group's budget can hold it up for a minute, and a league's waits for the morning."""
    return NIGHT_SECONDS if kind == "league" else 120
