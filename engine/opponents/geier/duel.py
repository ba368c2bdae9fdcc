"""Two players: each round is a matrix game over the chance of winning."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.opponents.geier.features import duel_features
from engine.opponents.geier.layout import DECK, HAND, POINTS, POT, PRIZES_LEFT, ROUNDS_LEFT, SCORE, Floats, Ints
from engine.opponents.geier.network import load, run, sigmoid, softmax
from engine.opponents.geier.positions import cards_of, held, reveal, seen_by
from engine.opponents.geier.solver import exact_chances, solve
from engine.opponents.geier.styles import LAPSE, Reading

Judge = Callable[[Ints], Floats]  # positions between rounds -> seat 0's chances

EXACT_CARDS = 6  # from this hand size down, the game is solved to its end
SOUND_PRIOR, COUNTER_PRIOR = 0.35, 0.15
# A rival who has studied us: by how many cards it misjudges our mix, and the loss of chance that it overlooks.
COUNTERS = np.array([(blur, slack) for blur in (1.0, 3.0) for slack in (0.005, 0.015)])
TRUST = 0.98  # the most weight that a reading of the rival's habits gets
STAKE = 0.12  # the most chance of winning that is risked on a reading, besides what the rival has given away
# The stake grows over this many rounds. Openings repeat, so a rival could learn a bias in them over a series.
RAMP = 7
# How far a rival counts as bidding at random goes from 0 to 1 over two ranges: of the `Reading`'s chance that it does,
# and of what its bids have lost. Both are needed, as a good player's bids look random too, but lose nothing.
AIMLESS_CHANCE, AIMLESS_LOSS = (0.04, 0.14), (0.02, 0.06)
AIMLESS_STAKE = 0.3  # risked besides `STAKE` against such a rival
GREED = 1e-6  # among bids that win equally often, points decide


@dataclass(frozen=True, slots=True)
class Matrix:
    """One round, solved. Rows are seat 0's cards and columns the rival's, lowest first."""

    payoffs: Floats
    value: float
    mine: Floats
    theirs: Floats


def payoff_tables(positions: Ints, judge: Judge) -> Floats:
    """Seat 0's chance after each pair of bids, for positions with one hand size."""
    size = positions[0, ROUNDS_LEFT]
    cards = np.nonzero(held(positions[:, HAND : HAND + 2]))[2].reshape(-1, 2, size)
    bids = np.column_stack([cards[:, 0].repeat(size), np.tile(cards[:, 1], size).ravel()])
    return judge(reveal(positions.repeat(size * size, axis=0), bids)).reshape(-1, size, size)


def learned_chances(positions: Ints) -> Floats:
    """Returns the network's estimate of seat 0's chances, averaged over both seats' views so that they add up to 1."""
    network = load(f"duel-{positions[0, ROUNDS_LEFT]}")
    swapped = seen_by(positions, np.ones(len(positions), np.int64))
    return sigmoid((run(network, duel_features(positions)) - run(network, duel_features(swapped)))[:, 0] / 2)


def matrix_of(position: Ints) -> Matrix:
    return _solved(tuple(position.tolist()))


@lru_cache(maxsize=1024)  # every decision goes over the game's earlier rounds again
def _solved(row: tuple[int, ...]) -> Matrix:
    position = np.array(row)
    judge = exact_chances if position[ROUNDS_LEFT] <= EXACT_CARDS else learned_chances
    (payoffs,) = payoff_tables(position[None], judge)
    outbids = np.sign(cards_of(position, 0)[:, None] - cards_of(position, 1))
    _, mine, theirs = solve(payoffs + GREED * abs(position[POT]) * outbids)
    return Matrix(payoffs, float(mine @ payoffs @ theirs), mine, theirs)


def adapted_mix(positions: Ints, bids: Ints) -> Floats:
    """Seat 0's mix in the last position, leaning against the rival's habits as far as is safe.

    It risks only the stakes and what the rival's earlier bids gave away, which bounds the gain from feigning a habit.
    """
    reading = Reading(1, [*[COUNTER_PRIOR / len(COUNTERS)] * len(COUNTERS), SOUND_PRIOR])
    gifts = blunders = 0.0  # what the rival's bids have lost against our mixes, and against the sound ones
    for turn, position in enumerate(positions):
        matrix, cards = matrix_of(position), cards_of(position, 1)
        thinkers = np.zeros((len(COUNTERS) + 1, DECK))
        thinkers[:, cards] = _thinking_mixes(matrix)
        expected = reading.expect(position, thinkers)[cards]
        aimless = float(np.interp(reading.aimless, AIMLESS_CHANCE, (0, 1)) * np.interp(blunders, AIMLESS_LOSS, (0, 1)))
        stake = STAKE * reading.habitual * min(1, turn / RAMP) ** 2 + AIMLESS_STAKE * aimless
        trust = aimless + (1 - aimless) * TRUST * reading.habitual
        gains = _gains(position, matrix.payoffs, expected, aimless)
        mix = _safe_response(matrix, gains, trust, max(stake + gifts, 0.0))
        if turn < len(bids):
            reading.observe(bids[turn, 1])
            payoffs = matrix.payoffs[:, cards.searchsorted(bids[turn, 1])]
            gifts += float(mix @ payoffs) - matrix.value
            blunders += float(matrix.mine @ payoffs) - matrix.value
    return mix


def _thinking_mixes(matrix: Matrix) -> Floats:
    """Returns a mix for each rival in `COUNTERS`, who counters a blurred copy of our mix, and then a sound rival's."""
    places = np.arange(len(matrix.mine))
    blurs, slacks = COUNTERS.T
    smears = softmax(-0.5 * ((places[:, None] - places) / blurs[:, None, None]) ** 2)
    counters = softmax(-(matrix.mine @ smears @ matrix.payoffs) / slacks[:, None])
    # Another good player's mix differs from ours, but keeps to the bids that lose little.
    sound = (matrix.theirs + softmax(-(matrix.mine @ matrix.payoffs) / 0.01)) / 2
    return (1 - LAPSE) * np.vstack([counters, sound]) + LAPSE / len(places)


def _gains(position: Ints, payoffs: Floats, expected: Floats, aimless: float) -> Floats:
    """Returns each card's payoff against the expected bids, adjusted as far as the rival seems to bid at random."""
    gains: Floats = payoffs @ expected
    if len(gains) <= 3 or not aimless:
        return gains
    plain = _chances_against_aimless(position)
    return (1 - aimless) * gains + aimless * plain * float((np.ptp(gains) + 0.02) / (np.ptp(plain) + 1e-12))


def _chances_against_aimless(position: Ints) -> Floats:
    """Estimates each card's chance against random bids, if our other cards go to the prizes in order of size."""
    outbids = np.sign(cards_of(position, 0)[:, None] - cards_of(position, 1))
    size, stakes = len(outbids), np.sort(abs(POINTS[held(position[PRIZES_LEFT])]))
    others = np.nonzero(~np.eye(size, dtype=bool))[1].reshape(size, size - 1)
    # By our bid, the later prize and the rival's bid: how much more often we take that prize than lose it.
    edges = ((outbids.sum(axis=1, keepdims=True) - outbids) / (size - 1))[others]
    leads = position[SCORE] - position[SCORE + 1] + abs(position[POT]) * outbids + stakes @ edges
    spreads = np.sqrt(stakes**2 @ (1 - edges**2) + 1)
    chances: Floats = (0.5 + 0.5 * np.tanh(leads / spreads)).mean(axis=1)
    return chances


def _safe_response(matrix: Matrix, gains: Floats, trust: float, purse: float) -> Floats:
    """Returns the best mix against a rival who bids as expected with chance `trust`, and otherwise as hurts most."""
    if np.ptp(gains) < GREED:
        return matrix.mine
    for _ in range(10):
        _, mix, _ = solve((1 - trust) * matrix.payoffs + trust * gains[:, None])
        if (mix @ matrix.payoffs).min() >= matrix.value - purse - GREED:
            return mix
        trust *= 0.8
    return matrix.mine
