"""What a hand needs to be emptied, in plain Python."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from engine.games.jungo.cards import VALUES, Cards, runs, with_card

_MOST_PLACES_TRIED = 4
_AMPLE_HAND = 14


def plays_needed(hand: Sequence[str]) -> int:
    """The fewest plays that empty a hand if nobody interferes, as gaps close and runs join."""
    return _plays_needed(tuple(card for card, _ in groupby(hand)))


@lru_cache(4096)
def _plays_needed(hand: Cards) -> int:
    size = len(hand)
    # fewest[start][end] is for hand[start:end]; leading[start, value][end] is the same with its first card as `value`.
    fewest = [[0] * (size + 1) for _ in range(size + 1)]
    leading: dict[tuple[int, int], list[int]] = {}
    for start in reversed(range(size)):
        rest = fewest[start + 1]
        for value in VALUES[hand[start]]:
            row = [1 + plays for plays in rest]
            for partner in range(start + 1, size):
                if joined := leading.get((partner, value)):
                    for end in range(partner + 1, size + 1):
                        row[end] = min(row[end], rest[partner] + joined[end])
            leading[start, value] = row
        rows = [leading[start, value][start + 1 :] for value in VALUES[hand[start]]]
        fewest[start][start + 1 :] = map(min, rows[0], rows[-1])
    return fewest[0][size]


def any_match(cards: Sequence[str], others: Sequence[str]) -> bool:
    return any(value in VALUES[other] for card in cards for value in VALUES[card] for other in others)


def untidiness(hand: Cards) -> float:
    """Scores a hand, lower being better: mainly by the plays needed, then by few runs, a long run and more cards."""
    if not hand:
        return -math.inf
    lengths = [len(run) for run in runs(hand)]
    return plays_needed(hand) + 0.2 * len(lengths) - 0.1 * max(lengths) - 0.1 * min(len(hand), _AMPLE_HAND)


def sensible_places(hand: Cards, card: str) -> list[int]:
    """Returns the distinct positions beside a matching card or, if nothing matches, the end of the hand."""
    places = [
        position
        for position in range(len(hand) + 1)
        if any_match([card], hand[max(position - 1, 0) : position + 1]) and hand[position : position + 1] != (card,)
    ]
    return places or [len(hand)]


def tidiest_place(hand: Cards, card: str) -> int:
    places = sorted(sensible_places(hand, card), key=lambda position: len(runs(with_card(hand, position, card))))
    return min(places[:_MOST_PLACES_TRIED], key=lambda position: untidiness(with_card(hand, position, card)))


def with_cards(hand: Cards, cards: Sequence[str]) -> Cards:
    """The hand with each card in its tidiest place."""
    for card in cards:
        hand = with_card(hand, tidiest_place(hand, card), card)
    return hand
