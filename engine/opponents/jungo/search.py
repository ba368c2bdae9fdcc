"""Play-outs: moves are tried on the same guessed deals for a few turns, and the value network judges what follows."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from engine.games.jungo.views import JungoDecision
from engine.opponents.jungo.beliefs import wander
from engine.opponents.jungo.compiled import Array, Struct, blank, compiled
from engine.opponents.jungo.encoding import guess_hands, move_code, set_up
from engine.opponents.jungo.network import BELIEF, MIND, VALUE, trained_networks
from engine.opponents.jungo.policy import best_move, carry_out, look_around, worth
from engine.opponents.jungo.simulator import POSITION, roll, share_of_win

_FIRST_TRIES = 400  # changes tried to each rival's hand before the first deal
_TRIES = 20  # and between deals
_ROUNDS = 3  # times round the table in a play-out
_HEATS = 6
_GLANCE_IN_DEALS = 100  # the network's own estimate of a move weighs as much as so many play-outs
_ERRORS_BEHIND = 2.0  # a move drops out once it is so many standard errors behind the best


class Estimate(NamedTuple):
    chance: float
    contender: bool  # whether the play-outs leave open that it is the best move


@compiled
def _play_out(deals: Array, mind: Struct, network: Struct, orders: Array, results: Array) -> None:
    """Tries each move on `deals[0]`, with `deals[1]` as working space."""
    position, seat, horizon = deals[1], deals[0].mover, deals[0].turn + _ROUNDS * deals[0].players
    deals[0].luck[seat] = roll(deals[0], seat, 1 << 31)  # each deal has new draws, which `wander` gives only the rivals
    for index in range(len(orders)):
        deals[1] = deals[0]
        move, at = orders[index, 0], orders[index, 1]
        while not position.over and position.turn < horizon:
            carry_out(position, move, at)
            if position.over:
                results[index] = share_of_win(position, seat)
            else:
                results[index], move, at = best_move(position, mind, network, 0)


class MoveSearch:
    """The search for one decision: the network's estimate of each move, and then play-outs."""

    def __init__(self, decision: JungoDecision, moves: Iterable[str], rng: Random) -> None:
        self._networks, self._mind, self._deals = trained_networks(), blank(MIND), np.zeros(2, POSITION)
        deal, network = self._deals[0], self._networks[VALUE]
        set_up(deal, decision, guess_hands(decision, rng), rng)
        look_around(deal, self._mind, network)
        self.glances: dict[str, float] = {}  # each move's chance by the network alone
        self._orders: dict[str, tuple[int, int]] = {}
        for move in moves:
            code = move_code(move)
            self.glances[move], at = worth(deal, self._mind, network, code)
            self._orders[move] = code, at

    def twins(self) -> list[list[str]]:
        """Groups the moves to which the network gives the same chance, the most promising group first."""
        sets: dict[int, list[str]] = {}
        for move, glance in self.glances.items():
            sets.setdefault(int(glance * 1e6), []).insert(0, move)
        return [sets[key] for key in sorted(sets, reverse=True)]

    def race(self, moves: list[str], steps: int) -> dict[str, Estimate]:
        """Plays the moves out in heats. Those that fall clearly behind drop out, so the close ones get the work."""
        wander(self._deals, self._mind, self._networks[BELIEF], _FIRST_TRIES)
        results = np.empty((0, len(moves)))
        gaps: dict[str, float] = {}
        for _ in range(_HEATS):
            results = np.vstack([results, self._heat(moves, steps // _HEATS)])
            deals, glances = len(results), np.array([self.glances[move] for move in moves])
            means = (results.sum(axis=0) + _GLANCE_IN_DEALS * glances) / (deals + _GLANCE_IN_DEALS)
            gaps.update(zip(moves, (means - means.max()).tolist(), strict=True))
            # The small extra spread keeps a handful of deals that happen to agree from looking certain.
            spread = (results - results[:, [means.argmax()]]).var(axis=0) + 0.05 / deals
            close = means + _ERRORS_BEHIND * np.sqrt(spread / (deals + _GLANCE_IN_DEALS)) >= means.max()
            moves, results = [move for move, stays in zip(moves, close, strict=True) if stays], results[:, close]
            if len(moves) == 1:
                break
        return {move: Estimate(max(float(means.max()) + gap, 0.0), move in moves) for move, gap in gaps.items()}

    def _heat(self, moves: list[str], steps: int) -> Array:
        """Plays out new deals until the steps are spent: a row for each deal, and a column for each move."""
        deals, mind, value, belief = self._deals, self._mind, self._networks[VALUE], self._networks[BELIEF]
        orders = np.array([self._orders[move] for move in moves])
        rows = []
        mind["steps"] = 0
        while mind["steps"] < steps:
            rows.append(np.empty(len(moves)))
            wander(deals, mind, belief, _TRIES)
            _play_out(deals, mind, value, orders, rows[-1])
        return np.array(rows)
