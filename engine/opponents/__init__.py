"""Computer players. Each turns one seat's view into a move, and remembers nothing."""

from importlib import import_module
from random import Random

from engine.games import Decision
from engine.opponents.advice import Advice

__all__ = ["LEVELS", "Advice", "advise", "choose"]

LEVELS = ("random", "easy", "medium", "hard")


def choose(level: str, decision: Decision, rng: Random) -> str:
    """A move from `decision.legal`. The same decision and state of `rng` give the same move."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: use one of {', '.join(LEVELS)}")
    if level == "random":
        return rng.choice(decision.legal)
    # Imported on first use, as `hard` brings in compiled code that the bot must never load.
    move: str = import_module(f"{__name__}.{decision.game}.{level}").choose(decision, rng)
    return move


def advise(decision: Decision, rng: Random) -> Advice:
    """The coach's estimate of every legal move."""
    advice: Advice = import_module(f"{__name__}.{decision.game}.coach").advise(decision, rng)
    return advice
