"""Rebuild Jungo's weights from nothing, by self-play: `python -m engine.opponents.jungo.train`."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import typer

from engine.opponents.jungo.compiled import Array, Struct, blank, zeros
from engine.opponents.jungo.network import BELIEF, MIND, NARROW, NETWORK, VALUE, WEIGHTS_FILE, WIDTH
from engine.opponents.jungo.selfplay import EXAMPLE, ROOM_FOR_A_GAME, adam_step, play_game, study_hands, study_values
from engine.opponents.jungo.simulator import MOST_SEATS, POSITION

_ROUNDS = 800
_EXAMPLES_A_ROUND = 1 << 16
_BATCH = 2048
_RATE = 1.5e-3
_COOLING = (0, 0.5, 1), (1, 0.64, 0.001)  # the share of the rounds done, and of the rate that is left
_BELIEF_SHARE = 0.2  # the belief network learns in the last rounds only, from play that has settled
_TABLE_SIZES = (2, 2, 3, 3, 3, 4, 5)


class _Student:
    """One network with its optimiser's state."""

    def __init__(self, network: Array, study: Callable[[Array, Struct, Struct, Struct], float]) -> None:
        self.network, self.study = network, study
        self.gradient = zeros(1, NETWORK)
        self.mean = np.zeros_like(network.view(np.float32))
        self.square = np.ones_like(self.mean)

    def learn(self, examples: Array, mind: Struct, rate: float, rng: np.random.Generator) -> float:
        """Trains on each example once. Returns the mean squared error."""
        loss = 0.0
        for batch in np.array_split(rng.permutation(len(examples)), len(examples) // _BATCH):
            loss += self.study(examples.take(batch, axis=0), mind, self.network[0], self.gradient[0])
            adam_step(self.network.view(np.float32), self.gradient.view(np.float32), self.mean, self.square, rate)
        return loss / len(examples)


def _play_round(network: Struct, with_pairs: bool, rng: np.random.Generator) -> tuple[Array, Array]:
    mind = blank(MIND)
    examples = np.empty(_EXAMPLES_A_ROUND + ROOM_FOR_A_GAME, EXAMPLE)
    pairs = np.empty((2 * len(examples) if with_pairs else 0, 2), EXAMPLE)
    written = paired = 0
    while written < _EXAMPLES_A_ROUND:
        games = np.zeros((64, 2), POSITION)
        games["players"] = rng.choice(_TABLE_SIZES, (64, 1))
        games["box"] = rng.integers(2, size=(64, 1))
        games["luck"] = rng.integers(1 << 63, size=(64, 1, MOST_SEATS))
        for game in games:
            if written < _EXAMPLES_A_ROUND:
                new_examples, new_pairs = play_game(game, mind, network, examples[written:], pairs[paired:])
                written, paired = written + new_examples, paired + new_pairs
    return examples[:written], pairs[:paired]


def train(rounds: int = _ROUNDS, seed: int = 1, output: Path = WEIGHTS_FILE) -> None:
    rng, mind, networks = np.random.default_rng(seed), blank(MIND), zeros(2, NETWORK)
    for layer, spread in (("first", 0.03), ("second", WIDTH**-0.5), ("last", NARROW**-0.5)):
        networks[layer] = rng.normal(0, spread, networks[layer].shape)
    value = _Student(networks[VALUE : VALUE + 1], study_values)
    belief = _Student(networks[BELIEF : BELIEF + 1], study_hands)
    for done in range(1, rounds + 1):
        left, rate = 1.001 - done / rounds, _RATE * float(np.interp(done / rounds, *_COOLING))
        examples, pairs = _play_round(networks[VALUE], left < _BELIEF_SHARE, rng)
        report = f"value error {value.learn(examples, mind, rate, rng):.4f}"
        if len(pairs):
            report += f", belief error {belief.learn(pairs, mind, _RATE * left / _BELIEF_SHARE, rng):.4f}"
        if done % 50 == 0 or done == rounds:
            print(f"round {done} of {rounds}: {report}", flush=True)
            np.save(output, networks.view(np.float32).astype(np.float16))


if __name__ == "__main__":
    typer.run(train)
