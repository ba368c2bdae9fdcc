"""How well the moves of a reviewed game were chosen, and whether that is changing. No I/O."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from math import sqrt
from statistics import NormalDist, fmean
from typing import Literal

from engine.tables.coach import Verdict

LEAST_DECISIONS = 5
LEAST_GAMES_FOR_TREND = 6  # with fewer, even a rise in every game could be luck
_SETTLED_CHANCE = 5  # in percent: this near to a sure loss or win, nearly any move will do
_CLEAR = NormalDist().inv_cdf(0.995)  # luck gets past it, up or down, once in a hundred times

Trend = Literal["rising", "falling", "level"]


def accuracy(verdicts: Iterable[Verdict]) -> int | None:
    """The mean percentage of the chance of winning that a move kept, while the game was open. None for too few moves.

    It is a share, so that a player who is behind does not look precise. A cap on a move's loss would flatter blunders.
    """
    scores = [
        min(1, each.played_chance / each.best_chance)
        for each in verdicts
        if each.best_chance >= _SETTLED_CHANCE and each.played_chance <= 100 - _SETTLED_CHANCE
    ]
    return round(100 * fmean(scores)) if len(scores) >= LEAST_DECISIONS else None


def trend(games: Sequence[tuple[Hashable, int]]) -> Trend | None:
    """Judges accuracies in the order played, each with its kind of table. None if there are too few to judge.

    This is the seasonal Mann-Kendall test. It compares only games of one kind, as some tables are easier than others.
    """
    if len(games) < LEAST_GAMES_FOR_TREND:
        return None
    pairs = [(earlier, later) for (kind, earlier), (other, later) in combinations(games, 2) if kind == other]
    rises = sum((later > earlier) - (later < earlier) for earlier, later in pairs)
    spread = sqrt(sum(n * (n - 1) * (2 * n + 5) / 18 for n in Counter(kind for kind, _ in games).values()))
    if abs(rises) - 1 <= _CLEAR * spread:
        return "level"
    return "rising" if rises > 0 else "falling"
