"""Self-play for three to six: a policy and a value, at tables of their own and at tables shared with habits."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.opponents.geier.features import GROUP_INPUTS, group_features
from engine.opponents.geier.group import chances_between_rounds, doubt, mixes_from
from engine.opponents.geier.layout import DECK, HAND, SEATS, Floats, Ints
from engine.opponents.geier.network import Network, Singles, run, sigmoid, softmax
from engine.opponents.geier.positions import held, openings, reveal, seen_by
from engine.opponents.geier.styles import HABIT_PRIOR, HABITS, draw, habit_mixes
from engine.opponents.geier.train.duel import turn_up_any
from engine.opponents.geier.train.learner import Learner

POLICY_WIDTHS = [GROUP_INPUTS, 160, 96, DECK]
VALUE_WIDTHS = [GROUP_INPUTS, 128, 64, 1]
GENERATIONS = 2800
SETTLING = 5 / 7  # from this share of the generations on, the heat stays put and the steps shrink to nothing
TABLES = 256
BATCH = 1024
TRACE = 0.6  # how much of a value's target comes from later rounds rather than the next
FIRST_HEAT, LAST_HEAT = 0.05, 0.01  # the entropy bonus, without which self-play goes in circles


@dataclass(frozen=True, slots=True)
class Example:
    """The training data from one round, with a row for each seat that is learning."""

    before: Singles
    legal: NDArray[np.bool_]
    advantages: Floats  # of each card over the mix, against what the rivals did bid
    after: Singles
    expected: Floats  # the chance with the mix, and with the card that was drawn from it
    reached: Floats


def train(effort: float, rng: np.random.Generator) -> Iterator[tuple[str, Network]]:
    policy, value = Learner(POLICY_WIDTHS, rng), Learner(VALUE_WIDTHS, rng)
    generations = max(1, int(effort * GENERATIONS))
    for generation in range(generations):
        examples, progress = _play(policy.network, value.network, rng), generation / generations
        rate = float(np.interp(progress, [0, SETTLING, 1], [1e-3, 5e-4, 1e-5]))
        heat = FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** min(1, progress / SETTLING)
        _teach_value(value, examples, rate, rng)
        _teach_policy(policy, examples, rate / 2, heat, rng)
    yield "group-policy", policy.network
    yield "group-value", value.network


def _play(policy: Network, value: Network, rng: np.random.Generator) -> list[Example]:
    players = rng.choice([3, 4, 5, 6], TABLES, p=[0.35, 0.3, 0.2, 0.15])
    seated = np.arange(SEATS) < players[:, None]
    by_habit = seated & (rng.random((TABLES, SEATS)) < rng.choice([0, 0.5, 1], (TABLES, 1), p=[0.4, 0.2, 0.4]))
    by_habit[:, 0] = False
    habits = HABITS[rng.choice(len(HABITS), (TABLES, SEATS), p=HABIT_PRIOR)]
    tables, seats = np.nonzero(seated & ~by_habit)
    habitual = (by_habit.sum(axis=1) / (players - 1))[tables]
    learners = np.arange(len(tables))
    turned_seats = (seats[:, None] + np.arange(SEATS)) % players[tables, None]

    positions = openings(players)
    examples: list[Example] = []
    for size in range(DECK, 1, -1):
        positions = turn_up_any(positions, rng)
        views = seen_by(positions[tables], seats)
        before = group_features(views, habitual)
        mixes = mixes_from(run(policy, before), views)
        bids = np.zeros((TABLES, SEATS), np.int64)
        bids[tables, seats] = chosen = draw(mixes, rng.random(len(tables)))
        others = seen_by(positions[by_habit.nonzero()[0]], by_habit.nonzero()[1])
        bids[by_habit] = draw(habit_mixes(others, 0, habits[by_habit]), rng.random(len(others)))

        legal = held(views[:, HAND])
        trials = bids[tables[:, None], turned_seats].repeat(size, axis=0)
        trials[:, 0] = legal.nonzero()[1]
        chances = np.zeros(legal.shape)
        tried = reveal(views.repeat(size, axis=0), trials)
        chances[legal] = chances_between_rounds(value, tried, habitual.repeat(size))
        expected = (mixes * chances).sum(axis=1)
        # The scale must not depend on this round's bids, or it would bias the mix.
        scale = doubt(examples[-1].reached if examples else 1 / players[tables])
        advantages = (chances - expected[:, None]) / scale[:, None]

        positions = reveal(positions, bids)
        after = group_features(seen_by(positions[tables], seats), habitual)
        examples.append(Example(before, legal, advantages, after, expected, chances[learners, chosen]))
    return examples


def _teach_value(value: Learner, examples: list[Example], rate: float, rng: np.random.Generator) -> None:
    targets = [examples[-1].reached]
    for following in examples[:0:-1]:
        targets.append(following.expected + TRACE * (targets[-1] - following.reached))
    features = np.vstack([example.after for example in examples[:-1]])
    chances = np.concatenate(targets[:0:-1])
    for batch in _batches(len(chances), rng):
        errors = sigmoid(value.forward(features[batch])) - chances[batch, None]
        value.descend(errors.astype(np.float32), rate)


def _teach_policy(policy: Learner, examples: list[Example], rate: float, heat: float, rng: np.random.Generator) -> None:
    features = np.vstack([example.before for example in examples])
    legal = np.vstack([example.legal for example in examples])
    advantages = np.vstack([example.advantages for example in examples])
    for batch in _batches(len(features), rng):
        mixes = softmax(np.where(legal[batch], policy.forward(features[batch]), -np.inf))
        gains = advantages[batch] - heat * np.log(mixes + 1e-9)
        gains -= (mixes * gains).sum(axis=1, keepdims=True)
        policy.descend((-mixes * gains).astype(np.float32), rate)


def _batches(count: int, rng: np.random.Generator) -> list[Ints]:
    return np.array_split(rng.permutation(count), count // BATCH)
