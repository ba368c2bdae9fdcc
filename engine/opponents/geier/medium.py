"""A sensible player: weighs each card's chance at the pot against its worth later, and draws among the good ones."""

from math import exp
from random import Random
from typing import NamedTuple

from engine.games.geier.views import GeierDecision


class Temper(NamedTuple):
    spread: float  # how many cards a rival's bid is expected to stray from the pot's rank
    thrift: float  # how much it values keeping its high cards
    pull: float  # the cost, in points, of straying one card from that rank itself
    doubt: float  # a bid that looks this many points worse is e times rarer...
    doubt_per_point: float  # ...and more for a big pot, where like-minded players would cancel each other


DUEL = Temper(spread=2.5, thrift=0.5, pull=0.11, doubt=0.35, doubt_per_point=0.0)
GROUP = Temper(spread=4.0, thrift=1.2, pull=0.05, doubt=0.4, doubt_per_point=0.08)


def choose(decision: GeierDecision, rng: Random) -> str:
    view = decision.view
    hands, pot = view["hands"], sum(view["pot"])
    hand = hands[decision.seat]
    temper = DUEL if len(hands) == 2 else GROUP
    stakes = sorted(_stake(prize) for prize in (pot, *view["prizes_left"]))
    rank = stakes.index(_stake(pot))
    habit = [exp(-0.5 * ((place - rank) / temper.spread) ** 2) + 0.03 for place in range(len(hand))]
    total = sum(habit)
    habit = [weight / total for weight in habit]
    rivals = [dict(zip(cards, habit, strict=True)) for seat, cards in enumerate(hands) if seat != decision.seat]
    takes = _chances_to_take(rivals, pot)

    worths, price = [], 0.0
    for place, (card, stake) in enumerate(zip(hand, stakes, strict=True)):
        price += temper.thrift * stake / (3 * len(hands))
        worths.append(pot * takes[card] - price - temper.pull * (place - rank) ** 2)
    best, doubt = max(worths), temper.doubt + temper.doubt_per_point * abs(pot)
    return rng.choices(decision.legal, [exp((worth - best) / doubt) for worth in worths])[0]


def _stake(pot: int) -> float:
    return pot if pot >= 0 else 0.5 - pot


def _chances_to_take(rivals: list[dict[int, float]], pot: int) -> dict[int, float]:
    """Estimates each card's chance to take the pot: nobody matches it, and no better card is bid alone."""
    chances, still_open = {}, 1.0
    for card in range(15, 0, -1) if pot >= 0 else range(1, 16):
        nobody, one = 1.0, 0.0
        for rival in rivals:
            chance = rival.get(card, 0.0)
            nobody, one = nobody * (1 - chance), one * (1 - chance) + nobody * chance
        chances[card] = still_open * nobody
        still_open *= 1 - one
    return chances
