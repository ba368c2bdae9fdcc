"""A broad family of bidding habits, and how well each explains what a rival has bid in this game.

A habit sizes up the pot, aims at a card to match, leans high or low, and misses by more or less. A row of
habits holds its aim, fear, lean and miss, and whether it misses evenly.
"""

from itertools import product

import numpy as np

from engine.opponents.geier.layout import DECK, HAND, POINTS, POT, PRIZES_LEFT, Floats, Ints
from engine.opponents.machine_code import njit

# A habit aims by the pot's rank among the prizes to come, by its rank among all fifteen, or by its size.
BY_RANK_LEFT, BY_RANK, BY_SIZE, BY_SIZE_PLUS, AIMLESS = range(5)
# What a vulture's point is worth beside a mouse's, the lean in cards, and the usual miss: each with its prior weight.
FEARS = {-1.0: 1, 0.6: 1, 0.95: 2, 1.1: 2, 1.6: 2, 2.1: 2, 3.0: 1}
LEANS = {-2: 1, -1: 2, 0: 6, 1: 3, 2: 2, 3: 1}
MISSES = {0.12: 1, 0.5: 1, 1.0: 1.5, 1.8: 1.5}
LAPSE = 0.03  # any habit now and then bids any card

HABITS = np.array([*product(range(AIMLESS), FEARS, LEANS, MISSES, [0]), (AIMLESS, 0, 0, 0, 0)], np.float64)
_weights = np.array([FEARS[fear] * LEANS[lean] * MISSES[miss] for _, fear, lean, miss, _ in HABITS[:-1]])
HABIT_PRIOR = np.append(0.88 * _weights / _weights.sum(), 0.12)

# A routine is a habit with round numbers, which strays evenly up to so many cards and never further.
_AIMS = {BY_RANK_LEFT: 3, BY_RANK: 1, BY_SIZE: 1, BY_SIZE_PLUS: 1}
_ROUND_FEARS = {-1: 1, 1: 5, 2: 1}
_ROUND_LEANS = {-DECK: 0.1, -4: 0.5, -2: 0.5, -1: 1, 0: 10, 1: 3, 2: 1.5, 3: 0.5, DECK: 0.1}
_STRAYS = {0: 3, 1: 3, 2: 3, 3: 1.5, 4: 0.5}
_choices = list(product(_AIMS.items(), _ROUND_FEARS.items(), _ROUND_LEANS.items(), _STRAYS.items()))
ROUTINES = np.array([(aim, fear, lean, stray + 0.5, 1) for (aim, _), (fear, _), (lean, _), (stray, _) in _choices])
_weights = np.array(_choices)[:, :, 1].prod(axis=1)
ROUTINE_PRIOR = _weights / _weights.sum()

DRIFT = 0.02  # the chance in each round that a player changes style


@njit(error_model="numpy")
def habit_mixes(positions: Ints, seat: int, habits: Floats) -> Floats:
    """How often the seat bids each card, for each position with its own habit."""
    mixes = np.zeros((len(positions), DECK))
    cards = np.empty(DECK + 1, np.int64)
    for row, at in enumerate(positions):
        aim, fear, lean, miss, evenly = habits[row]
        lapse = LAPSE / 5 if evenly else LAPSE
        size = 0
        for card in range(DECK):
            cards[size] = card
            size += at[HAND + seat] >> card & 1
        stake = max(at[POT], 0) + fear * max(-at[POT], 0)
        target = lean
        if aim == BY_SIZE:
            target += min(1.5 * stake - 1, DECK - 1)
        elif aim == BY_SIZE_PLUS:
            target += min(stake + 4, DECK - 1)
        else:
            for prize in range(DECK):
                smaller = max(POINTS[prize], 0) + fear * max(-POINTS[prize], 0) < stake
                target += smaller & ((aim == BY_RANK) | (at[PRIZES_LEFT] >> prize & 1 == 1))
        lower = 0.0
        for place in range(size):
            if aim == AIMLESS or place == size - 1:
                up_to = (place + 1) / size
            else:
                border = place + 0.5 if aim == BY_RANK_LEFT else (cards[place] + cards[place + 1]) / 2
                past = (target - border) / miss
                up_to = min(max(0.5 - past / 2, 0.0), 1.0) if evenly else 1 / (1 + np.exp(past))
            mixes[row, cards[place]] = (1 - lapse) * (up_to - lower) + lapse / size
            lower = up_to
    return mixes


class Reading:
    """The posterior over one rival's style: `HABITS`, `ROUTINES`, then the caller's own. The last is sound."""

    def __init__(self, seat: int, own_priors: list[float], routine: float = 0.0) -> None:
        """`routine` is the share of the other styles' prior that goes to `ROUTINES`."""
        self._seat, self._habits = seat, np.vstack([HABITS, ROUTINES]) if routine else HABITS
        prior = np.append((1 - routine) * HABIT_PRIOR, routine * ROUTINE_PRIOR)[: len(self._habits)]
        self._prior = self._weights = np.append((1 - sum(own_priors)) * prior, own_priors)
        self._mixes = np.empty(0)

    @property
    def habitual(self) -> float:
        """The chance that the rival's style is not the sound one."""
        return float(1 - self._weights[-1])

    @property
    def aimless(self) -> float:
        """The chance that the rival bids any card, whatever the pot."""
        return float(self._weights[len(HABITS) - 1])

    def expect(self, position: Ints, own_mixes: Floats) -> Floats:
        """How often the rival will bid each card, if its style is not the sound one."""
        by_habit = habit_mixes(np.tile(position, (len(self._habits), 1)), self._seat, self._habits)
        self._mixes = np.vstack([by_habit, own_mixes])
        expected: Floats = np.einsum("h,hc->c", self._weights[:-1], self._mixes[:-1]) / self.habitual
        return expected

    def observe(self, card: int) -> None:
        """Updates the posterior with the rival's bid in the position last given to `expect`."""
        weights = self._weights * self._mixes[:, card]
        self._weights = (1 - DRIFT) * weights / weights.sum() + DRIFT * self._prior


def draw(mixes: Floats, dice: Floats) -> Ints:
    """Samples an index from each mix. `dice` are random numbers from 0 up to 1."""
    bounds = mixes.cumsum(axis=-1)
    drawn: Ints = (bounds <= dice[..., None] * bounds[..., -1:]).sum(axis=-1)
    return drawn
