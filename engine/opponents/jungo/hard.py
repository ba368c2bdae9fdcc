"""The strongest level: a value network names the likely moves, and play-outs choose among them."""

from functools import partial
from random import Random

from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.planning import sensible_places
from engine.opponents.jungo.search import MoveSearch

_STEPS = 6_000_000  # the most work for one decision; see `MIND` in `network`
_MARGIN = 0.1  # a move that looks this much worse than the best is not played out
_MOST_MOVES = 5


def choose(decision: JungoDecision, rng: Random, haste: int = 1) -> str:
    moves = _sensible_moves(decision)
    if len(moves) == 1:
        return moves[0]
    search = MoveSearch(decision, moves, rng)
    top = max(search.glances.values())
    likely = [move for move, *_ in search.twins()[:_MOST_MOVES] if search.glances[move] > top - _MARGIN]
    if len(likely) == 1 or top == 1:
        return likely[0]
    estimates = search.race(likely, _STEPS // haste)
    return max(estimates, key=estimates.__getitem__)


choose_quickly = partial(choose, haste=4)


def _sensible_moves(decision: JungoDecision) -> list[str]:
    view = decision.view
    if view["step"] in ("turn", "beaten"):
        return decision.legal
    places = [f"place {position}" for position in sensible_places(tuple(view["hand"]), view["pending"][0])]
    return places + [move for move in decision.legal if not move.startswith("place")]
