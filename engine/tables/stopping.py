"""A player stops a game that is under way: with the others' agreement, or at the cost of the last place."""

from engine.games import Refusal
from engine.tables import conduct, endings, presence
from engine.tables.model import TIMEOUTS_TO_AWAY, Seat, StopOffer, Table


def standing_offer(table: Table) -> StopOffer | None:
    """The proposal to stop, if one stands. It lapses after a round of moves, as the position has changed."""
    offer, prompt = table.stop_offer, table.prompt
    if offer is None or table.ending is not None or not table.seats[offer.seat].is_staying:
        return None
    return offer if prompt.key < offer.turn + (1 if prompt.sealed else len(table.seats)) else None


def holdouts(table: Table, offer: StopOffer) -> list[int]:
    """The seats whose agreement is still needed."""
    return [number for number, seat in enumerate(table.seats) if _plays(table, seat) and number not in offer.agreed]


def agree(table: Table, user_id: int, now: float) -> StopOffer:
    """Joins the standing offer, or makes one. The game ends once nobody holds out."""
    number, _ = presence.take_seat_back(table, user_id, now)
    offer = standing_offer(table) or StopOffer(seat=number, turn=table.prompt.key)
    if number not in offer.agreed:
        offer.agreed.append(number)
    elif holdouts(table, offer):
        raise Refusal("stop-awaits-others")
    table.stop_offer = offer
    if not holdouts(table, offer):
        offer.settled = True
        cut_short(table, now)
    return offer


def stop_anyway(table: Table, user_id: int, now: float) -> None:
    """Stops without agreement: the proposer forfeits, and two or more other people play on."""
    number, seat = table.own_seat(user_id)
    offer = standing_offer(table)
    if offer is None or offer.seat != number:
        raise Refusal("stop-not-yours")
    offer.settled = True
    if holdouts(table, offer):
        presence.leave(table, user_id, now)
    if seat.is_staying or sum(_plays(table, other) for other in table.seats) < 2:
        cut_short(table, now)


def _plays(table: Table, seat: Seat) -> bool:
    """Whether a seat has a say. A replaced player does, or a rival could replace them and stop a lost game."""
    is_gone = seat.timeouts >= TIMEOUTS_TO_AWAY and conduct.forfeits_if_cut_short(table, seat)
    return seat.is_staying and not is_gone and not conduct.has_forfeited(table, seat)


def cut_short(table: Table, now: float) -> None:
    """Ends a stopped game. It has a result only if somebody must be placed last, and the rest are level."""
    has_result = any(conduct.forfeits_if_cut_short(table, seat) for seat in table.seats)
    endings.finish(table, "stopped", now, [1] * len(table.seats) if has_result else None)
