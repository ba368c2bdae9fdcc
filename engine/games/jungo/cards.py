"""Jungo's cards, and the combinations that lie in a hand."""

from collections.abc import Iterator, Sequence

Cards = tuple[str, ...]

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
    """Splits a hand, in its present order, into the fewest combinations."""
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


def without(hand: Cards, start: int, count: int) -> Cards:
    return hand[:start] + hand[start + count :]


def with_card(hand: Sequence[str], position: int, card: str) -> Cards:
    return (*hand[:position], card, *hand[position:])


def plays_among(moves: Sequence[str]) -> dict[str, tuple[int, int, int]]:
    """Start, count and value of each move that lays cards on the table."""
    words = {move: move.split() for move in moves}
    return {move: (int(parts[1]), int(parts[2]), int(parts[3])) for move, parts in words.items() if len(parts) == 4}


def place_beside_matches(hand: Sequence[str], card: str) -> int:
    """Returns the best position for a new card, among those that split no combination. Both ends always qualify.

    It prefers the one that puts the card in the longest run, then the one that leaves the fewest runs, and then
    the last. So a card that can join nothing goes to the end.
    """

    def breaks_nothing(position: int) -> bool:
        if position in (0, len(hand)):
            return True
        return all(value in VALUES[card] for value in VALUES[hand[position - 1]] if value in VALUES[hand[position]])

    def merit(position: int) -> tuple[int, int, int]:
        grown = with_card(hand, position, card)
        longest = max(count for start, count, _ in combinations(grown) if start <= position < start + count)
        return longest, -len(runs(grown)), position

    return max(filter(breaks_nothing, range(len(hand) + 1)), key=merit)
