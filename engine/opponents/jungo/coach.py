"""The coach's estimate of every legal move."""

from functools import partial
from random import Random

from engine.games.jungo.views import JungoDecision
from engine.opponents import Advice
from engine.opponents.calibration import Calibration
from engine.opponents.jungo.reasons import reason_for
from engine.opponents.jungo.search import Estimate, MoveSearch

_STEPS = 3_600_000
_MOST_MOVES = 8
_TOO_CLOSE_TO_TELL = 0.03  # the network's own error, which more play-outs would not remove
# The shifts are negative because the network expects its own seat to outplay the others.
DUEL = Calibration(slope=1.07, shift=-0.15)
GROUP = Calibration(slope=1.06, shift=-0.33, bends=((0.33, 0.33), (0.47, 0.44), (0.67, 0.68)))


def advise(decision: JungoDecision, rng: Random) -> Advice:
    search = MoveSearch(decision, decision.legal, rng)
    twins = search.twins()
    estimates = _estimates(search, [move for move, *_ in twins])
    best = max(estimates, key=estimates.__getitem__)
    chance = estimates[best].chance
    by_move = {move: estimates[same[0]] for same in twins for move in same}
    sound = (move for move, it in by_move.items() if it.contender or it.chance >= chance - _TOO_CLOSE_TO_TELL)
    players = len(decision.view["hand_sizes"])
    calibration = DUEL if players == 2 else GROUP
    chances = {move: calibration.chance(by_move[move].chance, players) for move in decision.legal}
    explain = partial(reason_for, decision)
    return Advice(best, chances[best], chances, frozenset(sound), *explain(best), explain)


def _estimates(search: MoveSearch, moves: list[str]) -> dict[str, Estimate]:
    """Estimates the first few moves by play-outs, and scales the network's estimates of the rest to match."""
    top = search.glances[moves[0]]
    raced = {moves[0]: Estimate(1.0, True)} if top == 1 else search.race(moves[:_MOST_MOVES], _STEPS)
    scale = raced[moves[0]].chance / top
    return raced | {move: Estimate(search.glances[move] * scale, False) for move in moves[len(raced) :]}
