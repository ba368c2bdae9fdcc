"""Jungo's cards, and the combinations that lie in a hand."""

from collections.abc import Iterator, Sequence

DUALS = ("1/2", "3/4", "5/6", "7/8")
DECK = (*(str(value) for value in range(1, 9) for _ in range(8)), *(dual for dual in DUALS for _ in range(2)))
VALUES = {card: tuple(int(value) for value in card.split("/")) for card in DECK}


def combinations(hand: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Start, count and value of every combination in a hand."""
    for start, card in enumerate(hand):
        for value in VALUES[card]:
            end = start
            while end < len(hand) and value in VALUES[hand[end]]:
                end += 1
                yield start, end - start, value


def runs(hand: Sequence[str]) -> list[list[str]]:
    """The hand cut into as few combinations as it can be, as it lies now."""
    found: list[list[str]] = []
    shared: set[int] = set()
    for card in hand:
        shared &= set(VALUES[card])
        if shared:
            found[-1].append(card)
        else:
            found.append([card])
            shared = set(VALUES[card])
    return found


def place_beside_matches(hand: Sequence[str], card: str) -> int:
    """Where a new card makes the longest run without breaking another; with no match, the end."""

    def merit(position: int) -> tuple[int, int, int]:
        grown = [*hand[:position], card, *hand[position:]]
        longest = max(count for start, count, _ in combinations(grown) if start <= position < start + count)
        return -len(runs(grown)), longest, position

    return max(range(len(hand) + 1), key=merit)
