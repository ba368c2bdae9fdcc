"""The chance of winning after each bid, if everyone plays soundly from here on."""

from random import Random

import numpy as np

from engine.games import Decision
from engine.opponents.advice import Advice
from engine.opponents.geier import duel, group
from engine.opponents.geier.positions import ROUNDS_LEFT, Floats, Ints, cards_of, story_of
from engine.opponents.geier.reasons import reason_for

SAMPLES = 2000
# A bid is sound if it is this close to the best, which covers the error of a learned value...
DUEL_NOISE, GROUP_NOISE = 0.01, 0.015
# ...or if the learned mix bids it at least this often, beside its favourite.
IN_THE_MIX = 0.15


def advise(decision: Decision, rng: Random) -> Advice:
    position = story_of(decision)[0][-1]
    if len(decision.view["hands"]) == 2:
        chances, best, sound = _judge_duel(position)
    else:
        chances, best, sound = _judge_group(position, np.random.default_rng(rng.getrandbits(64)))
    moves, estimates = decision.legal, chances.clip(0, 1).tolist()
    reason, facts = reason_for(decision, decision.view["hands"][decision.seat][best], len(sound))
    return Advice(
        best=moves[best],
        chance=estimates[best],
        chances=dict(zip(moves, estimates, strict=True)),
        sound=frozenset(moves[place] for place in sound),
        reason=reason,
        facts=facts,
    )


def _judge_duel(position: Ints) -> tuple[Floats, int, Ints]:
    """Each card's chance, the place in the hand of the one to suggest, and the places of the sound ones."""
    matrix = duel.matrix_of(position)
    chances = matrix.payoffs @ matrix.theirs
    noise = DUEL_NOISE if position[ROUNDS_LEFT] > duel.EXACT_CARDS else DUEL_NOISE / 10
    best = int(matrix.mine.argmax())
    # The bids of the mix are equally good, so none may come out a rounding error ahead of the suggested one.
    return np.minimum(chances, chances[best]), best, np.flatnonzero(chances >= chances[best] - noise)


def _judge_group(position: Ints, rng: np.random.Generator) -> tuple[Floats, int, Ints]:
    (mixes,) = group.sound_mixes(position[None])
    outcomes = group.try_cards(position, mixes[1:], 0.0, SAMPLES, rng)
    chances, learned = outcomes.mean(axis=1), mixes[0, cards_of(position, 0)]
    best = int((chances + 1e-9 * learned).argmax())
    sampling = 2 * (outcomes - outcomes[best]).std(axis=1) / np.sqrt(SAMPLES)
    close = chances >= chances[best] - GROUP_NOISE - sampling
    return chances, best, np.flatnonzero(close | (learned >= IN_THE_MIX * learned.max()))
