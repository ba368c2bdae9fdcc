"""The strongest level: a sound mix that leans against the habits seen in this game."""

from functools import partial
from random import Random

import numpy as np

from engine.games.geier.views import GeierDecision
from engine.opponents.geier import duel, group
from engine.opponents.geier.positions import story_of


def choose(decision: GeierDecision, rng: Random, samples: int = group.SAMPLES) -> str:
    if len(decision.legal) == 1:
        return decision.legal[0]
    positions, bids = story_of(decision)
    if len(decision.view["hands"]) == 2:
        mix = duel.adapted_mix(positions, bids)
    else:
        mix = group.adapted_mix(positions, bids, np.random.default_rng(rng.getrandbits(64)), samples)
    return rng.choices(decision.legal, mix.tolist())[0]


choose_quickly = partial(choose, samples=group.SAMPLES // 4)
