"""The coach's estimate of every legal move."""

from random import Random

from engine.games import Decision
from engine.opponents.advice import Advice
from engine.opponents.jungo.search import Search


def advise(decision: Decision, rng: Random) -> Advice:
    chances = dict(zip(decision.legal, Search(decision, rng).glances.tolist(), strict=True))
    best = max(chances, key=chances.__getitem__)
    sound = frozenset(move for move in chances if chances[move] > chances[best] - 0.03)
    return Advice(best, chances[best], chances, sound, "best-chance")
