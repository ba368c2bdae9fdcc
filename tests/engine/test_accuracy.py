from random import Random

import pytest

from engine.ratings.accuracy import accuracy, trend
from tests.support.progress import verdict

GAME = [verdict(50, 50), verdict(50, 48, sound=True), verdict(40, 36), verdict(20, 15), verdict(50, 7)]


def test_a_move_scores_by_the_share_of_the_chance_that_it_kept():
    assert accuracy(GAME) == (100 + 96 + 90 + 75 + 14) / 5
    assert accuracy([verdict(80, 76)] * 5) == accuracy([verdict(20, 19)] * 5) == 95
    assert accuracy([verdict(40, 41)] * 5) == 100


def test_the_length_of_a_game_and_its_settled_positions_change_nothing():
    settled = [verdict(0, 0), verdict(4, 0), verdict(100, 100), verdict(100, 96)]
    assert accuracy(GAME * 12) == accuracy(GAME + settled * 10) == 75
    assert accuracy(GAME[:4] + settled) is None


def test_throwing_away_a_won_game_counts():
    assert accuracy([verdict(100, 30), *[verdict(30, 30)] * 4]) == 86


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ([10, 30, 50, 70, 90], None),
        ([50, 55, 60, 65, 70, 75], "rising"),
        ([50, 55, 60, 65, 75, 70], "level"),
        ([90, 85, 88, 80, 70, 72, 65, 60, 62, 50], "falling"),
        ([100] * 20, "level"),
    ],
)
def test_a_trend_needs_evidence(scores, said):
    assert trend([("table", each) for each in scores]) == said


def test_luck_is_called_a_trend_about_once_in_a_hundred_times():
    rng = Random(1)
    said = [trend([("table", round(rng.gauss(75, 10))) for _ in range(rng.randint(6, 20))]) for _ in range(2000)]
    assert 0 < len(said) - said.count("level") <= 25


def test_moving_to_an_easier_kind_of_table_is_no_rise():
    rng = Random(1)
    games = [(kind, mean + rng.randint(-5, 5)) for kind, mean in ((3, 60), (4, 75), (5, 90)) for _ in range(6)]
    assert (trend(games), trend([("table", score) for _, score in games])) == ("level", "rising")
