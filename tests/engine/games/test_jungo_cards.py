"""Where a new card goes, against a brute force that shares no code with it."""

from itertools import product

import pytest

from engine.games.jungo.cards import place_beside_matches


def with_card(hand, card, at):
    return [*hand[:at], card, *hand[at:]]


def playable(cards):
    return {
        (start, end, value)
        for start in range(len(cards))
        for end in range(start + 1, len(cards) + 1)
        for value in cards[start].split("/")
        if all(value in each for each in cards[start:end])
    }


def harmless_places(hand, card):
    """The longest run that the card is in, for each place that leaves every combination playable."""
    before, found = playable(hand), {}
    for at in range(len(hand) + 1):
        after = playable(with_card(hand, card, at))
        if all((start + (start >= at), end + (end > at), value) in after for start, end, value in before):
            found[at] = max(end - start for start, end, _ in after if start <= at < end)
    return found


@pytest.mark.parametrize(
    ("card", "hand", "expected"),
    [
        ("1", "1/2 2 2", "1 1/2 2 2"),
        ("3", "3/4 4 4", "3 3/4 4 4"),
        ("5", "5/6 6 6", "5 5/6 6 6"),
        ("7", "7/8 8 8", "7 7/8 8 8"),
        ("6", "5 5 5/6", "5 5 5/6 6"),
        ("5", "6 5/6 6 2", "6 5/6 6 2 5"),
        ("5/6", "5 5 6 2", "5 5 5/6 6 2"),
        ("5", "5 2 5/6 6", "5 5 2 5/6 6"),
        ("8", "1 2 3", "1 2 3 8"),
    ],
)
def test_a_new_card_splits_no_run(card, hand, expected):
    cards = hand.split()
    assert " ".join(with_card(cards, card, place_beside_matches(cards, card))) == expected


@pytest.mark.parametrize(
    ("kinds", "most"),
    [("1 2 1/2 3 4 3/4 5 6 5/6 7 8 7/8", 2), ("3 4 3/4 7 8 7/8", 4), ("5 6 5/6 1", 5)],
)
def test_in_every_small_hand_nothing_is_broken_and_the_run_is_the_longest(kinds, most):
    for size in range(most + 1):
        for *hand, card in product(kinds.split(), repeat=size + 1):
            places, at = harmless_places(hand, card), place_beside_matches(hand, card)
            assert places.get(at) == max(places.values()), (hand, card)
            assert places[at] > 1 or at == size, (hand, card)
