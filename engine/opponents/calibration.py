"""Turns a coach's raw estimate into the chance of winning at a table of equals who make ordinary mistakes."""

import math
from typing import NamedTuple

import numpy as np


class Calibration(NamedTuple):
    """A straight line in log-odds, counted from an even share. `tests.benchmarks.calibration --fit` finds it."""

    slope: float
    shift: float
    bends: tuple[tuple[float, float], ...] = ()  # corrections to the line, as pairs of its chance and the true one

    def chance(self, estimate: float, players: int) -> float:
        """Returns the calibrated chance. It keeps the order of estimates, and leaves 0 and 1 as they are."""
        if not 0 < estimate < 1:
            return float(estimate >= 1)
        rivals = players - 1
        odds: float = math.exp(self.shift) * (rivals * estimate / (1 - estimate)) ** self.slope / rivals
        given, won = zip((0, 0), *self.bends, (1, 1), strict=True)
        return float(np.interp(odds / (1 + odds), given, won))
