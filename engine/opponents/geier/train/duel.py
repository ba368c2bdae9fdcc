"""Backward induction for the duel: a network for each hand size, fitted to matrix games over the one before."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.opponents.geier.duel import EXACT_CARDS, Judge, payoff_tables
from engine.opponents.geier.features import DUEL_INPUTS, duel_features
from engine.opponents.geier.layout import DECK, PRIZES_LEFT, Floats, Ints
from engine.opponents.geier.network import Network, Singles, run, sigmoid
from engine.opponents.geier.positions import held, openings, reveal, seen_by, turn_up
from engine.opponents.geier.solver import exact_chances, solve
from engine.opponents.geier.styles import HABITS, draw, habit_mixes
from engine.opponents.geier.train.learner import Learner

WIDTHS = [DUEL_INPUTS, 128, 64, 1]
FIRST_SIZE = 4  # the largest hands that can be solved exactly by the million
CARDS_SEEN = 3_500_000  # positions of one hand size, times that size
EPOCHS = 12
BATCH = 512
CHUNK = 10_000


def train(effort: float, rng: np.random.Generator) -> Iterator[tuple[str, Network]]:
    learner = Learner(WIDTHS, rng)
    judge: Judge = exact_chances
    for size in range(FIRST_SIZE, DECK):
        positions = _open_positions(size, int(effort * CARDS_SEEN / size) + BATCH, learner.network, rng)
        pieces = np.array_split(positions, len(positions) // 50 + 1)
        chances = np.concatenate([_look_ahead(piece, judge, rng) for piece in pieces])
        swapped = seen_by(positions, np.ones(len(positions), np.int64))
        _fit(learner, duel_features(np.vstack([positions, swapped])), np.append(chances, 1 - chances), rng)
        network = [layer.copy() for layer in learner.network]
        judge = partial(_estimate, network)
        if size >= EXACT_CARDS:
            yield f"duel-{size}", network


def _estimate(network: Network, positions: Ints) -> Floats:
    return sigmoid(run(network, duel_features(positions))[:, 0])


def turn_up_any(positions: Ints, rng: np.random.Generator) -> Ints:
    return turn_up(positions, draw(held(positions[:, PRIZES_LEFT]).astype(np.float64), rng.random(len(positions))))


def _open_positions(size: int, count: int, network: Network, rng: np.random.Generator) -> Ints:
    """Samples positions from games between habits, keeping fewer of those that look decided."""
    found: list[Ints] = []
    loose = HABITS[(HABITS[:, 3] >= 1) & (HABITS[:, 1] > 0)]
    while sum(map(len, found)) < count:
        positions = openings(np.full(CHUNK, 2))
        habits = loose[rng.integers(len(loose), size=(2, CHUNK))]
        for left in range(DECK, size, -1):
            positions = turn_up_any(positions, rng)
            # Some bids are random, as the networks must also judge the positions after silly bids.
            habits[rng.random((2, CHUNK)) < (0.5 if left == size + 1 else 0.01)] = HABITS[-1]
            bids = [draw(habit_mixes(positions, seat, habits[seat]), rng.random(CHUNK)) for seat in range(2)]
            positions = reveal(positions, np.column_stack(bids))
        chances = _estimate(network, positions)
        found.append(positions[rng.random(CHUNK) < 0.25 + 5 * chances * (1 - chances)])
    return np.vstack(found)[:count]


def _look_ahead(positions: Ints, judge: Judge, rng: np.random.Generator) -> Floats:
    return np.array([solve(table)[0] for table in payoff_tables(turn_up_any(positions, rng), judge)])


def _fit(learner: Learner, features: Singles, chances: Floats, rng: np.random.Generator) -> None:
    steps = EPOCHS * len(chances) // BATCH
    for step in range(steps):
        batch = rng.integers(len(chances), size=BATCH)
        errors = sigmoid(learner.forward(features[batch])) - chances[batch, None]
        learner.descend(errors.astype(np.float32), 1.5e-3 * (1 - step / steps))
