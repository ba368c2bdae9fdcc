"""Which bids are sound, and the chance of winning after each among players who make ordinary mistakes."""

from functools import partial
from random import Random

import numpy as np

from engine.games.geier.views import GeierDecision
from engine.opponents import Advice
from engine.opponents.calibration import Calibration
from engine.opponents.geier import duel, group
from engine.opponents.geier.careless import careless_chances
from engine.opponents.geier.layout import ROUNDS_LEFT, Floats, Ints
from engine.opponents.geier.positions import cards_of, story_of
from engine.opponents.geier.reasons import reason_for

SAMPLES = 2000
# A bid is sound if it is this close to the best, which covers the error of a learned value...
DUEL_NOISE, GROUP_NOISE = 0.01, 0.015
# ...or if the learned mix bids it at least this fraction as often as its most frequent bid.
IN_THE_MIX = 0.15
# A lead is less safe than it would be with sound play. The shifts are cut so that a game opens at an even share.
_DUEL_BENDS = (
    (0.155, 0.11),
    (0.25, 0.24),
    (0.35, 0.36),
    (0.5, 0.5),
    (0.64, 0.61),
    (0.75, 0.735),
    (0.86, 0.77),
    (0.98, 0.975),
)
DUEL, GROUP = Calibration(slope=0.62, shift=0.0, bends=_DUEL_BENDS), Calibration(slope=0.69, shift=0.1)


def advise(decision: GeierDecision, rng: Random) -> Advice:
    position, hand = story_of(decision)[0][-1], decision.view["hands"][decision.seat]
    cards = [int(move.split()[1]) for move in decision.legal]
    offered = np.searchsorted(hand, cards)
    players, dice = len(decision.view["hands"]), np.random.default_rng(rng.getrandbits(64))
    if players == 2:
        chances, best, sound = _judge_duel(position, offered, dice)
    else:
        chances, best, sound = _judge_group(position, offered, dice)
    calibration = DUEL if players == 2 else GROUP
    moves, estimates = decision.legal, [calibration.chance(chance, players) for chance in chances.tolist()]
    reason, facts = reason_for(decision, cards[best])
    return Advice(
        best=moves[best],
        chance=estimates[best],
        chances=dict(zip(moves, estimates, strict=True)),
        sound=frozenset(moves[place] for place in sound),
        reason=reason,
        facts=facts,
        explain=partial(_explain, decision),
    )


def _explain(decision: GeierDecision, move: str) -> tuple[str, dict[str, str | int]]:
    return reason_for(decision, int(move.split()[1]))


def _judge_duel(position: Ints, offered: Ints, rng: np.random.Generator) -> tuple[Floats, int, Ints]:
    """Returns the chance of each offered card, the index of the one to suggest, and those of the sound ones."""
    matrix = duel.matrix_of(position)
    solved = matrix.payoffs @ matrix.theirs
    chances, mix = solved[offered], matrix.mine[offered]
    noise = DUEL_NOISE if position[ROUNDS_LEFT] > duel.EXACT_CARDS else DUEL_NOISE / 10
    best = int((mix if mix.max() > duel.GREED else chances).argmax())
    # The solver counts a game as won even if that takes several exact bids, so it is averaged with random play.
    fallible = ((solved + _in_order_of(solved, careless_chances(position, rng))) / 2)[offered]
    # The bids of the mix are equally good, so none may come out a rounding error ahead of the suggested one.
    return np.minimum(fallible, fallible[best]), best, np.flatnonzero(chances >= chances[best] - noise)


def _in_order_of(solved: Floats, careless: Floats) -> Floats:
    """Makes `careless` rank the bids as `solved` does, by averaging those that disagree (isotonic regression)."""
    pools: list[list[int]] = []
    for place in np.lexsort((-careless, solved.round(4))):
        pools.append([place])
        while len(pools) > 1 and careless[pools[-2]].mean() >= careless[pools[-1]].mean():
            pools[-2:] = [pools[-2] + pools[-1]]
    ordered = careless.copy()
    for pool in pools:
        ordered[pool] = careless[pool].mean()
    return ordered


def _judge_group(position: Ints, offered: Ints, rng: np.random.Generator) -> tuple[Floats, int, Ints]:
    (mixes,) = group.sound_mixes(position[None])
    outcomes = group.try_cards(position, mixes[1:], 0.0, SAMPLES, rng)[offered]
    chances, learned = outcomes.mean(axis=1), mixes[0, cards_of(position, 0)[offered]]
    best = int((chances + 1e-9 * learned).argmax())
    sampling = 2 * (outcomes - outcomes[best]).std(axis=1) / np.sqrt(SAMPLES)
    close = chances >= chances[best] - GROUP_NOISE - sampling
    return chances, best, np.flatnonzero(close | (learned >= IN_THE_MIX * learned.max()))
