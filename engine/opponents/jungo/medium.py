"""A player who plans its own hand, and pays no heed to the others'."""

import math
from random import Random

from engine.games.jungo.cards import Cards, plays_among, runs, without
from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.planning import any_match, tidiest_place, untidiness, with_cards

_MOST_PLAYS_WEIGHED = 16
_MOST_TAKES_WEIGHED = 6


def choose(decision: JungoDecision, rng: Random) -> str:
    view = decision.view
    hand, pending = tuple(view["hand"]), tuple(view["pending"])
    if view["step"] == "beaten":
        return "take" if _after_taking(hand, pending) <= untidiness(hand) else "discard"
    if play := _best_play(decision, hand):
        return play
    if view["step"] == "turn":
        return "draw"
    if "discard" in decision.legal and _after_taking(hand, pending) > untidiness(hand):
        return "discard"
    return f"place {tidiest_place(hand, pending[0])}"


def _after_taking(hand: Cards, cards: Cards) -> float:
    return untidiness(with_cards(hand, cards)) if any_match(cards[:1], hand) else math.inf


def _best_play(decision: JungoDecision, hand: Cards) -> str | None:
    """The weakest of the plays that leave the tidiest hand, unless even that is a step back."""
    table = decision.view["table"]
    beaten = tuple(table["cards"]) if table else ()
    plays = plays_among(decision.legal)
    left = {move: without(hand, start, count) for move, (start, count, _) in plays.items()}
    moves = sorted(plays, key=lambda move: len(runs(left[move])))[:_MOST_PLAYS_WEIGHED]
    moves.sort(key=lambda move: untidiness(left[move]))
    ranked = [
        (min(untidiness(left[move]), _after_taking(left[move], beaten)), plays[move][1:], move)
        for move in moves[:_MOST_TAKES_WEIGHED]
    ]
    if not ranked or (table and min(ranked)[0] > untidiness(hand)):
        return None
    return min(ranked)[-1]
