"""Jungo's `hard` and coach: CPU per decision, peak memory, and whether the coach's chances come true.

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
    """One game of `hard` against its rivals. Returns some of the coach's chances, and the share of the win."""
    players, rules = TABLES[number % len(TABLES)]
    game, seat = Jungo.deal(players, f"measure/{number}", rules), number // len(TABLES) % players
    rng, chances = Random(number), []
    while game.to_move:
        decision = decision_for(game, game.to_move[0])
        if decision.seat != seat:
            move = choose(rival, decision, rng)
        else:
            move = timed(times["hard"], choose, "hard", decision, rng)
            if rng.random() < ADVISED_SHARE:
                chances.append(timed(times["coach"], advise, decision, rng).chances[move])
        game = game.play(decision.seat, move)
    return chances, (game.places[seat] == 1) / game.places.count(1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rival", choices=LEVELS, default="medium")
    options = parser.parse_args()
    start = time.process_time()
    advise(decision_for(Jungo.deal(2, "warm up"), 0), Random(0))
    print(f"first call, with loading or compiling: {time.process_time() - start:.1f} s")
    times, bands = defaultdict(list), defaultdict(list)
    for number in range(options.games):
        chances, won = play(number, options.rival, times)
        for chance in chances:
            bands[min(int(chance * 5), 4)].append((chance, won))
    for name, spent in times.items():
        print(f"{name}: {len(spent)} calls, mean {np.mean(spent):.1f} ms, p99 {np.percentile(spent, 99):.1f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    for _, band in sorted(bands.items()):
        said, won = np.mean(band, axis=0)
        print(f"the coach said {said:.0%} on average in {len(band)} positions, and {won:.0%} were won")


if __name__ == "__main__":
    main()
