import random
from dataclasses import replace

import pytest

from engine.opponents import advise
from tests.engine.games.playing import jungo
from tests.engine.opponents.jungo.claims import is_true
from tests.engine.opponents.jungo.decisions import TABLES, asked, each_step, huge_hand, play, with_other_secrets


def check_shape(advice, decision):
    assert list(advice.chances) == decision.legal
    assert all(0 <= chance <= advice.chance <= 1 for chance in advice.chances.values())
    assert advice.chances[advice.best] == advice.chance
    assert advice.best in advice.sound and advice.sound <= set(decision.legal)


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_advice_covers_every_move_and_owes_nothing_to_hidden_cards(rules, players):
    for game in each_step(rules, players):
        advice = advise(asked(game), random.Random(0))
        check_shape(advice, asked(game))
        assert is_true(advice.reason, advice.facts, game, game.to_move[0], advice.best)
        assert advise(asked(with_other_secrets(game, random.Random(1))), random.Random(0)) == advice


@pytest.mark.parametrize("game", [huge_hand(45, "basic"), huge_hand(69, "box").play(0, "draw")], ids=["45", "69"])
def test_advice_on_a_huge_hand(game):
    advice = advise(asked(game), random.Random(0))
    check_shape(advice, asked(game))
    assert advice.chance < 0.1


def test_a_win_is_certain_and_passing_it_up_is_a_mistake():
    advice = advise(asked(jungo("2 2", "7", "8", table="1")), random.Random(0))
    assert (advice.best, advice.chance, advice.reason, advice.sound) == ("play 0 2 2", 1, "wins", {"play 0 2 2"})


def test_places_that_give_the_same_hand_are_equally_sound():
    advice = advise(asked(jungo("1 1 6 6 3 3", "2 4 5 7 8", deck="6").play(0, "draw")), random.Random(0))
    assert {"place 2", "place 3", "place 4"} <= advice.sound
    assert advice.chances["place 2"] == advice.chances["place 4"] > advice.chances["place 1"]
    assert "place 1" not in advice.sound


@pytest.mark.parametrize("rules", ["basic", "box"])
def test_advice_among_some_moves_keeps_to_them_and_its_reason_stays_true(rules):
    rng = random.Random(rules)
    for game in each_step(rules, 3):
        whole = asked(game)
        for size in {1, (len(whole.legal) + 1) // 2}:
            some = replace(whole, legal=rng.sample(whole.legal, size))
            advice = advise(some, rng)
            check_shape(advice, some)
            assert is_true(advice.reason, advice.facts, game, whole.seat, advice.best)


def test_a_play_that_is_left_out_still_beats_the_table():
    game = jungo("5 2 7", "1 3 4 6", table="4")
    advice = advise(replace(asked(game), legal=["draw"]), random.Random(0))
    assert advice.best == "draw" and advice.reason != "cannot-beat"
    assert is_true(advice.reason, advice.facts, game, 0, "draw")


def test_the_chances_at_the_start_are_about_even():
    for players in (2, 5):
        starts = [play(["easy"] * players, "basic", f"even/{number}")[0] for number in range(10)]
        mean = sum(advise(asked(game), random.Random(0)).chance for game in starts) / len(starts)
        assert 0.8 / players < mean < 1 / players + 0.25
