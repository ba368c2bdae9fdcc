from engine.opponents.rows.easy import choose

from engine.opponents import Advice


def advise(decision, rng):
    return Advice(choose(decision, rng), 0.5, dict.fromkeys(decision.legal, 0.5), frozenset(decision.legal), "any")
