import random
from dataclasses import replace

import pytest

from engine.games import Geier
from tests.engine.games.playing import GEIER_SETUPS, after, reason_for, some_positions

PRIZES = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
CARDS = list(range(1, 16))


def played(first_prizes, *rounds):
    """A game whose first prizes are given, after these rounds of bids."""
    prizes = (*first_prizes, *(prize for prize in PRIZES if prize not in first_prizes))
    return after(Geier(prizes, (None,) * len(rounds[0])), *(f"bid {bid}" for bids in rounds for bid in bids))


@pytest.mark.parametrize("players", range(2, 7))
def test_everybody_starts_with_1_to_15_and_is_awaited_at_once(players):
    game = Geier.deal(players, "seed")
    view = game.view(0)
    assert view["hands"] == [CARDS] * players
    assert (len(view["pot"]), sorted(view["pot"] + view["prizes_left"])) == (1, PRIZES)
    assert game.to_move == tuple(range(players))


@pytest.mark.parametrize(
    ("prize", "bids", "scores"),
    [
        (8, (3, 9, 5), [0, 8, 0]),
        (-3, (9, 3, 5), [0, -3, 0]),
        (8, (15, 15, 12, 12, 1), [0, 0, 0, 0, 8]),
        (-3, (2, 2, 7, 9), [0, 0, -3, 0]),
        (8, (9, 9, 9, 2, 4), [0, 0, 0, 0, 8]),
        (8, (1, 1, 5), [0, 0, 8]),
        (-3, (1, 1, 15), [0, 0, -3]),
    ],
)
def test_equal_bids_cancel_and_the_highest_takes_a_plus_and_the_lowest_a_minus(prize, bids, scores):
    assert played([prize], bids).view(0)["scores"] == scores


def test_with_no_unique_bid_the_next_prize_joins_the_pot():
    view = played([3, -1], (4, 4, 9, 9)).view(0)
    assert (view["pot"], view["scores"]) == ([3, -1], [0, 0, 0, 0])
    assert view["rounds"] == [{"pot": [3], "bids": [4, 4, 9, 9], "taker": None}]


@pytest.mark.parametrize(
    ("prizes", "taker", "score"), [([3, -1], 1, 2), ([-5, 2], 0, -3), ([4, -4], 1, 0), ([-5, -4, 10], 1, 1)]
)
def test_the_sum_of_a_carried_pot_decides_and_zero_counts_as_positive(prizes, taker, score):
    ties = [(bid, bid) for bid in range(1, len(prizes))]
    view = played(prizes, *ties, (7, 9)).view(0)
    assert view["rounds"][-1] == {"pot": prizes, "bids": [7, 9], "taker": taker}
    assert (view["scores"][taker], len(view["pot"])) == (score, 1)


def test_a_pot_left_after_the_last_round_goes_to_nobody():
    game = played([10, 2], (2, 1), (1, 2), *((bid, bid) for bid in range(3, 16)))
    assert (game.view(0)["scores"], game.places, game.to_move) == ([10, 2], (1, 2), ())


def test_equal_scores_share_a_place():
    game = played([10, -1], (3, 1, 1, 1), (1, 3, 3, 2), *((bid,) * 4 for bid in range(4, 16)), (2, 2, 2, 3))
    # The last bid of seat 3 is the only unique one, and sweeps up the thirteen prizes left.
    assert (game.view(0)["scores"], game.places) == ([9, 0, 0, 31], (2, 3, 3, 1))


def test_a_card_is_bid_once_and_a_bid_is_final():
    game = played([8], (4, 5))
    assert [reason_for(game, 0, f"bid {card}") for card in (4, 0, 16)] == ["card-spent", "no-such-card", "no-such-card"]
    assert reason_for(game.play(0, "bid 5"), 0, "bid 6") == "not-your-turn"


@pytest.mark.parametrize("setup", GEIER_SETUPS, ids=str)
def test_no_card_prize_or_point_is_lost(setup):
    for game in some_positions(setup, 100):
        view = game.public_view()
        won = [prize for past in view["rounds"] if past["taker"] is not None for prize in past["pot"]]
        assert sorted(won + view["pot"] + view["prizes_left"]) == PRIZES
        assert sum(view["scores"]) == sum(won)
        for seat, hand in enumerate(view["hands"]):
            assert sorted(hand + [past["bids"][seat] for past in view["rounds"]]) == CARDS
        assert (len(view["rounds"]) == 15) == (game.places is not None)


@pytest.mark.parametrize("setup", GEIER_SETUPS, ids=str)
def test_no_view_depends_on_face_down_bids_or_the_order_of_coming_prizes(setup):
    rng = random.Random(0)
    for game in some_positions(setup, 60):
        hands, coming = game.public_view()["hands"], game.prizes[game.turn + 1 :]
        prizes = (*game.prizes[: game.turn + 1], *rng.sample(coming, len(coming)))
        other_bids = [bid and rng.choice(hand) for bid, hand in zip(game.face_down, hands, strict=True)]
        assert replace(game, prizes=prizes, face_down=tuple(other_bids)).public_view() == game.public_view()
        for seat in range(len(hands)):
            bids = (*other_bids[:seat], game.face_down[seat], *other_bids[seat + 1 :])
            twin = replace(game, prizes=prizes, face_down=bids)
            assert (twin.view(seat), twin.legal_moves(seat)) == (game.view(seat), game.legal_moves(seat))
