"""A beginner: plays a whole run whenever one will do, keeps like with like, and never plans."""

from random import Random

from engine.games import Decision
from engine.games.jungo_cards import VALUES, place_beside_matches
from engine.opponents.jungo.planning import match, plays_among

_NOTICES_A_USEFUL_CARD = 0.5


def choose(decision: Decision, rng: Random) -> str:
    hand, pending = decision.view["hand"], decision.view["pending"]
    if decision.view["step"] == "beaten":
        useful = any(match(card, pending[0]) for card in hand)
        return "take" if useful and rng.random() < _NOTICES_A_USEFUL_CARD else "discard"
    whole_runs = [
        move
        for move, (start, count, value) in plays_among(decision.legal).items()
        if not count
        or not any(value in VALUES[hand[beside]] for beside in (start - 1, start + count) if 0 <= beside < len(hand))
    ]
    if whole_runs:
        return rng.choice(whole_runs)
    return f"place {place_beside_matches(hand, pending[0])}" if pending else "draw"
