"""A beginner: plays a whole run whenever one will do, keeps like with like, and never plans."""

from random import Random

from engine.games.jungo.cards import VALUES, place_beside_matches, plays_among
from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.planning import any_match

_NOTICES_A_USEFUL_CARD = 0.5


def choose(decision: JungoDecision, rng: Random) -> str:
    hand, pending = decision.view["hand"], decision.view["pending"]
    if decision.view["step"] == "beaten":
        return "take" if any_match(pending[:1], hand) and rng.random() < _NOTICES_A_USEFUL_CARD else "discard"
    whole_runs = [
        move
        for move, (start, count, value) in plays_among(decision.legal).items()
        if not count
        or not any(value in VALUES[hand[beside]] for beside in (start - 1, start + count) if 0 <= beside < len(hand))
    ]
    if whole_runs:
        return rng.choice(whole_runs)
    return f"place {place_beside_matches(hand, pending[0])}" if pending else "draw"
