import subprocess
import sys
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from engine.games import Geier, decision_for
from engine.opponents import advise, choose
from engine.opponents.geier import group
from tests.benchmarks.geier_learner import HabitLearner
from tests.engine.opponents.geier.play import copycat, rounds_of, win_rate

LEVELS = ["easy", "medium", "hard"]


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("level", LEVELS)
def test_every_bid_is_legal(level, players):
    def checked(decision, rng):
        move = choose(level, decision, rng)
        assert move in decision.legal
        return move

    assert len(list(rounds_of([*[copycat] * (players - 1), checked], players))) == 16


def test_a_hurried_hard_tries_its_cards_against_fewer_bids():
    with patch.object(group, "try_cards", wraps=group.try_cards) as tried:
        for hurried in (False, True):
            choose("hard", decision_for(Geier.deal(4, "any"), 0), Random(0), hurried)
    usual, fewer = (call.args[3] for call in tried.call_args_list)
    assert usual >= 2 * fewer


@pytest.mark.parametrize("players", [2, 5])
def test_hidden_prizes_and_face_down_bids_change_nothing(players):
    rng = Random(players)
    for game in list(rounds_of(["easy"] * players, 1))[:15:3]:
        seen, unseen = game.prizes[: game.turn + 1], game.prizes[game.turn + 1 :]
        other = replace(game, prizes=seen + unseen[::-1])
        for seat in range(1, players):
            other = other.play(seat, rng.choice(other.legal_moves(seat)))
        one, two = decision_for(game, 0), decision_for(other, 0)
        for level in LEVELS:
            assert choose(level, one, Random(game.turn)) == choose(level, two, Random(game.turn))
        assert advise(one, Random(7)) == advise(two, Random(7))


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("level", LEVELS)
def test_the_opening_bid_varies(level, players):
    game = Geier.deal(players, "any")
    decision = decision_for(replace(game, prizes=(4, *(prize for prize in game.prizes if prize != 4))), 0)
    assert len({choose(level, decision, Random(seed)) for seed in range(20)}) >= 3


@pytest.mark.parametrize(
    ("level", "below", "players", "games", "least"),
    [
        ("easy", "random", 2, 150, 0.6),
        ("easy", "random", 6, 200, 0.21),
        ("medium", "easy", 2, 100, 0.65),
        ("medium", "easy", 6, 250, 0.21),
        ("hard", "medium", 2, 60, 0.56),
        ("hard", "medium", 6, 24, 0.25),
    ],
)
@pytest.mark.long
def test_each_level_beats_the_one_below(level, below, players, games, least):
    assert win_rate([level, *[below] * (players - 1)], games) > least


def by_size(decision, rng):
    """A fixed table: the card nearest to one and a half times the pot."""
    wish = 1.5 * abs(sum(decision.view["pot"]))
    return min(decision.legal, key=lambda move: abs(int(move.split()[1]) - wish))


def test_hard_reads_a_habit_within_one_game():
    assert win_rate(["hard", by_size], 20) > 0.8


def test_the_benchmark_learner_beats_a_predictable_player():
    learner = HabitLearner(by_points=True)
    assert win_rate([lambda decision, _: learner.choose(decision), by_size], 40) > 0.75


def test_easy_and_medium_load_no_compiled_code():
    code = "import sys, engine.opponents.geier.easy, engine.opponents.geier.medium; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
