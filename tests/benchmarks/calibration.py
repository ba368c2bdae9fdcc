"""Whether the coach's chances of winning come true, at tables where everyone plays at one level.

    python -m tests.benchmarks.calibration GAME PLAYERS... [--decisions N] [--level LEVEL] [--seed SEED] [--fit]

The coach is asked about decisions from fresh games. Each is then played out twice after the coach's move, and
twice after the player's own, with the undrawn cards shuffled anew. `--fit` plays other seeds.
"""

import argparse
from dataclasses import replace
from importlib import import_module
from itertools import count, islice
from random import Random
from typing import NamedTuple

import numpy as np

from engine.games import GAMES, decision_for
from engine.opponents import LEVELS, advise, choose
from engine.opponents.geier import group
from engine.opponents.geier.positions import story_of
from engine.opponents.jungo.search import MoveSearch

CONSIDERED = 0.15  # the share of decisions, so that few come from any one game
PLAY_OUTS = 2


class Sample(NamedTuple):
    game: int
    players: int
    said: float
    won: float


def decile(chance):
    return np.minimum(np.multiply(chance, 10).astype(int), 9)


def calibration_of(name, players):
    coach = import_module(f"engine.opponents.{name}.coach")
    return coach.DUEL if players == 2 else coach.GROUP


def rough_chance(decision, players, rng):
    """A small part of the coach's work, which is enough to tell the likely decile."""
    if decision.game == "jungo":
        estimate = max(MoveSearch(decision, decision.legal, rng).glances.values())
    elif players == 2:
        return advise(decision, rng).chance
    else:
        position, dice = story_of(decision)[0][-1], np.random.default_rng(rng.getrandbits(64))
        (mixes,) = group.sound_mixes(position[None])
        estimate = group.try_cards(position, mixes[1:], 0.0, 12, dice).mean(axis=1).max()
    return calibration_of(decision.game, players).chance(estimate, players)


def reshuffled(game, rng):
    if game.name == "jungo":
        return replace(game, seed=str(rng.random()), deck=tuple(rng.sample(game.deck, len(game.deck))))
    seen, unseen = game.prizes[: game.turn + 1], game.prizes[game.turn + 1 :]
    return replace(game, prizes=(*seen, *rng.sample(unseen, len(unseen))))


def play(game, level, rng):
    while game.to_move:
        decision = decision_for(game, game.to_move[0])
        move = choose(level, decision, rng)
        yield game, decision, move
        game = game.play(decision.seat, move)


def share_won(game, seat, level, rng):
    while game.to_move:
        mover = game.to_move[0]
        game = game.play(mover, choose(level, decision_for(game, mover), rng))
    return (game.places[seat] == 1) / game.places.count(1)


def judged(name, sizes, level, seed):
    """Two samples for each decision that is picked. Rare deciles are picked about as often as common ones."""
    tables = [(players, rules) for players in sizes for rules in GAMES[name].rule_sets]
    seen = np.full(10, 5)
    for number in count():
        players, rules = tables[number % len(tables)]
        rng = Random(f"{seed}/{sizes}/{number}")
        for game, decision, own in play(GAMES[name].deal(players, str(rng.random()), rules), level, rng):
            if len(decision.legal) == 1 or rng.random() > CONSIDERED:
                continue
            likely = decile(rough_chance(decision, players, rng))
            seen[likely] += 1
            if rng.random() * seen[likely] > seen.min():
                continue
            advice, seat, pair = advise(decision, rng), decision.seat, []
            for move in (advice.best, own):
                ends = [share_won(reshuffled(game, rng).play(seat, move), seat, level, rng) for _ in range(PLAY_OUTS)]
                pair.append(Sample(number, players, advice.chances[move], np.mean(ends)))
            yield pair


def report(samples):
    """Samples from one game share its deal, so the standard error counts games."""
    games, _, said, won = np.array(samples).T
    print(f"{len(samples) // 2} decisions from {len(set(games))} games")
    print("decile  moves  games  said   won    gap  error")
    for tenth in np.unique(decile(said)):
        these = decile(said) == tenth
        gaps = 100 * (won - said)[these]
        error = np.linalg.norm(np.bincount(games[these].astype(int), gaps - gaps.mean())) / len(gaps)
        counts = f"{10 * tenth:2}-{10 * tenth + 10:<3} {len(gaps):6} {len(set(games[these])):6}"
        print(
            f"{counts} {100 * said[these].mean():5.1f} {100 * won[these].mean():5.1f} {gaps.mean():+6.1f} {error:6.1f}"
        )


def fit(samples, present):
    """Logistic regression by Newton's method, on top of the calibration that the samples were made with."""
    _, players, said, won = np.array([each for each in samples if 1e-4 < each.said < 1 - 1e-4]).T
    even = -np.log(players - 1)
    inputs, line = np.column_stack([np.log(said / (1 - said)) - even, np.ones(len(said))]), np.zeros(2)
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-inputs @ line - even))
        line += np.linalg.solve(inputs.T * fitted * (1 - fitted) @ inputs, inputs.T @ (won - fitted))
    print(f"Calibration(slope={line[0] * present.slope:.2f}, shift={line[0] * present.shift + line[1]:.2f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int, nargs="+", help="the table sizes, which take turns")
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--seed", default="measure")
    parser.add_argument("--fit", action="store_true", help="print the line that fits best")
    options = parser.parse_args()
    pairs = judged(options.game, options.players, options.level, "fit" if options.fit else options.seed)
    samples = [sample for pair in islice(pairs, options.decisions) for sample in pair]
    report(samples)
    if options.fit:
        fit(samples, calibration_of(options.game, options.players[0]))


if __name__ == "__main__":
    main()
