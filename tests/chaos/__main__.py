"""The chaos run: `python -m tests.chaos --seed 1`. Exits with 1 on a violation, and with 3 on a missed target."""

import argparse
import asyncio
import os
import shutil
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from tests.chaos.run import long_storm, run

RESUME_SECONDS = 10
_FAULTS_A_MINUTE = 50


def listed(counts):
    return ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items())) or "none"


def summary(outcome):
    ledger, games = outcome.ledger, [table for table in outcome.tables if table.position is not None]
    total = sum(kinds.total() for kinds in ledger.faults.values())
    yield f"Ran for {outcome.seconds / 60:.1f} min; load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores"
    yield f"Faults: {total}, or {total - ledger.faults['Telegram'].total()} without Telegram's"
    for family, kinds in sorted(ledger.faults.items()):
        yield f"  {family}: {kinds.total()} ({listed(kinds)})"
    yield f"Games: {len(games)} ({listed(Counter(f'{table.game} {table.ending}' for table in games))})"
    rated = sum(record.rated for stats in outcome.stats for record in stats.records.values())
    yield f"Tournaments: {len(outcome.events)}; rating changes: {rated}"
    moves = [tap for tap in ledger.taps.values() if tap.verb in ("move", "quick", "touch")]
    yield (
        f"Moves: {sum(tap.accepted and tap.seen for tap in moves)} confirmed, "
        f"{sum(tap.accepted and not tap.seen for tap in moves)} confirmed too late to be seen, "
        f"{sum(tap.refused for tap in moves)} refused, {sum(not tap.answers for tap in moves)} never answered"
    )
    stand_ins = Counter()
    for table in games:
        stand_ins.update(table.seats[table.moves[step][0]].user_id in ledger.prompt for step in table.stand_in_moves)
    yield f"Moves made by stand-ins: {stand_ins[False]} for sleepers, {stand_ins[True]} for prompt people"
    yield f"Screens: {outcome.screens.current} current, {outcome.screens.unreachable.total()} out of the bot's reach"
    yield from (f"  {count}: {reason}" for reason, count in outcome.screens.unreachable.most_common())
    yield "Seconds from coming back until a tap was answered, a screen sent and a computer's move made:"
    by_kind = defaultdict(list)
    for kind, seconds, whole in outcome.resumes:
        by_kind[kind if whole else "cut short by the next outage"].append(seconds)
    for kind, times in sorted(by_kind.items()):
        yield f"  {kind}: median {statistics.median(times):.1f}, worst {max(times):.1f} (of {len(times)})"
    yield f"Violations: {len(ledger.violations)}"
    yield from (f"  {violation}" for violation in ledger.violations)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="picks the faults; deals and timing still vary")
    parser.add_argument("--minutes", type=float, default=20, help="how long faults are injected")
    parser.add_argument("--faults", type=int, help=f"go on until so many (default: {_FAULTS_A_MINUTE} a minute)")
    parser.add_argument("--sabotage", choices=["commit", "clock"], help="break the product, to see the checks fail")
    options = parser.parse_args()
    faults = _FAULTS_A_MINUTE * options.minutes if options.faults is None else options.faults
    folder = Path(tempfile.mkdtemp(prefix="igroteka-chaos-"))
    print(f"Seed {options.seed}. Logs and data are in {folder}, which is kept if anything fails.", flush=True)
    weather = partial(long_storm, minutes=options.minutes, faults=faults)
    outcome = asyncio.run(run(folder, options.seed, weather, sabotage=options.sabotage))
    print(*summary(outcome), sep="\n")
    slow = sum(seconds > RESUME_SECONDS for _, seconds, _ in outcome.resumes)
    print(f"Slower to resume than {RESUME_SECONDS} s: {slow} of {len(outcome.resumes)}")
    if outcome.ledger.violations or slow:
        sys.exit(1 if outcome.ledger.violations else 3)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
