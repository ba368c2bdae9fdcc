import random
from functools import cache

import numba
import pytest

from engine.games.jungo.cards import DECK, combinations, without
from engine.opponents.jungo import features
from engine.opponents.jungo.compiled import blank
from engine.opponents.jungo.planning import plays_needed, tidiest_place
from engine.opponents.jungo.simulator import CARDS

describe_hand = numba.njit(features.describe_hand)


@cache
def by_trying_everything(hand):
    return min((1 + by_trying_everything(without(hand, at, count)) for at, count, _ in combinations(hand)), default=0)


def by_the_features(hand):
    sheet = blank(features.SHEET)
    sheet["players"], sheet["size"] = 2, len(hand)
    sheet["hand"][: len(hand)] = [CARDS.index(card) for card in hand]
    describe_hand(sheet)
    return sheet["shape"]["plays"]


def test_both_planners_find_the_fewest_plays():
    rng = random.Random(0)
    for cards in (DECK, ["1", "2", "1/2", "3", "4", "3/4"]):
        for _ in range(80):
            hand = tuple(rng.choices(cards, k=rng.randint(1, 9)))
            assert plays_needed(hand) == by_the_features(hand) == by_trying_everything(hand), hand


def test_both_planners_agree_on_long_hands():
    rng = random.Random(0)
    for size in (15, 16, 17, 18, 33, 50, 72):
        hand = tuple(rng.sample(DECK, size))
        assert plays_needed(hand) == by_the_features(hand), hand


@pytest.mark.parametrize(("hand", "card", "place"), [("1 3 3 5", "3", 3), ("1 3 5", "8", 3), ("4 1 7 2 2", "1/2", 3)])
def test_a_new_card_joins_its_kind(hand, card, place):
    assert tidiest_place(tuple(hand.split()), card) == place
