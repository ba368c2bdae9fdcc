"""How fast `igroteka tournament` is, from the command's start to its exit.

python -m tests.benchmarks.tournament [--repeats N] [--only field|workers] [--hard-players N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bot.cli.running import COMMAND, environment

MOST_SECONDS = 30
LEAST_SPEED_UP = 1.6


def timed(workers, game, *arguments):
    """The seconds that one run takes on a pool of its own, and its result."""
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        output = subprocess.check_output(
            [*COMMAND, "tournament", game, *arguments, "--seed", "1", "--json"],
            cwd=folder,
            env=environment(Path(folder), IGROTEKA_WORKERS=str(workers)),
        )
        return time.perf_counter() - began, json.loads(output)


def games(result):
    return sum(map(len, result["rounds"]))


def listed(seconds):
    return ", ".join(f"{each:.1f}" for each in seconds)


def big_field(repeats):
    seconds, results = zip(
        *(timed(2, "geier", *["medium"] * 32, "--tables", "duel") for _ in range(repeats)), strict=True
    )
    print(f"Geier duel of 32 medium, {games(results[0])} games, 2 workers: {median(seconds):.1f} s ({listed(seconds)})")
    return games(results[0]) == 496 and median(seconds) < MOST_SECONDS


def speed_up(repeats, players):
    """Jungo's `hard` searches at every move, so thinking dominates."""
    timed(1, "jungo", "hard", "hard")  # compiles it, or the first run would pay for that
    seconds, results = {1: [], 2: []}, []
    for workers in [1, 2] * repeats:
        took, result = timed(workers, "jungo", *["hard"] * players, "--tables", "duel")
        seconds[workers].append(took)
        results.append(result)
    ratio, same = median(seconds[1]) / median(seconds[2]), all(result == results[0] for result in results)
    print(f"Jungo duel of {players} hard, {games(results[0])} games: two workers are {ratio:.2f} times as fast as one")
    print(f"  one: {listed(seconds[1])} s; two: {listed(seconds[2])} s; the same result: {'yes' if same else 'NO'}")
    return same and ratio >= LEAST_SPEED_UP


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=["field", "workers"])
    parser.add_argument("--hard-players", type=int, default=20, help="Fewer make start-up a larger share.")
    options = parser.parse_args()
    met = [
        options.only == "workers" or big_field(options.repeats),
        options.only == "field" or speed_up(options.repeats, options.hard_players),
    ]
    print(f"Targets (under {MOST_SECONDS} s, at least {LEAST_SPEED_UP} times): {'met' if all(met) else 'MISSED'}")
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
