"""A beginner: high cards for big prizes, too little fear of vultures, and no eye for the others' hands."""

from random import Random

from engine.games import Decision

WHIM = 5.0  # how far a bid strays from the card that looks right


def choose(decision: Decision, rng: Random) -> str:
    pot = sum(decision.view["pot"])
    looks_right = 1.2 * pot + 3 if pot >= 0 else 0.7 * -pot + 3
    wish = rng.gauss(looks_right, WHIM)
    hand = decision.view["hands"][decision.seat]
    return f"bid {min(hand, key=lambda card: abs(card - wish))}"
