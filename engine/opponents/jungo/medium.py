"""A player who plans its own hand, and pays no heed to the others'."""

from random import Random

from engine.games import Decision
from engine.opponents.jungo.planning import (
    Hand,
    match,
    plays_among,
    plays_needed,
    tidiest_place,
    with_cards,
    without,
)

_MOST_PLAYS_WEIGHED = 6


def choose(decision: Decision, rng: Random) -> str:
    view = decision.view
    hand, pending = tuple(view["hand"]), tuple(view["pending"])
    if view["step"] == "beaten":
        return "take" if _worth_taking(hand, pending) else "discard"
    if play := _best_play(decision, hand):
        return play
    if view["step"] == "turn":
        return "draw"
    if "discard" in decision.legal and not _worth_taking(hand, pending):
        return "discard"
    return f"place {tidiest_place(hand, pending[0])}"


def _worth_taking(hand: Hand, cards: Hand) -> bool:
    """Cards that cost no extra play make a stronger combination for free."""
    if not cards or not any(match(card, cards[0]) for card in hand):
        return False
    return plays_needed(with_cards(hand, cards)) <= plays_needed(hand)


def _best_play(decision: Decision, hand: Hand) -> str | None:
    """The weakest of the plays that leave the shortest plan, unless even that sets the plan back."""
    table = decision.view["table"]
    beaten = tuple(table["cards"]) if table else ()
    options = sorted(
        (plays_needed(without(hand, start, count)), count, value, start, move)
        for move, (start, count, value) in plays_among(decision.legal).items()
    )
    if not options or (table and options[0][0] > plays_needed(hand)):
        return None
    ranked = [
        (left, not _worth_taking(without(hand, start, count), beaten), count, value, move)
        for left, count, value, start, move in options[:_MOST_PLAYS_WEIGHED]
    ]
    return min(ranked)[-1]
