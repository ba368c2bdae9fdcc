"""A live round beside a backlog, with real processes: `python -m tests.benchmarks.backlog [CAUSE...]`."""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from pathlib import Path

import uvloop

from bot.health.status import service_status
from bot.sandbox.server import Sandbox
from engine.uptime import Uptime
from tests.support.backlog import DAY, Rounds, count_due, open_slow_tables, slow_parties
from tests.support.stack import Stack

USUAL_SECONDS = 20
STRETCH = 4  # rounds without a pause. The first is not timed, as its computers have bid already
PAUSE_SECONDS = 0.3
DRAINED = 10  # the timed tables have some work due at any moment


async def step(stack, parties):
    """What the bot does when Telegram confirms that its time has stepped back."""
    store = stack.store
    store.set_uptime(store.stored_uptime().after_step(store.clock.now()))
    store.make_all_due(store.clock.now())


async def day(stack, parties):
    """The bot returns before the workers, so every job restarts its table's clocks and has its screens redrawn."""
    for role in ("bot", "worker"):
        stack.kill(role)
    await asyncio.to_thread(open_slow_tables, stack.store, parties, ago=DAY)
    left_at = stack.store.clock.now() - DAY
    stack.store.set_uptime(Uptime(left_at - DAY, left_at, began=1))
    await stack.start_bot()
    stack.start("worker")
    await stack.eventually(lambda: count_due(stack.store) < len(parties), 60)


async def timed(stack, tables, going):
    """Each table's rounds, and all that `health` has said meanwhile."""
    times, said = {name: [] for name in tables}, set()
    while True:
        for name, table in tables.items():
            times[name] += (await table.play(STRETCH))[1:]
            await asyncio.sleep(PAUSE_SECONDS)
        said |= {problem.kind for problem in service_status(stack.store.begin()).problems}
        if not going():
            return times, said


async def measure(cause, count):
    with tempfile.TemporaryDirectory() as folder:
        tg = Sandbox(flood=None, history=5, log=0)
        async with Stack(Path(folder), tg, global_budget=None, quiet_seconds=None, workers=None) as stack:
            store, parties = stack.store, slow_parties(stack, count)
            await asyncio.to_thread(open_slow_tables, store, parties)
            gc.freeze()
            tables = {"live": Rounds(stack), "slow": Rounds(stack, turn_seconds=DAY)}
            await timed(stack, tables, lambda: False)
            ends = time.monotonic() + USUAL_SECONDS
            usual, _ = await timed(stack, tables, lambda: time.monotonic() < ends)

            await cause(stack, parties)
            began, due = time.monotonic(), count_due(store)
            behind, said = await timed(stack, tables, lambda: count_due(store) > DRAINED)
            took = time.monotonic() - began
            sent = sum(len(chat.messages) for group, people in parties for chat in (group, *map(tg.dm, people)))
            print(f"{due} jobs were due, and took {took:.0f} s. Health said: {', '.join(sorted(said)) or 'healthy'}")
            print(f"{sent} of their screens went out meanwhile, and {store.count_stale()} were left")
            for name in tables:
                report(name, usual[name], behind[name])
            assert "Traceback" not in stack.logs(), stack.logs()


def report(name, usual, behind):
    print(f"A round at a {name} table, {len(usual)} as usual and {len(behind)} beside the backlog:")
    for label, figure in (("mean", statistics.mean), ("median", statistics.median), ("worst", max)):
        before, during = 1000 * figure(usual), 1000 * figure(behind)
        print(f"  {label}: {before:.0f} ms and {during:.0f} ms, {during / before:.2f} times", flush=True)


CAUSES = {cause.__name__: cause for cause in (step, day)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("causes", nargs="*", metavar="CAUSE", help=", ".join(CAUSES))
    parser.add_argument("--tables", type=int, default=14_000)
    arguments = parser.parse_args()
    for name in arguments.causes or CAUSES:
        print(f"== {name}", flush=True)
        uvloop.run(measure(CAUSES[name], arguments.tables))
