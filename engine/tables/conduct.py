"""The rule of conduct, for every kind of game: who forfeits, the final places, and what is rated.

Screens, series, stats, exports and tournaments all ask here, so that they agree on who won.
"""

import math
from collections.abc import Sequence

from engine.games.protocol import places_by
from engine.tables.model import FinalResult, Seat, Table, Unrated


def judge(table: Table) -> FinalResult:
    """Works out the result of a table that is ending. From then on this module reads the stored result."""
    out = forfeits(table)
    return FinalResult(
        places=None if table.places is None else with_forfeiters_last(table.places, out),
        forfeits=[number for number, gone in enumerate(out) if gone],
        unrated=_why_unrated(table),
        drawn=set(table.places or ()) == {1} and not any(out),
    )


def has_forfeited(table: Table, seat: Seat) -> bool:
    """Whether they have left, or have missed too many turns in a row."""
    if table.result is not None:
        return any(table.seats[number] is seat for number in table.result.forfeits)
    return seat.presence != "here"


def forfeits(table: Table) -> list[bool]:
    """Whether each seat has forfeited."""
    return [has_forfeited(table, seat) for seat in table.seats]


def final_places(table: Table) -> list[int] | None:
    """Each seat's place as it is announced. None for a game without a result."""
    return table.result.places if table.result else None


def with_forfeiters_last(places: Sequence[int], out: Sequence[bool]) -> list[int]:
    """The places with the forfeiters moved to the last one, which is never the first."""
    if all(out):
        return [len(out)] * len(out)
    return list(places_by([math.inf if gone else place for place, gone in zip(places, out, strict=True)]))


def placed_last(table: Table) -> list[int]:
    """The seats that a result names as having forfeited."""
    return [] if table.places is None else [number for number, out in enumerate(forfeits(table)) if out]


def winners(table: Table) -> list[int]:
    """The seats that count a win."""
    out, places = placed_last(table), () if is_draw(table) else final_places(table) or ()
    return [number for number, place in enumerate(places) if place == 1 and number not in out]


def is_draw(table: Table) -> bool:
    return table.result is not None and table.result.drawn


def is_rated(table: Table) -> bool:
    return table.policy.rated and table.places is not None and len(table.people) > 1 and unrated_reason(table) is None


def rated_seats(table: Table) -> list[int]:
    """The people whose ratings a game moves."""
    return [number for number, seat in enumerate(table.seats) if _counts(table, seat)] if is_rated(table) else []


def _counts(table: Table, seat: Seat) -> bool:
    """Nobody loses rating by being removed, and nobody gains any from them."""
    return seat.level is None and not (seat.removed and has_forfeited(table, seat))


def unrated_reason(table: Table) -> Unrated | None:
    """Why a result between people is not rated. None for any other game."""
    return table.result.unrated if table.result else None


def _why_unrated(table: Table) -> Unrated | None:
    people = table.people
    if table.places is None or not table.policy.rated or len(people) < 2:
        return None
    if table.friendly:
        return "friendly"
    if table.rewound:
        return "rewound"
    if table.lost_unseen_turn:
        return "unshown"
    out = [has_forfeited(table, seat) for seat in people if _counts(table, seat)]
    if len(out) < 2:
        return "removed"
    if all(out):
        return "all-forfeited"
    return None if any(out) or _has_anyone_moved(table) else "nobody-moved"


def is_contested(table: Table) -> bool:
    """Whether cards have been dealt to several people, so that stopping takes something from somebody."""
    return table.position is not None and len(table.people) > 1


def _has_anyone_moved(table: Table) -> bool:
    by_stand_in = set(table.stand_in_moves)
    movers = (table.seats[number] for step, (number, _) in enumerate(table.moves) if step not in by_stand_in)
    bidders = (seat for seat in table.seats if seat.sealed_move is not None and not seat.sealed_by_stand_in)
    return any(seat.level is None for seat in (*movers, *bidders))
