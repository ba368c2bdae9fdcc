from dataclasses import replace
from random import Random

import pytest

from engine.games import Decision, decision_for
from engine.opponents import advise
from tests.engine.opponents.geier.claims import is_true
from tests.engine.opponents.geier.play import rounds_of


def decision(pot, prizes_left, hands, scores):
    view = {"pot": pot, "prizes_left": prizes_left, "hands": hands, "scores": scores, "rounds": []}
    return Decision("geier", "basic", 0, view, [f"bid {card}" for card in hands[0]])


@pytest.mark.parametrize("players", [2, 3, 6])
def test_advice_covers_every_bid_and_agrees_with_itself(players):
    for game in list(rounds_of(["medium"] * players, 3))[:15:2]:
        asked = decision_for(game, players - 1)
        advice = advise(asked, Random(1))
        assert list(advice.chances) == asked.legal
        assert all(0 <= chance <= advice.chance <= 1 for chance in advice.chances.values())
        assert advice.chances[advice.best] == advice.chance
        assert advice.best in advice.sound <= set(asked.legal)
        assert is_true(advice.reason, advice.facts, game, asked.seat, advice.best)
        if game.turn == 0:
            assert advice.chance == pytest.approx(1 / players, abs=0.03)


@pytest.mark.parametrize("players", [2, 4])
def test_advice_among_some_bids_is_the_best_of_them(players):
    for game in list(rounds_of(["medium"] * players, 4))[7:13:2]:
        whole = decision_for(game, 1)
        unbound = advise(whole, Random(1))
        others = [move for move in reversed(whole.legal) if move != unbound.best]
        advice = advise(replace(whole, legal=others), Random(1))
        assert advice.chances == pytest.approx({move: unbound.chances[move] for move in others}, abs=1e-3)
        assert advice.chance == max(advice.chances.values())
        assert advice.best in advice.sound <= set(others)
        assert is_true(advice.reason, advice.facts, game, 1, advice.best)


@pytest.mark.parametrize("rivals", [[[3, 12]], [[3, 12], [4, 11]]])
def test_throwing_away_a_sure_win_is_a_mistake(rivals):
    advice = advise(decision([10], [1], [[2, 15], *rivals], [0] * (1 + len(rivals))), Random(1))
    assert advice.chances == pytest.approx({"bid 2": 0, "bid 15": 1})
    assert (advice.best, advice.sound, advice.reason) == ("bid 15", {"bid 15"}, "sure-take")


def test_both_bids_of_a_guessing_game_are_sound():
    # Seat 0 needs both pots, so its 5 must meet the 4 and its 9 the 8.
    advice = advise(decision([3], [4], [[5, 9], [4, 8]], [0, 5]), Random(1))
    assert advice.chances == pytest.approx({"bid 5": 0.5, "bid 9": 0.5}, abs=1e-4)
    assert advice.sound == {"bid 5", "bid 9"}


def test_a_duel_is_certain_only_when_no_mistake_can_lose_it():
    # The 15 wins if it is kept for the 10, which a careless player may not do.
    at_stake = advise(decision([1], [2, 3, 10], [[1, 2, 3, 15], [4, 5, 6, 7]], [0, 0]), Random(1))
    out_of_reach = advise(decision([1], [2, 3, 10], [[1, 2, 3, 15], [4, 5, 6, 7]], [17, 0]), Random(1))
    assert 0.5 < at_stake.chance < 0.9 and at_stake.chances["bid 15"] == 0
    assert set(out_of_reach.chances.values()) == {1}
