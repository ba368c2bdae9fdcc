"""A sensible player: weighs each card's chance at the pot against its worth later, and draws among the good ones."""

from math import exp
from random import Random

from engine.games import Decision

SPREAD = 2.5  # how many cards a rival's bid is expected to stray from the pot's rank
THRIFT = 0.5
PULL = 0.05
DOUBT = 0.2  # in points: a bid that looks this much worse is e times rarer


def choose(decision: Decision, rng: Random) -> str:
    view = decision.view
    hands, pot = view["hands"], sum(view["pot"])
    hand = hands[decision.seat]
    players = len(hands)
    stakes = sorted(_stake(prize) for prize in (pot, *view["prizes_left"]))
    rank = stakes.index(_stake(pot))
    habit = [exp(-0.5 * ((place - rank) / SPREAD) ** 2) + 0.03 for place in range(len(hand))]
    total = sum(habit)
    habit = [weight / total for weight in habit]
    rivals = [dict(zip(cards, habit, strict=True)) for seat, cards in enumerate(hands) if seat != decision.seat]
    takes = _chances_to_take(rivals, pot)

    worths, price = [], 0.0
    for place, (card, stake) in enumerate(zip(hand, stakes, strict=True)):
        price += THRIFT * stake / (3 * players)
        worths.append(pot * takes[card] - price - PULL * (place - rank) ** 2)
    best = max(worths)
    (card,) = rng.choices(hand, [exp((worth - best) / DOUBT) for worth in worths])
    return f"bid {card}"


def _stake(pot: int) -> float:
    return pot if pot >= 0 else 0.5 - pot


def _chances_to_take(rivals: list[dict[int, float]], pot: int) -> dict[int, float]:
    """Roughly, for each card: nobody matches it, and no card that outranks it is bid alone."""
    chances, still_open = {}, 1.0
    for card in range(15, 0, -1) if pot >= 0 else range(1, 16):
        nobody, one = 1.0, 0.0
        for rival in rivals:
            chance = rival.get(card, 0.0)
            nobody, one = nobody * (1 - chance), one * (1 - chance) + nobody * chance
        chances[card] = still_open * nobody
        still_open *= 1 - one
    return chances
