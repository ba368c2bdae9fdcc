"""Play-outs: each move is tried on the same guessed deals, and everyone then plays by the value network."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.games import Decision
from engine.opponents.jungo.beliefs import wander
from engine.opponents.jungo.compiled import Array, Record, blank, compiled
from engine.opponents.jungo.encoding import guess_hands, move_code, set_up
from engine.opponents.jungo.network import BELIEF, MIND, VALUE, trained_networks
from engine.opponents.jungo.policy import best_move, carry_out, look_around, worth
from engine.opponents.jungo.simulator import POSITION, share_of_win

_SETTLING = 200
_TRIES = 12
_TRUST = 1.0
_ROUNDS = 2
_HEATS = 6
_GLANCE = 50
_Z = 2.0


@compiled
def _play_out(position: Record, mind: Record, network: Record, seat: int, horizon: int) -> float:
    while not position.over:
        value, move, at = best_move(position, mind, network)
        if position.turn >= horizon:
            return value
        carry_out(position, move, at)
    return share_of_win(position, seat)


@compiled
def _try_moves(
    deals: Array,
    mind: Record,
    networks: Array,
    moves: Array,
    results: Array,
    steps: int,
    tries: int,
    trust: float,
    rounds: int,
) -> int:
    """Fill a row of `results` for each new deal until the steps are spent. Returns how many rows."""
    seat, horizon = deals[0].mover, deals[0].turn + rounds * deals[0].players
    mind.steps = done = 0
    while done < len(results) and mind.steps < steps:
        wander(deals, mind, networks[BELIEF], seat, tries, trust)
        deals[0].luck[seat] += deals[0].luck[(seat + 1) % deals[0].players] >> 8
        for index in range(len(moves)):
            deals[1] = deals[0]
            carry_out(deals[1], moves[index, 0], moves[index, 1])
            results[done, index] = _play_out(deals[1], mind, networks[VALUE], seat, horizon)
        done += 1
    return done


class Search:
    """One decision's search. Moves are named by their index in `decision.legal`."""

    def __init__(self, decision: Decision, rng: Random) -> None:
        self._networks, self._mind, self._deals = trained_networks(), blank(MIND), np.zeros(2, POSITION)
        self._settled = False
        deal, network = self._deals[0], self._networks[VALUE]
        set_up(deal, decision, guess_hands(decision, rng), rng)
        look_around(deal, self._mind, network)
        codes = [move_code(move) for move in decision.legal]
        glances, places = zip(*(worth(deal, self._mind, network, code) for code in codes), strict=True)
        self.glances = np.array(glances)
        self._moves = np.array(list(zip(codes, places, strict=True)))

    def play_out(self, moves: Sequence[int], steps: int) -> Array:
        """Chances of winning: a row for each deal, and a column for each move."""
        if not self._settled:
            wander(self._deals, self._mind, self._networks[BELIEF], int(self._deals[0]["mover"]), _SETTLING, _TRUST)
            self._settled = True
        results = np.empty((1000, len(moves)))
        return results[
            : _try_moves(
                self._deals,
                self._mind,
                self._networks,
                self._moves[list(moves)],
                results,
                steps,
                _TRIES,
                _TRUST,
                _ROUNDS,
            )
        ]

    def race(self, moves: Sequence[int], steps: int) -> dict[int, float]:
        """Each move's chance of winning. Moves that fall clearly behind are dropped, so the close ones get the work."""
        running = np.array(moves)
        results = np.empty((0, len(moves)))
        gaps: dict[int, float] = {}
        for _ in range(_HEATS):
            results = np.vstack([results, self.play_out(running.tolist(), steps // _HEATS)])
            # The network's first glance counts for as much as a few deals.
            means = (results.sum(axis=0) + _GLANCE * self.glances[running]) / (len(results) + _GLANCE)
            leader = int(means.argmax())
            gaps.update(zip(running.tolist(), (means - means[leader]).tolist()))
            error = (results - results[:, [leader]]).std(axis=0) / np.sqrt(len(results))
            close = means + _Z * error >= means[leader]
            if close.sum() == 1:
                break
            running, results = running[close], results[:, close]
        return gaps
