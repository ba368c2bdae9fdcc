"""Play while Telegram's budget is short: `python -m tests.benchmarks.crowding [PART...] [--real]`.

Default settings, with flood control on. Time is simulated, so computing takes none and only the budget holds anything
up. `--real` runs the bot and its workers as processes, in real time.
"""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path
from random import Random

from bot.sandbox.server import Sandbox
from tests.benchmarks.load import cpu_seconds, process_ids
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support import crowds
from tests.support.stack import BRISK, Stack

BATCH = 120  # all at once would be a backlog, which gets half of the budget
DISTANCES = {
    "0": (0, 0),
    "300": (0.15, 0.15),
    "250 to 350": (0.125, 0.175),
    "100 to 500": (0.05, 0.25),
    "800": (0.4, 0.4),
}


def report(name, stack, delays):
    refused = sum(call.status == 429 for call in stack.tg.calls)
    print(
        f"{name}: a move's delay: median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s; 429s: {refused}"
    )


async def events(stack):
    table = await crowds.Bystanders(stack).sit_down()
    chats, began = crowds.start_events(stack, 40), asyncio.get_running_loop().time()

    async def dealt():
        await stack.eventually(lambda: all(chat.messages for chat in chats), crowds.PATIENCE)
        return asyncio.get_running_loop().time() - began

    dealing = asyncio.create_task(dealt())
    await asyncio.sleep(1)
    report("40 events of 16", stack, await table.delays(8))
    print(f"  all {len(chats)} players had their cards after {await dealing:.1f} s")


async def stats(stack):
    table = await crowds.Bystanders(stack).sit_down()
    askers = [(person, stack.tg.dm(person)) for person in crowds.rated_people(stack, 200)]
    report("no flood", stack, await table.delays(4))
    bot = process_ids(stack)["bot"] if isinstance(stack, Stack) else []
    flood, cpu = asyncio.create_task(crowds.flood(stack, askers, "/stats", 50)), cpu_seconds(bot)
    began = asyncio.get_running_loop().time()
    await asyncio.sleep(2)
    report("50 /stats a second from 200 people", stack, await table.delays(10))
    flood.cancel()
    seconds, pictures = asyncio.get_running_loop().time() - began, sum(c.method == "sendPhoto" for c in stack.tg.calls)
    print(
        f"  {pictures / seconds:.1f} pictures a second"
        + f", the bot at {(cpu_seconds(bot) - cpu) / seconds:.0%} of a core" * bool(bot)
    )


async def distant(sim):
    """Each distance has a newly started bot, so the rate includes the calls from which it learns the distance."""
    people, rng, one_way = crowds.known_people(sim, 1230), Random(1), [0, 0]
    crowds.move_away(sim, lambda: rng.uniform(*one_way))
    for name, one_way[:] in DISTANCES.items():
        before = len(crowds.messages(sim))
        for first in range(0, len(people), BATCH):
            crowds.write_to(sim, people[first : first + BATCH])
            await sim.eventually(lambda: sim.store.count_stale() < BATCH, crowds.PATIENCE)
        await sim.eventually(lambda: not sim.store.count_stale(), crowds.PATIENCE)
        calls = crowds.messages(sim)[before:]
        refused = sum(call.status == 429 for call in calls)
        print(f"round trips of {name} ms: {crowds.rate_of(calls):.1f} messages a second; 429s: {refused}")
        await sim.outage(5)


async def in_real_time(part):
    with tempfile.TemporaryDirectory() as folder:
        async with Stack(Path(folder), Sandbox(), **dict.fromkeys(BRISK)) as stack:
            await part(stack)


def main():
    parts = {part.__name__: part for part in (events, stats, distant)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--real", action="store_true")
    options = parser.parse_args()
    if options.real:
        del parts["distant"]
    if unknown := set(options.parts) - set(parts):
        parser.error(f"choose from {', '.join(parts)}, not {', '.join(unknown)}")
    for name in options.parts or parts:
        if options.real:
            asyncio.run(in_real_time(parts[name]))
        else:
            with scratch_redis() as url:
                simulate(url, parts[name])


if __name__ == "__main__":
    main()
