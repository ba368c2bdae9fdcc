"""Stopping a game between people by agreement. Without it, a player can only leave, which is a forfeit."""

from typing import Literal

from engine.games import Refusal
from engine.tables import conduct, endings
from engine.tables.model import Seat, StopOffer, Table


def standing_offer(table: Table) -> StopOffer | None:
    """The offer to stop, if one stands. It lapses once the position has changed, by a round of moves or a forfeit."""
    offer = table.stop_offer
    if offer is None or offer.outcome or table.ending is not None:
        return None
    return offer if is_current(table, offer) else None


def holdouts(table: Table, offer: StopOffer) -> list[int]:
    """The seats whose agreement is still needed."""
    return [number for number, seat in enumerate(table.seats) if seat.is_staying and number not in offer.agreed]


def needs_agreement(table: Table, user_id: int) -> bool:
    """Whether this person is in a game with others who still play."""
    staying = [seat.user_id for seat in table.seats if seat.is_staying]
    return table.position is not None and user_id in staying and len(staying) > 1


def propose(table: Table, user_id: int) -> StopOffer:
    """Makes an offer. Someone whose offer has just been turned down must wait, or they could flood the chat."""
    number, _ = table.own_seat(user_id)
    last = table.stop_offer
    if last and last.seat == number and is_current(table, last):
        raise Refusal("stop-asked-already")
    count, forfeits = last.count + 1 if last else 1, sum(conduct.forfeits(table))
    table.stop_offer = StopOffer(count=count, seat=number, turn=table.prompt.key, forfeits=forfeits, agreed=[number])
    return table.stop_offer


def answer(table: Table, offer: StopOffer, user_id: int, reply: Literal["yes", "no"], now: float) -> None:
    """Takes a player's answer. One No ends the offer, and the last Yes ends the game."""
    number, _ = table.own_seat(user_id)
    if reply == "no":
        offer.outcome = "withdrawn" if number == offer.seat else "declined"
        offer.declined_by = number
    elif number in offer.agreed:
        raise Refusal("stop-awaits-others")
    else:
        offer.agreed.append(number)
        if not holdouts(table, offer):
            offer.outcome = "agreed"
            endings.cut_short(table, "stopped", now)


def stop(table: Table, by: Seat | None, now: float) -> None:
    """Stops a table with nobody's agreement. A player who stops their own game forfeits it."""
    table.stopped_by, user_id = by, (by.user_id if by else None) or 0
    if needs_agreement(table, user_id):
        table.own_seat(user_id)[1].presence = "left"
    # A competition's game that others stop is not the players' doing, and may yet be dealt again.
    if table.seat_number(user_id) is not None or not table.policy.needs_result:
        endings.cut_short(table, "stopped", now)
    else:
        endings.finish(table, "stopped", now)


def is_current(table: Table, offer: StopOffer) -> bool:
    prompt = table.prompt
    is_same_round = prompt.key < offer.turn + (1 if prompt.sealed else len(table.seats))
    return is_same_round and offer.forfeits == sum(conduct.forfeits(table))
