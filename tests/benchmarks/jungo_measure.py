"""Jungo's `hard` and coach: CPU per decision, and peak memory.

python -m tests.benchmarks.jungo_measure [--games N] [--rival LEVEL]
"""

import argparse
import resource
import time
from collections import defaultdict
from random import Random

import numpy as np

from engine.games import Jungo, decision_for
from engine.opponents import LEVELS, advise, choose

TABLES = [(players, rules) for players in Jungo.player_counts for rules in Jungo.rule_sets]
ADVISED_SHARE = 0.1


def timed(times, function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def play(number, rival, times):
    """One game of `hard` against its rivals."""
    players, rules = TABLES[number % len(TABLES)]
    game, seat = Jungo.deal(players, f"measure/{number}", rules), number // len(TABLES) % players
    rng = Random(number)
    while game.to_move:
        decision = decision_for(game, game.to_move[0])
        if decision.seat != seat:
            move = choose(rival, decision, rng)
        else:
            move = timed(times["hard"], choose, "hard", decision, rng)
            timed(times["hard, hurried"], choose, "hard", decision, Random(number), True)
            if rng.random() < ADVISED_SHARE:
                timed(times["coach"], advise, decision, rng)
        game = game.play(decision.seat, move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rival", choices=LEVELS, default="medium")
    options = parser.parse_args()
    start = time.process_time()
    advise(decision_for(Jungo.deal(2, "warm up"), 0), Random(0))
    print(f"first call, with loading or compiling: {time.process_time() - start:.1f} s")
    times = defaultdict(list)
    for number in range(options.games):
        play(number, options.rival, times)
    for name, spent in times.items():
        print(f"{name}: {len(spent)} calls, mean {np.mean(spent):.1f} ms, p99 {np.percentile(spent, 99):.1f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
