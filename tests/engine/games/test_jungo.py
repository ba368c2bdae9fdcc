"""Each rule of Jungo, by example."""

import pytest

from engine.games import Jungo
from engine.games.jungo.cards import place_beside_matches, runs
from tests.engine.games.playing import after, jungo, reason_for


def hand(game, seat=0):
    return " ".join(game.view(seat)["hand"])


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 10), (4, 8), (5, 8)])
def test_the_deal(players, size):
    game = Jungo.deal(players, "seed")
    view = game.view(0)
    assert (view["hand_sizes"], view["deck"]) == ([size] * players, 72 - size * players)
    assert (game.rules, game.to_move, view["table"]) == ("basic", (0,), None)


def test_a_combination_lies_side_by_side_and_may_be_part_of_a_run():
    game = jungo("4 4 4 2 4", "1", "1")
    assert hand(after(game, "play 1 2 4")) == "4 2 4"
    assert reason_for(game, 0, "play 2 3 4") == "not-a-combination"
    assert reason_for(game, 0, "play 4 2 4") == reason_for(game, 0, "play 0 0 4") == "no-such-card"


def test_the_gap_closes():
    assert "play 0 2 4" in after(jungo("4 2 4 1", "1"), "play 1 1 2", "draw", "place 0").legal_moves(0)


def test_a_dual_card_counts_as_declared_even_alone():
    game = jungo("5 5/6 6", "6 1", "1")
    assert {"play 0 2 5", "play 1 2 6", "play 1 1 5", "play 1 1 6"} <= set(game.legal_moves(0))
    assert reason_for(game, 0, "play 0 3 5") == reason_for(game, 0, "play 1 1 7") == "not-a-combination"
    assert "play 0 1 6" in after(game, "play 1 1 5").legal_moves(1)
    assert reason_for(after(game, "play 1 1 6"), 1, "play 0 1 6") == "too-weak"


@pytest.mark.parametrize(("strong", "weak"), [("1 1 1", "8 8"), ("6 6", "3 3")])
def test_more_cards_win_and_then_the_higher_value(strong, weak):
    def play(cards):
        return f"play 0 {len(cards.split())} {cards[0]}"

    assert play(strong) in jungo(strong, "1", table=weak).legal_moves(0)
    assert reason_for(jungo(weak, "1", table=strong), 0, play(weak)) == "too-weak"
    assert reason_for(jungo(strong, "1", table=strong), 0, play(strong)) == "too-weak"


BEATEN = after(jungo("1 7 7 2", "1", "1", table="5 5/6"), "play 1 2 7")


def test_beaten_cards_wait_for_a_decision():
    view = BEATEN.view(0)
    assert (view["step"], view["pending"], view["hand_sizes"]) == ("beaten", ["5", "5/6"], [2, 1, 1])
    assert view["table"] == {"cards": ["7", "7"], "value": 7, "seat": 0}
    assert BEATEN.legal_moves(0) == ["take", "discard"]
    assert reason_for(BEATEN, 0, "draw") == "step-beaten"


def test_beaten_cards_may_all_be_discarded():
    game = after(BEATEN, "discard")
    assert (hand(game), game.view(0)["discards"], game.to_move) == ("1 2", ["5", "5/6"], (1,))


@pytest.mark.parametrize(("first", "second", "result"), [(1, 1, "1 5/6 5 2"), (0, 3, "5 1 2 5/6")])
def test_taken_cards_go_anywhere_together_or_apart(first, second, result):
    game = after(BEATEN, "take", f"place {first}", f"place {second}")
    assert (hand(game), game.view(1)["known"], game.to_move) == (result, [["5", "5/6"], [], []], (1,))


def test_cards_are_taken_all_or_none():
    game = after(BEATEN, "take", "place 0")
    assert (reason_for(game, 0, "discard"), reason_for(game, 0, "place 4")) == ("step-taken", "no-such-place")


def test_a_taken_dual_card_has_both_values_again():
    game = after(BEATEN, "take", "place 0", "place 0", *["draw", "place 0"] * 2)
    assert {"play 0 1 5", "play 0 1 6"} <= set(game.legal_moves(0))
    assert after(game, "play 0 1 6").view(1)["known"][0] == ["5"]


def test_one_may_draw_though_able_to_play_and_is_not_out_of_the_trick():
    game = after(jungo("8 1", "4 1", "1", table="3", deck="6 2 2"), "draw")
    assert (game.view(0)["pending"], game.view(1)["pending"]) == (["6"], [])
    game = after(game, "place 1", "play 0 1 4", "discard", "draw", "place 0")
    assert hand(game) == "8 6 1"
    assert "play 1 1 6" in game.legal_moves(0)


@pytest.mark.parametrize("players", range(2, 6))
def test_the_table_clears_when_the_turn_comes_back_to_its_player(players):
    game = after(jungo(*["8 1"] * players, deck="2 2 2 2"), "play 0 1 8")
    for _ in range(players - 1):
        assert game.view(0)["table"]["cards"] == ["8"]
        game = after(game, "draw", "place 0")
    assert (game.to_move, game.view(0)["table"], game.view(0)["discards"]) == ((0,), None, ["8"])


def test_the_last_card_wins_at_once_and_the_rest_are_placed_by_cards_in_hand():
    game = after(jungo("6", "1 2 3", "1 2", "3 4", table="5"), "play 0 1 6")
    assert (game.to_move, game.places) == ((), (1, 4, 2, 2))


def test_an_empty_deck_is_made_anew_from_the_discards_but_not_the_table():
    view = after(jungo("1", "1", "1", table="8", deck="", discards="4 4 4"), "draw").view(0)
    assert (view["pending"], view["deck"], view["discards"], view["table"]["cards"]) == (["4"], 2, [], ["8"])


def test_with_nothing_to_draw_a_draw_is_a_pass():
    game = after(jungo("1", "1", "1", table="8", deck=""), "draw")
    assert (hand(game), game.to_move, game.turn, game.view(1)["log"][-1]["action"]) == ("1", (1,), 1, "pass")


def test_nobody_may_pass_at_an_empty_table():
    game = jungo("1", "1", deck="")
    assert (game.legal_moves(0), reason_for(game, 0, "draw")) == (["play 0 1 1"], "must-play")


@pytest.mark.parametrize(
    ("deck", "moves", "places"),
    [("3", ["draw", "place 0"], (1, 2)), ("", ["draw"], (1, 1)), ("", ["play 0 1 8", "discard"], (2, 1))],
)
def test_the_game_stops_once_turn_500_is_complete(deck, moves, places):
    game = jungo("1 2", "8 1", table="5", deck=deck, turn=499)
    assert after(game, *moves[:-1]).places is None
    assert after(game, *moves).places == places


def drawn_under(rules, held="2 6 6 1", table="8 8"):
    return after(jungo(held, "1", "1", table=table, deck="5/6 3", rules=rules), "draw")


def test_basic_rules_only_let_a_drawn_card_be_placed():
    game = drawn_under("basic")
    assert game.legal_moves(0) == [f"place {position}" for position in range(5)]
    assert reason_for(game, 0, "discard") == reason_for(game, 0, "jungo 1 2 6") == "box-rules-only"


def test_box_rules_let_a_drawn_card_be_discarded_face_up():
    game = after(drawn_under("box"), "discard")
    assert (hand(game), game.view(1)["discards"], game.to_move) == ("2 6 6 1", ["5/6"], (1,))


def test_the_law_of_jungo_must_beat_the_table_and_is_followed_by_take_or_discard():
    game = drawn_under("box")
    assert reason_for(game, 0, "jungo 1 1 6") == reason_for(game, 0, "jungo 0 0 6") == "too-weak"
    assert reason_for(game, 0, "jungo 0 1 2") == "not-a-combination"
    game = after(game, "jungo 1 2 6")
    assert (hand(game), game.view(0)["table"]["cards"], game.view(0)["pending"]) == (
        "2 1",
        ["6", "6", "5/6"],
        ["8", "8"],
    )
    assert game.legal_moves(0) == ["take", "discard"]


def test_the_law_of_jungo_plays_a_card_alone_or_wins_the_game():
    assert after(drawn_under("box", table=""), "jungo 0 0 5").view(1)["table"] == {
        "cards": ["5/6"],
        "value": 5,
        "seat": 0,
    }
    assert after(drawn_under("box", held="6 6"), "jungo 0 2 6").places == (1, 2, 2)


def test_a_hand_is_cut_into_runs_and_a_new_card_joins_its_longest_match():
    cards = ["5", "5/6", "6", "6", "2"]
    assert runs(cards) == [["5", "5/6"], ["6", "6"], ["2"]]
    assert [place_beside_matches(cards, card) for card in ("6", "5", "8")] == [4, 1, 5]
