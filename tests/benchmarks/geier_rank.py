"""A baseline `exec:` player for Geier: it bids the card whose place in its hand is the pot's rank among the prizes.

    igroteka match geier hard "exec:python tests/benchmarks/geier_rank.py --noise 2"

It shares no code with the product, so a change to the opponents cannot move the baseline.
"""

import argparse
import json
import sys
from random import Random


def choose(decision, noise, rng):
    view, legal = decision["view"], decision["legal"]
    rank = sum(abs(prize) < abs(sum(view["pot"])) for prize in view["prizes_left"])
    return legal[min(max(rank + rng.randint(-noise, noise), 0), len(legal) - 1)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noise", type=int, default=0, help="shift each bid by up to so many cards, at random")
    noise = parser.parse_args().noise
    for number, line in enumerate(sys.stdin):
        if (decision := json.loads(line))["legal"]:
            # Seeded by what it reads, so a match repeats exactly and yet two copies at one table differ.
            print(choose(decision, noise, Random(f"{number} {line}")), flush=True)
