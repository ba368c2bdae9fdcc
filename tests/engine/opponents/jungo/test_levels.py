import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.opponents import choose
from engine.opponents.jungo import hard
from tests.engine.games.playing import jungo
from tests.engine.opponents.jungo.decisions import TABLES, asked, each_step, huge_hand, play, with_other_secrets

LEVELS = ["easy", "medium", "hard"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_move_is_legal_and_owes_nothing_to_hidden_cards(level, rules, players):
    for game in each_step(rules, players):
        other = with_other_secrets(game, random.Random(1))
        assert (other.hands, other.deck) != (game.hands, game.deck)
        move = choose(level, asked(game), random.Random(2))
        assert move in asked(game).legal
        assert choose(level, asked(other), random.Random(2)) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "game",
    [huge_hand(45, "basic"), huge_hand(69, "box"), huge_hand(70, "basic"), huge_hand(70, "box", True, table=False)],
    ids=["45 cards", "69 cards", "no card to draw", "must play"],
)
def test_a_turn_can_be_played_with_a_huge_hand(level, game):
    starts = [game, *([game.play(0, "draw")] if game.deck else [])]
    for position in starts:
        while position.turn == 0:
            position = position.play(0, choose(level, asked(position), random.Random(0)))
        assert position.to_move == (1,)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken(level):
    assert choose(level, asked(jungo("5 5/6 5", "1 2", table="8 8")), random.Random(0)) == "play 0 3 5"
    drawn = jungo("3", "1 2", table="8", deck="3/4", rules="box").play(0, "draw")
    assert choose(level, asked(drawn), random.Random(0)) == "jungo 0 1 3"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_planners_clear_the_card_between_two_runs(level):
    game = jungo("7 7 2 7 7", "1 3 4 5 6 8", "1 3 4 5 6 8")
    assert choose(level, asked(game), random.Random(0)) == "play 2 1 2"


def test_a_hurried_hard_searches_less(monkeypatch):
    budgets = []
    monkeypatch.setattr(hard.MoveSearch, "race", lambda _, moves, steps: budgets.append(steps) or {moves[0]: 0})
    for hurried in (False, True):
        choose("hard", asked(jungo("1 2 3 4 5 6", "1 3 4 5 6 8")), random.Random(0), hurried)
    assert budgets[0] >= 2 * budgets[1]


def test_hard_chooses_alike_in_threads():
    def move(game):
        return choose("hard", asked(game), random.Random(3))

    games = play(["medium"] * 3, "box", "threads")[:12]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(move, games)) == [move(game) for game in games]


@pytest.mark.parametrize(
    ("level", "below", "players", "games", "least"),
    [
        ("easy", "random", 2, 10, 0.8),
        ("easy", "random", 5, 5, 0.6),
        ("medium", "easy", 2, 40, 0.7),
        ("medium", "easy", 5, 20, 0.45),
        ("hard", "medium", 2, 160, 0.57),
        ("hard", "medium", 5, 120, 0.27),
    ],
)
@pytest.mark.long
def test_each_level_beats_the_one_below(level, below, players, games, least, monkeypatch):
    monkeypatch.setattr(hard, "_STEPS", 6)  # one deal a heat, to afford enough games
    wins = 0
    for number in range(games):
        seat = number % players
        levels = [level if other == seat else below for other in range(players)]
        wins += play(levels, ("basic", "box")[number // players % 2], f"order/{number}")[-1].places[seat] == 1
    assert wins / games >= least


def test_the_lower_levels_load_no_compiled_code():
    check = "import sys, engine.opponents.jungo.easy, engine.opponents.jungo.medium; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
