"""The strongest level."""

from random import Random

from engine.games import Decision
from engine.opponents.jungo import medium


def choose(decision: Decision, rng: Random) -> str:
    return medium.choose(decision, rng)
