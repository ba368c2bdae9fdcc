"""The strongest level: a value network names the likely moves, and play-outs choose among them."""

from random import Random

from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.planning import sensible_places
from engine.opponents.jungo.search import MoveSearch

_STEPS = 1_200_000  # the most work for one decision; see `rub_out` in `network`
_MARGIN = 0.08  # a move that looks this much worse than the best is not played out
_MOST_MOVES = 5


def choose(decision: JungoDecision, rng: Random) -> str:
    moves = _sensible_moves(decision)
    if len(moves) == 1:
        return moves[0]
    search = MoveSearch(decision, moves, rng)
    top = max(search.glances.values())
    likely = [move for move, *_ in search.twins()[:_MOST_MOVES] if search.glances[move] > top - _MARGIN]
    if len(likely) == 1 or top == 1:
        return likely[0]
    estimates = search.race(likely, _STEPS)
    return max(estimates, key=estimates.__getitem__)


def _sensible_moves(decision: JungoDecision) -> list[str]:
    view = decision.view
    if view["step"] in ("turn", "beaten"):
        return decision.legal
    places = [f"place {position}" for position in sensible_places(tuple(view["hand"]), view["pending"][0])]
    return places + [move for move in decision.legal if not move.startswith("place")]
