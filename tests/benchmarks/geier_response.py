"""Trains a best response to `hard` in a Geier duel, and plays it: a lower bound on `hard`'s exploitability.

    python -m tests.benchmarks.geier_response [--lessons N] [--games N]

The response knows `hard`'s mix in every round, as a best response does, and not the card that `hard` draws from it.
A network learns how much it will gain in the later rounds from what `hard` then believes and risks, so it can feign a
habit and strike afterwards. In the final games it also solves one round more than `hard` does.
"""

import argparse

import numpy as np

from engine.opponents.geier import duel
from engine.opponents.geier.layout import DECK, ROUNDS_LEFT, SCORE
from engine.opponents.geier.positions import cards_of, openings, reveal, turn_up
from engine.opponents.geier.solver import exact_chances
from engine.opponents.geier.train.learner import Learner

GAMES_A_LESSON = 100
TRACE = 0.95  # the lambda of TD(lambda)
INPUTS = 12


def outlooks(hard, cards, payoffs):
    """The network's inputs after each pair of bids."""
    minds = []
    for card in cards:
        after = hard.after(card)
        reading, rounds = after.reading, (DECK + 1 - len(cards)) / 7
        sureness = (reading._weights[:-1] ** 2).sum() ** 0.25
        risks = 5 * np.minimum([after.purse, after.gifts, after.blunders], 0.6)
        minds.append(
            [rounds - 1, rounds**4 / 8, *risks, reading.habitual, after.aimless, 3 * reading.aimless, sureness]
        )
    chances = np.stack([4 * payoffs - 2, 4 * payoffs * (1 - payoffs), np.sqrt(abs(payoffs * (1 - payoffs)))], axis=2)
    return np.dstack([np.broadcast_to(minds, (len(cards), *np.shape(minds))), chances]).astype(np.float32)


def play(learner, rng, exploring=0.0, exact_cards=duel.EXACT_CARDS):
    """Returns `hard`'s share of the win, that share less the luck of its draws, and the examples to learn from."""
    hard, positions, luck, rounds = duel.Duellist(), openings(np.array([2])), 0.0, []
    for prize in rng.permutation(DECK):
        positions = turn_up(positions, np.array([prize]))
        (position,) = positions
        mix, matrix, cards = hard.mix(position), duel.matrix_of(position), cards_of(position, 1)
        payoffs = matrix.payoffs
        if duel.EXACT_CARDS < position[ROUNDS_LEFT] <= exact_cards:
            (payoffs,) = duel.payoff_tables(positions, exact_chances)
        inputs = outlooks(hard, cards, payoffs)
        later = learner.forward(inputs.reshape(-1, INPUTS)).reshape(payoffs.shape) / 10 * (len(cards) > 2)
        losses = matrix.value - payoffs + later
        gains = mix @ losses
        answer = (gains + exploring * rng.gumbel(size=len(cards))).argmax()
        bid = rng.choice(len(cards), p=mix / mix.sum())
        rounds.append((gains.max(), inputs[bid, answer], later[bid, answer]))
        luck += gains[answer] - losses[bid, answer]
        hard = hard.after(cards[answer])
        positions = reveal(positions, np.array([[cards_of(position, 0)[bid], cards[answer]]]))
    examples, target = [], 0.0
    for best, inputs, later in reversed(rounds):
        examples.append((*inputs, 10 * target))
        target = best + TRACE * (target - later)
    share = 0.5 + 0.5 * np.sign(positions[0, SCORE] - positions[0, SCORE + 1])
    return share, share - luck, examples


def train(lessons, rng):
    learner, lately = Learner([INPUTS, 48, 24, 1], rng), []
    for lesson in range(lessons):
        games = [play(learner, rng, rng.choice([0, 0.005, 0.02])) for _ in range(GAMES_A_LESSON)]
        lately = [*lately[-7:], np.array([example for *_, examples in games for example in examples], np.float32)]
        examples = np.vstack(lately)
        for step in range(400):
            batch = examples[rng.integers(len(examples), size=256)]
            rate = 4e-3 * (1 - step / 400) * (1 - lesson / lessons)
            learner.descend(learner.forward(batch[:, :-1]) - batch[:, -1:], rate)
    return learner


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lessons", type=int, default=12, help=f"of {GAMES_A_LESSON} games each")
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    learner, rng = train(options.lessons, np.random.default_rng(1)), np.random.default_rng(9401)
    results = np.array([play(learner, rng, exact_cards=duel.EXACT_CARDS + 1)[:2] for _ in range(options.games)])
    for name, shares in zip(("wins", "wins, less the luck of its draws,"), results.T, strict=True):
        error = 1.96 * shares.std() / len(shares) ** 0.5
        print(f"hard {name} {shares.mean():.1%} ± {error:.1%} of {len(shares)} games")


if __name__ == "__main__":
    main()
