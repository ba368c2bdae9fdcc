import math

import pytest

from engine.opponents.calibration import Calibration


@pytest.mark.parametrize("players", [2, 6])
def test_a_slope_turns_about_the_even_share_and_leaves_certainty_alone(players):
    even, line = 1 / players, Calibration(slope=0.5, shift=0)
    low, middle, high = (line.chance(estimate, players) for estimate in (0.05, even, 0.9))
    assert 0.05 < low < middle == pytest.approx(even) and middle < high < 0.9
    assert [line.chance(estimate, players) for estimate in (-1e-9, 0, 1, 1 + 1e-9)] == [0, 0, 1, 1]


def test_a_shift_multiplies_the_odds():
    assert Calibration(slope=1, shift=math.log(3)).chance(0.25, 4) == pytest.approx(0.5)
