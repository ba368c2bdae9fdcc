"""The strongest level: a value network names the likely moves, and play-outs choose among them."""

from random import Random

from engine.games import Decision
from engine.opponents.jungo.search import Search

_STEPS = 1_000_000
_MARGIN = 0.1
_MOST_MOVES = 5


def choose(decision: Decision, rng: Random) -> str:
    search = Search(decision, rng)
    distinct = {glance: move for move, glance in enumerate(search.glances.tolist())}
    top = max(distinct)
    moves = [distinct[glance] for glance in sorted(distinct, reverse=True)[:_MOST_MOVES] if glance > top - _MARGIN]
    if len(moves) == 1 or top == 1:
        return decision.legal[moves[0]]
    gaps = search.race(moves, _STEPS)
    return decision.legal[max(gaps, key=gaps.__getitem__)]
