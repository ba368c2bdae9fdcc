"""Two players: each round is a matrix game over the chance of winning."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from engine.opponents.geier.features import duel_features
from engine.opponents.geier.layout import DECK, HAND, POINTS, POT, PRIZES_LEFT, ROUNDS_LEFT, SCORE, Floats, Ints
from engine.opponents.geier.network import load, run, sigmoid, softmax
from engine.opponents.geier.positions import cards_of, held, reveal, seen_by
from engine.opponents.geier.solver import exact_chances, solve
from engine.opponents.geier.styles import LAPSE, Reading

Judge = Callable[[Ints], Floats]  # positions between rounds -> seat 0's chances

EXACT_CARDS = 6  # from this hand size down, the game is solved to its end
SOUND_PRIOR, THINKER_PRIOR = 0.2, 0.3
ROUTINE_SHARE = 0.6  # of the rest of the prior
# A rival who has studied us: by how many cards it misjudges our mix, and the loss of chance that it overlooks.
COUNTERS = np.array([(blur, slack) for blur in (1.0, 3.0) for slack in (0.005, 0.015)])
# One who counts points: by how many cards it misjudges our mix, its price for a high card, and the loss it overlooks.
BARGAINERS = np.array([(blur, thrift, 0.2) for blur in (1.0, 2.5) for thrift in (0.1, 0.15, 0.22)])
TRUST = 0.98  # the most weight that a reading of the rival's habits gets
STAKE = 0.02  # the most chance of winning that is risked on a reading, besides what the rival has given away
BET = 0.7  # the share of both that one bid may risk, so that a wrong guess leaves some for later
CAUTION = 0.35  # early on, an open game is worth more than an even gamble, as the rival has mistakes still to make
# How far a rival counts as bidding at random goes from 0 to 1 over two ranges: of the `Reading`'s chance that it does,
# and of what its bids have lost. Both are needed, as a good player's bids look random too, but lose nothing.
AIMLESS_CHANCE, AIMLESS_LOSS = (0.04, 0.14), (0.02, 0.06)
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
    """Seat 0's mix in the last position, leaning against the rival's habits as far as is safe."""
    return _followed(tuple(map(tuple, positions.tolist())), tuple(bids[:, 1].tolist()))[1]


@lru_cache(maxsize=16)  # the next decision of a game starts from the last one
def _followed(rows: tuple[tuple[int, ...], ...], answers: tuple[int, ...]) -> tuple["Duellist", Floats]:
    duellist = _followed(rows[:-1], answers[:-1])[0].after(answers[-1]) if answers else Duellist()
    return duellist, duellist.mix(np.array(rows[-1]))


class Duellist:
    """Follows a duel from seat 0, round by round.

    It risks only its stake and what the rival's earlier bids gave away, which bounds the gain from feigning a habit.
    """

    def __init__(self) -> None:
        thinkers = len(COUNTERS) + len(BARGAINERS)
        self.reading = Reading(1, [*[THINKER_PRIOR / thinkers] * thinkers, SOUND_PRIOR], ROUTINE_SHARE)
        self.gifts = self.blunders = 0.0  # what the rival's bids have lost against our mixes, and the sound ones

    @property
    def aimless(self) -> float:
        """How far the rival counts as bidding at random, from 0 to 1."""
        by_looks = np.interp(self.reading.aimless, AIMLESS_CHANCE, (0, 1))
        return float(by_looks * np.interp(self.blunders, AIMLESS_LOSS, (0, 1)))

    @property
    def purse(self) -> float:
        """The most chance of winning that the next bid may put at risk."""
        return BET * max(STAKE + self.gifts, 0.0)

    def mix(self, position: Ints) -> Floats:
        matrix, cards, aimless = matrix_of(position), cards_of(position, 1), self.aimless
        mixes = _thinking_mixes(position, matrix)
        thinkers = np.zeros((len(mixes), DECK))
        thinkers[:, cards] = mixes
        expected = self.reading.expect(position, thinkers)[cards]
        trust = aimless + (1 - aimless) * TRUST * self.reading.habitual
        mix = _safe_response(matrix, _gains(position, matrix.payoffs, expected, aimless), trust, self.purse)
        self._last = matrix, cards, mix
        return mix

    def after(self, card: int) -> Self:
        """Returns a copy that has seen the rival bid this card, in the position last given to `mix`."""
        matrix, cards, mix = self._last
        payoffs, later = matrix.payoffs[:, cards.searchsorted(card)], copy(self)
        later.reading = copy(self.reading)
        later.reading.observe(card)
        later.gifts += float(mix @ payoffs) - matrix.value
        later.blunders += float(matrix.mine @ payoffs) - matrix.value
        return later


def _thinking_mixes(position: Ints, matrix: Matrix) -> Floats:
    """Returns a mix for each rival in `COUNTERS` and `BARGAINERS`, and then a sound rival's."""
    blurs, slacks = COUNTERS.T
    counters = softmax(-(_blurred(matrix.mine, blurs) @ matrix.payoffs) / slacks[:, None])
    blurs, thrifts, slacks = BARGAINERS.T
    mine, theirs = cards_of(position, 0), cards_of(position, 1)
    taken = abs(position[POT]) * _blurred(matrix.mine, blurs) @ np.sign(theirs - mine[:, None])
    # Bidding the next card up leaves a lower one for the prize of that rank.
    prices = np.append(0, np.cumsum(np.diff(theirs) * np.sort(abs(POINTS[held(position[PRIZES_LEFT])]))))
    bargains = softmax((taken - thrifts[:, None] * prices) / slacks[:, None])
    # Another good player's mix differs from ours, but keeps to the bids that lose little.
    sound = (matrix.theirs + softmax(-(matrix.mine @ matrix.payoffs) / 0.01)) / 2
    return (1 - LAPSE) * np.vstack([counters, bargains, sound]) + LAPSE / len(mine)


def _blurred(mix: Floats, blurs: Floats) -> Floats:
    places = np.arange(len(mix))
    return mix @ softmax(-0.5 * ((places[:, None] - places) / blurs[:, None, None]) ** 2)


def _gains(position: Ints, payoffs: Floats, expected: Floats, aimless: float) -> Floats:
    """Returns each card's payoff against the expected bids, adjusted as far as the rival seems to bid at random."""
    gains: Floats = (payoffs - CAUTION * min(1, (len(payoffs) - 1) / 10) * payoffs**2) @ expected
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
    """Returns the best mix against a rival who bids as expected with chance `trust`, and otherwise as hurts most.

    The trust is lowered until the mix risks no more than the purse.
    """
    if np.ptp(gains) < GREED:
        return matrix.mine
    floor, safe, bold = matrix.value - purse - GREED, matrix.mine, matrix.mine
    low, high = 0.0, trust
    for _ in range(8):
        _, mix, _ = solve((1 - trust) * matrix.payoffs + trust * gains[:, None])
        if (mix @ matrix.payoffs).min() < floor:
            bold, high = mix, trust
        elif trust == high:
            return mix
        else:
            safe, low = mix, trust
        trust = (low + high) / 2
    # Between a safe mix and a bold one lies one that risks the purse exactly.
    room, over = (safe @ matrix.payoffs).min() - floor, floor - (bold @ matrix.payoffs).min()
    between: Floats = safe + (bold - safe) * max(room, 0.0) / (max(room, 0.0) + over)
    return between
