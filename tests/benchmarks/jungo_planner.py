"""A baseline `exec:` player for Jungo: it keeps down the number of plays that would empty its hand.

    igroteka match jungo hard "exec:python tests/benchmarks/jungo_planner.py"

It shares no code with the product, so a change to the opponents cannot move the baseline.
"""

import json
import sys
from functools import lru_cache
from itertools import pairwise


def plays_needed(hand):
    """The fewest plays that empty a hand if nobody interferes."""
    return min(_leading(value, hand[1:]) for value in hand[0].split("/")) if hand else 0


@lru_cache(2**18)
def _leading(value, rest):
    """The same for a card of this value and the cards after it. It goes alone, or once a gap to its like has closed."""
    partners = (at for at, card in enumerate(rest) if value in card)
    return min(
        [1 + plays_needed(rest), *(plays_needed(rest[:at]) + _leading(value, rest[at + 1 :]) for at in partners)]
    )


def cost(hand):
    """Of two hands that need as many plays, the better has fewer breaks between neighbours."""
    return plays_needed(hand), sum(set(a.split("/")).isdisjoint(b.split("/")) for a, b in pairwise(hand))


def with_card(hand, at, card):
    return (*hand[:at], card, *hand[at:])


def best_place(hand, card):
    return min(range(len(hand) + 1), key=lambda at: cost(with_card(hand, at, card)))


def come_free(hand, cards):
    """Whether the hand can take these cards and need no more plays."""
    grown = hand
    for card in cards:
        grown = with_card(grown, best_place(grown, card), card)
    return plays_needed(grown) <= plays_needed(hand)


def choose(decision):
    view, legal = decision["view"], decision["legal"]
    hand, pending = tuple(view["hand"]), view["pending"]
    if view["step"] == "beaten":
        return "take" if come_free(hand, pending) else "discard"
    plays = []
    for move in legal:
        if move.startswith(("play", "jungo")):
            start, count, value = map(int, move.split()[1:])
            plays.append((plays_needed(hand[:start] + hand[start + count :]), count, value, move))
    # The weakest of the plays that leave the shortest plan, if that is shorter than the present one.
    if plays and min(plays)[0] < plays_needed(hand):
        return min(plays)[-1]
    if view["step"] == "turn":
        return "draw"
    if "discard" in legal and not come_free(hand, pending):
        return "discard"
    return f"place {best_place(hand, pending[0])}"


if __name__ == "__main__":
    for line in sys.stdin:
        if (decision := json.loads(line))["legal"]:
            print(choose(decision), flush=True)
