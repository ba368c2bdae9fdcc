"""The coach's estimate of every legal move."""

from random import Random

from engine.games import Decision
from engine.opponents.advice import Advice
from engine.opponents.jungo.reasons import reason_for
from engine.opponents.jungo.search import Estimate, Search

_STEPS = 2_400_000
_MOST_MOVES = 8
_TOO_CLOSE_TO_TELL = 0.03  # the network's own error, which more play-outs would not remove


def advise(decision: Decision, rng: Random) -> Advice:
    search = Search(decision, decision.legal, rng)
    twins = search.twins()
    estimates = _estimates(search, [move for move, *_ in twins])
    best = max(estimates, key=estimates.__getitem__)
    chance = estimates[best].chance
    by_move = {move: estimates[same[0]] for same in twins for move in same}
    sound = (move for move, it in by_move.items() if it.contender or it.chance >= chance - _TOO_CLOSE_TO_TELL)
    chances = {move: by_move[move].chance for move in decision.legal}
    return Advice(best, chance, chances, frozenset(sound), *reason_for(decision, best))


def _estimates(search: Search, moves: list[str]) -> dict[str, Estimate]:
    """Play-outs for the first few moves; the rest keep the network's word on how far behind they are."""
    top = search.glances[moves[0]]
    raced = {moves[0]: Estimate(1.0, True)} if top == 1 else search.race(moves[:_MOST_MOVES], _STEPS)
    scale = raced[moves[0]].chance / top
    return raced | {move: Estimate(search.glances[move] * scale, False) for move in moves[len(raced) :]}
