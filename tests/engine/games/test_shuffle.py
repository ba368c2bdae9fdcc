"""Exported games replay only while the shuffle stays the same. The values were worked out with bash and sha256sum."""

import re
from collections import Counter

from engine.games import Geier, Jungo, new_seed, seed_hash
from engine.games.shuffle import shuffled
from tests.engine.games.playing import after, jungo

DECK = """
    1 4 5 8 6 6 1/2 2 1 8 7/8 3 2 1 8 5 7 5 5 5 2 7 3 3 3 5/6 6 2 2 2 7 4 7 1 1 1
    8 6 3/4 7/8 4 1 8 7 6 5 6 8 3 4 7 7 3 4 1 4 5/6 4 8 5 4 5 1/2 3 7 6 2 3/4 6 3 8 2
"""


def test_the_seed_hash_is_plain_sha256():
    assert seed_hash("igroteka") == "a01d57c3c2a8757c80c2ab629c6336a270828da62528c28a8cfd607e00eb1d3a"


def test_the_prizes_of_a_seed_never_change():
    assert Geier.deal(2, "igroteka").prizes == (4, -2, -1, 2, 3, 8, 1, -3, 7, 5, -5, 10, -4, 9, 6)


def test_the_deal_of_a_seed_never_changes():
    game = Jungo.deal(3, "igroteka")
    assert [card for cards in (*game.hands, game.deck) for card in cards] == DECK.split()


def test_the_reshuffle_of_a_seed_never_changes():
    game = after(jungo("1", "2", deck="", discards="1 2 3 4 5 6 7 8", turn=12), "draw")
    assert " ".join(game.pending + game.deck) == "2 1 5 8 4 6 3 7"


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", str(seed), "deck")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_new_seeds_are_128_bits_and_differ():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert all(re.fullmatch("[0-9a-f]{32}", seed) for seed in seeds)
