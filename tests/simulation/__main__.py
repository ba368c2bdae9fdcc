"""The long run in simulated time: `python -m tests.simulation`. Exits with 1 on a violation."""

import argparse
import itertools
import sys
import time
from collections import Counter, defaultdict
from functools import partial

from tests.chaos.__main__ import listed
from tests.simulation.app.port import ADDRESS
from tests.simulation.episode import episode
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis

_SHOWN = 12


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first episode; the next ones count on from it")
    parser.add_argument("--minutes", type=float, default=20, help="no episode begins after this; 0 replays one")
    parser.add_argument("--calls", action="store_true", help="print every call to Telegram")
    options = parser.parse_args()
    began, faults, endings, violations, seconds = time.monotonic(), defaultdict(Counter), Counter(), 0, 0
    with scratch_redis() as url:
        for seed in itertools.count(options.seed):
            app_url = ADDRESS if seed % 7 else None
            outcome = simulate(url, partial(episode, disasters=seed % 2 == 0), seed, app_url=app_url)
            for call in outcome.calls if options.calls else ():
                print(f"{call.time:.2f} {call.method} {call.status} {call.fault or ''} {call.params}")
            for violation in outcome.violations[:_SHOWN]:
                print(f"Seed {seed}: {violation}", flush=True)
            for family, kinds in outcome.faults.items():
                faults[family] += kinds
            endings += outcome.endings
            violations, seconds = violations + len(outcome.violations), seconds + outcome.seconds
            if time.monotonic() > began + 60 * options.minutes:
                break
    print(f"Seeds {options.seed} to {seed}: {seconds / 86400:.0f} days in {(time.monotonic() - began) / 60:.1f} min")
    print(f"Faults: {sum(kinds.total() for kinds in faults.values())}")
    for family, kinds in sorted(faults.items()):
        print(f"  {family}: {kinds.total()} ({listed(kinds)})")
    print(f"Endings: {listed(endings)}")
    print(f"Violations: {violations}")
    sys.exit(bool(violations))


if __name__ == "__main__":
    main()
