"""Computer players. Each turns one seat's view into a move, and remembers nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from random import Random

from engine.games import Decision

__all__ = ["LEVELS", "Advice", "advise", "choose"]

LEVELS = ("random", "easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Advice:
    """What a game's coach says about one decision: an estimate made from one seat's view alone."""

    best: str
    chance: float  # of winning after `best`, at a table of equals who make ordinary mistakes
    chances: dict[str, float]  # of winning after each legal move
    sound: frozenset[str]  # moves that are no mistake: part of the right mix, or too close to the best to tell
    reason: str  # why `best`: the key of a text, `coach-reason-<game>-<reason>`
    facts: dict[str, str | int] = field(default_factory=dict)  # the values in that text
    # Gives the reason and the facts for any other legal move.
    explain: Callable[[str], tuple[str, dict[str, str | int]]] | None = field(default=None, compare=False, repr=False)


def choose(level: str, decision: Decision, rng: Random, hurried: bool = False) -> str:
    """A move from `decision.legal`. The same arguments and state of `rng` give the same move.

    A `hurried` level thinks less, if its module has a `choose_quickly`.
    """
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: use one of {', '.join(LEVELS)}")
    if level == "random":
        return rng.choice(decision.legal)
    # Imported on first use, as `hard` brings in compiled code that the bot must never load.
    player = import_module(f"{__name__}.{decision.game}.{level}")
    move: str = getattr(player, "choose_quickly" if hurried else "choose", player.choose)(decision, rng)
    return move


def advise(decision: Decision, rng: Random) -> Advice:
    """The coach's estimate of every move in `decision.legal`, which may be narrowed to some of the legal moves."""
    advice: Advice = import_module(f"{__name__}.{decision.game}.coach").advise(decision, rng)
    return advice
