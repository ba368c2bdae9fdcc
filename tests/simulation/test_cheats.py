"""A few seeds of the comparison of cheats with good behaviour, and its verdicts."""

import pytest

from engine.tables import conduct
from tests.simulation.cheats.comparison import Comparison
from tests.simulation.cheats.trials import TRIALS


def compared(redis_url, name, seeds):
    comparison = Comparison()
    for seed in range(1, 20 * seeds):
        comparison.add(redis_url, TRIALS[name], seed)
        if comparison.seeds == seeds:
            return comparison
    pytest.fail("The cheat was hardly ever tempted")


@pytest.mark.long
@pytest.mark.parametrize("name", TRIALS)
def test_a_cheat_breaks_no_promise_and_takes_no_more_wins_or_titles(redis_url, name):
    comparison = compared(redis_url, name, 1)
    assert comparison.violations == []
    assert [gains for measure, gains in comparison.gains.items() if "wins" in measure and max(gains) > 0] == []
    assert [gains for measure, gains in comparison.gains.items() if "titles" in measure and max(gains) > 0] == []


@pytest.mark.long
def test_muting_pays_if_it_leaves_a_game_unrated(redis_url, monkeypatch):
    def unrated_once_muted(table, usual=conduct._why_unrated):
        if any(seat.muted_bot for seat in table.seats) or table.stand_in_moves or table.audience.board.refused:
            return "unshown"
        return usual(table)

    monkeypatch.setattr(conduct, "_why_unrated", unrated_once_muted)
    assert max(compared(redis_url, "mutes the bot", 3).gains["rating"]) > 0


@pytest.mark.parametrize(
    ("gains", "verdict"),
    [
        ([0] * 5, "undecided"),
        ([0] * 30, "no gain"),
        ([1, -1] * 15, "undecided"),
        ([1, -1] * 200, "no gain"),
        ([-1] * 8 + [0] * 4, "no gain"),
        ([1] * 8 + [0] * 22, "gains"),
    ],
)
def test_neither_noise_nor_a_few_seeds_clear_a_cheat(gains, verdict):
    assert Comparison(gains={"titles": [-1] * len(gains), "wins": gains}).verdict == verdict
