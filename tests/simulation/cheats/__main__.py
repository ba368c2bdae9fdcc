"""Compares each cheat with good behaviour: `python -m tests.simulation.cheats`. Exits with 1 unless none gains."""

import argparse
import itertools
import sys
from statistics import fmean

from tests.simulation.cheats.comparison import UNITS, Comparison, bounds
from tests.simulation.cheats.trials import TRIALS
from tests.simulation.redis_server import scratch_redis

_SHOWN = 5


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.cheats", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the cheats whose names have one of these, such as mutes")
    parser.add_argument("--seeds", type=int, help="how many to compare, of those that tempt the cheat")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    options, failed, known = parser.parse_args(), False, {}
    if not (names := [name for name in TRIALS if any(word in name for word in options.words or [""])]):
        parser.error(f"the cheats are: {', '.join(TRIALS)}")
    with scratch_redis() as url:
        for name in names:
            comparison = Comparison(unjudged=TRIALS[name].unjudged, known=known)
            wanted = options.seeds or TRIALS[name].seeds
            for seed in itertools.islice(itertools.count(options.first), 10 * wanted):
                comparison.add(url, TRIALS[name], seed)
                if comparison.seeds == wanted:
                    break
            print(f"{name}: {comparison.verdict}, in {comparison.seeds} of seeds {options.first} to {seed}")
            for measure, gains in comparison.gains.items():
                unit, (low, high) = getattr(UNITS, measure.split()[-1]), bounds(gains)
                better, worse = sum(each > 0 for each in gains), sum(each < 0 for each in gains)
                figures = f"{fmean(gains) * unit:+.2f} ({low * unit:+.2f} to {high * unit:+.2f})"
                print(f"  {measure}: {figures}, better in {better} and worse in {worse}")
            print(
                f"  Violations: {len(comparison.violations)}", *comparison.violations[:_SHOWN], sep="\n  ", flush=True
            )
            failed |= comparison.verdict != "no gain" or bool(comparison.violations)
    sys.exit(failed)


if __name__ == "__main__":
    main()
