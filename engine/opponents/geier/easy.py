"""A beginner: high cards for big prizes, one fear for all vultures, and no eye for the others' hands."""

from random import Random

from engine.games.geier.views import GeierDecision

WHIM = 5.0  # how far a bid strays from the card that looks right
CARELESS = 0.35  # the share of bids made without a thought


def choose(decision: GeierDecision, rng: Random) -> str:
    if rng.random() < CARELESS:
        return rng.choice(decision.legal)
    pot = sum(decision.view["pot"])
    wish = rng.gauss(1.2 * pot + 3 if pot >= 0 else 4, WHIM)
    hand = decision.view["hands"][decision.seat]
    return f"bid {min(hand, key=lambda card: abs(card - wish))}"
