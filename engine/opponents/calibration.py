"""From a coach's own estimate to how often such a game is won at a table of equals who make ordinary mistakes."""

import math
from typing import NamedTuple

import numpy as np


class Calibration(NamedTuple):
    """A straight line in log-odds, counted from an even share. `tests.benchmarks.calibration --fit` finds it."""

    slope: float
    shift: float
    bends: tuple[tuple[float, float], ...] = ()  # where no line fits: what it gives, and what is won

    def chance(self, estimate: float, players: int) -> float:
        """Keeps the order of estimates, and what is certain stays so."""
        if not 0 < estimate < 1:
            return float(estimate >= 1)
        rivals = players - 1
        odds: float = math.exp(self.shift) * (rivals * estimate / (1 - estimate)) ** self.slope / rivals
        given, won = zip((0, 0), *self.bends, (1, 1), strict=True)
        return float(np.interp(odds / (1 + odds), given, won))
