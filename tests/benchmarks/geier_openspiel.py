"""Checks the duel solver against OpenSpiel on small decks, and has OpenSpiel's best response attack `hard` there.

OpenSpiel is no dependency of Igroteka. In a scratch environment with open_spiel, cvxpy, ecos and numba:

    PYTHONPATH=. python tests/benchmarks/geier_openspiel.py

OpenSpiel's own Goofspiel drops a tied prize, so the game is defined here, with the pot carried over.
"""

import numpy as np
import pyspiel
from open_spiel.python import policy
from open_spiel.python.algorithms import best_response, lp_solver, value_iteration

from engine.games import Decision
from engine.opponents.geier import duel
from engine.opponents.geier.layout import ROUNDS_LEFT
from engine.opponents.geier.positions import story_of

# Each deck: the two hands and the prizes.
DECKS = [
    ((1, 2, 3), (1, 2, 3), (-2, 1, 3)),
    ((1, 2, 3, 4), (1, 2, 3, 4), (-3, 1, 2, 4)),
    ((2, 7, 9, 15), (4, 7, 11, 12), (-5, -1, 5, 8)),
]

GAME_TYPE = pyspiel.GameType(
    short_name="small_geier",
    long_name="Hol's der Geier on a small deck",
    dynamics=pyspiel.GameType.Dynamics.SIMULTANEOUS,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SmallGeier(pyspiel.Game):
    def __init__(self, deck):
        info = pyspiel.GameInfo(
            num_distinct_actions=16,
            max_chance_outcomes=16,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=len(deck[2]),
        )
        super().__init__(GAME_TYPE, info, {})
        self.deck = deck

    def new_initial_state(self):
        return SmallState(self)


class SmallState(pyspiel.State):
    """A chance action is a prize plus 5, and a player's action is a card."""

    def __init__(self, game):
        super().__init__(game)
        *hands, prizes = game.deck
        self.hands, self.prizes = [list(hand) for hand in hands], list(prizes)
        self.pot, self.scores, self.rounds = [], [0, 0], []

    def current_player(self):
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if len(self.prizes) == len(self.hands[0]) else pyspiel.PlayerId.SIMULTANEOUS

    def is_terminal(self):
        return not self.hands[0]

    def chance_outcomes(self):
        return [(prize + 5, 1 / len(self.prizes)) for prize in self.prizes]

    def _legal_actions(self, player):
        return self.hands[player]

    def _apply_action(self, action):
        self.prizes.remove(action - 5)
        self.pot = [*self.pot, action - 5]

    def _apply_actions(self, bids):
        for hand, bid in zip(self.hands, bids, strict=True):
            hand.remove(bid)
        taker = None if bids[0] == bids[1] else int((bids[1] > bids[0]) == (sum(self.pot) >= 0))
        self.rounds.append({"pot": self.pot, "bids": list(bids), "taker": taker})
        if taker is not None:
            self.scores[taker] += sum(self.pot)
            self.pot = []

    def returns(self):
        result = float(np.sign(self.scores[0] - self.scores[1])) if self.is_terminal() else 0.0
        return [result, -result]

    def information_state_string(self, player=None):
        return self.history_str()

    def __str__(self):
        return repr((self.hands, self.prizes, sum(self.pot), self.scores[0] - self.scores[1]))

    def story(self, seat):
        view = {name: getattr(self, name) for name in ("pot", "hands", "scores", "rounds")}
        legal = [f"bid {card}" for card in self.hands[seat]]
        return story_of(Decision("geier", "basic", seat, view | {"prizes_left": self.prizes}, legal))


class Mixes(policy.Policy):
    def __init__(self, game, mix_of):
        super().__init__(game, [0, 1])
        self.mix_of, self.known = mix_of, {}

    def action_probabilities(self, state, player_id=None):
        key = state.history_str(), player_id
        if key not in self.known:
            hand = state.hands[player_id]
            mix = self.mix_of(*state.story(player_id)) if len(hand) > 1 else [1.0]
            self.known[key] = dict(zip(hand, mix, strict=True))
        return self.known[key]


def bidding_states(state, seen):
    if state.is_terminal() or str(state) in seen:
        return
    seen.add(str(state))
    if state.is_chance_node():
        for action, _ in state.chance_outcomes():
            yield from bidding_states(state.child(action), seen)
        return
    yield state
    for mine in state.hands[0]:
        for theirs in state.hands[1]:
            child = state.clone()
            child.apply_actions([mine, theirs])
            yield from bidding_states(child, seen)


def exploitability(game, mix_of):
    """What a best response gains in chance of winning, as a mean over the two seats."""
    mixes, root = Mixes(game, mix_of), game.new_initial_state()
    return sum(best_response.BestResponsePolicy(game, seat, mixes).value(root) for seat in range(2)) / 4


def remembering(solve):
    """Value iteration meets the same few matrices thousands of times."""
    solved = {}

    def solve_once(matrix_game):
        key = matrix_game.row_utilities().round(7).tobytes()
        if key not in solved:
            solved[key] = solve(matrix_game)
        return solved[key]

    return solve_once


if __name__ == "__main__":
    lp_solver.solve_zero_sum_matrix_game = remembering(lp_solver.solve_zero_sum_matrix_game)
    for deck in DECKS:
        game = SmallGeier(deck)
        values = value_iteration.value_iteration(game, depth_limit=-1, threshold=1e-6, cyclic_game=False)
        states = list(bidding_states(game.new_initial_state(), set()))
        gap = max(abs(duel.matrix_of(state.story(0)[0][-1]).value - (values[str(state)] + 1) / 2) for state in states)
        print(f"{deck}: {len(states)} positions, values differ by at most {gap:.1e}", flush=True)
        for name, mix_of in {
            "solved mix": lambda positions, _: duel.matrix_of(positions[-1]).mine,
            "hard": duel.adapted_mix,
            "uniform bids": lambda positions, _: np.full(size := positions[-1, ROUNDS_LEFT], 1 / size),
        }.items():
            print(f"  exploitability of {name}: {exploitability(game, mix_of):.6f}", flush=True)
        assert gap < 1e-5
