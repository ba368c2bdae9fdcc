"""Speed and memory on loopback, with the budget lifted: `python -m tests.benchmarks.speed [PART...]`. Linux only."""

import argparse
import asyncio
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import uvloop
from rq import Queue

from bot.sandbox.server import Sandbox
from engine.document import new_id
from engine.people.model import Chat, User
from engine.store import keys
from engine.store.effects import LIVE
from engine.tables.model import Timing
from engine.tables.storing import OPEN_TABLES, save_table, tick_work
from tests.benchmarks.load import Load, cpu_seconds, parties, process_ids, resident_mb
from tests.support.playing import screen_of, start_game
from tests.support.stack import START_SECONDS, Stack
from tests.support.tables import dealt
from workers.sweep import sweep

TABLES = 40
ROUNDS = 3
SECONDS = 8
GAME_SECONDS = 25  # about one game at the pace of the latency test
STANDBY_START_SECONDS = 10
RECEIPTS = keys.RECEIPT_PREFIX.encode(), keys.EXPIRING.encode()  # nearly all that expires is a receipt


class NewInstall(Stack):
    async def start_bot(self):
        """It goes by the log, as another commit may keep its uptime elsewhere."""
        self.store.redis.delete(keys.UPTIME)  # the tests' backdated one
        self.start("bot")
        await self.eventually(lambda: "The bot is active" in self.logs(), START_SECONDS)


def sandbox():
    return Sandbox(flood=None, history=5, log=0)


@asynccontextmanager
async def product(environment=None):
    with tempfile.TemporaryDirectory() as folder:
        async with NewInstall(Path(folder), sandbox(), environment, quiet_seconds=None, workers=None) as stack:
            await stack.eventually(lambda: any(name.startswith("pool") for name in stack.store.beats()))
            yield stack
            assert "Traceback" not in stack.logs(), stack.logs()


@asynccontextmanager
async def bare_bot():
    async with sandbox() as tg:
        environment = os.environ | {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url}
        process = subprocess.Popen([sys.executable, "-m", "tests.benchmarks.bare_bot"], env=environment)
        try:
            await play_bare(tg, 1)
            yield tg
        finally:
            process.kill()
            process.wait()


async def play_bare(tg, seconds):
    load = Load(tg, seconds)
    return await load.run(load.bare(*party) for party in parties(tg, TABLES))


async def play(stack, game, load):
    """Taps a second. Unfinished games are then stopped, so that their clocks do not weigh on the next measurement."""
    playing = list(parties(stack.tg, TABLES))
    rate = await load.run(load.games(stack, game, *party) for party in playing)
    for group, people in playing:
        for person in people:
            stack.tg.command(person, group, "/stop")
    await stack.eventually(lambda: not stack.tg.updates.pending and not stack.store.count_stale())
    return rate


async def throughput():
    rates = {"bare": [], "geier": [], "jungo": []}
    async with product() as stack, bare_bot() as tg:
        for _ in range(ROUNDS):
            rates["bare"].append(await play_bare(tg, SECONDS))
            for game in ("geier", "jungo"):
                rates[game].append(await play(stack, game, Load(stack.tg, SECONDS)))
    for name, measured in rates.items():
        rate, runs = statistics.median(measured), " ".join(f"{each:.0f}" for each in measured)
        print(f"{name}: {rate:.0f} taps/s ({runs}), {rate / statistics.median(rates['bare']):.2f} of the bare bot")


async def latency():
    async with product() as stack:
        # A round lasts as long as the slowest of five pauses; a Jungo table has one player at a time.
        for game, longest in (("geier", 2.0), ("jungo", 0.6)):
            load = Load(
                stack.tg, GAME_SECONDS + 25, pause=lambda rng, to=longest: rng.uniform(0, to), spread=GAME_SECONDS
            )
            playing = asyncio.create_task(play(stack, game, load))
            await asyncio.sleep(GAME_SECONDS)
            load.latencies.clear()
            await asyncio.sleep(25)
            latencies, rate = list(load.latencies), len(load.latencies) / 25
            await playing
            p50, p99 = (1000 * statistics.quantiles(latencies, n=100)[at] for at in (49, 98))
            print(f"{game}: tap to answer at {rate:.0f} taps/s: median {p50:.1f} ms, p99 {p99:.1f} ms")


def open_slow_games(store, count):
    ids = [new_id() for _ in range(count)]

    def add(tx, number):
        table = dealt(("geier", "jungo")[number % 2], 5, id=ids[number], chat_id=-1 - number, timing=Timing(turn=86400))
        tx.put(Chat(id=table.chat_id, tables=[table.id]))
        table.changed_at = tx.now
        for at, seat in enumerate(table.seats):
            seat.user_id, seat.clock = 1 + 5 * number + at, tx.now
            tx.put(User(id=seat.user_id, name=seat.name, tables=[table.id]))
        tx.command("SADD", OPEN_TABLES, table.id)
        save_table(tx, table)

    for first in range(0, count, 100):
        store.transact(lambda tx, first=first: [add(tx, number) for number in range(first, first + 100)])
    return ids


def sweep_cost(store, ids):
    """Of a sweep that finds 20 tables due."""
    store.transact(lambda tx: [tx.set_due(work, 0) for work in map(tick_work, ids[:20])])
    began = time.perf_counter()
    assert sweep(store, LIVE, time.time()) == 20
    spent = time.perf_counter() - began
    Queue(LIVE, connection=store.redis).empty()
    return spent


async def scale():
    sizes = (1_000, 10_000)
    async with AsyncExitStack() as running:
        stacks = {size: await running.enter_async_context(product()) for size in sizes}
        ids = {size: await asyncio.to_thread(open_slow_games, stacks[size].store, size) for size in sizes}
        for stack in stacks.values():
            # The first backup comes a minute after the start, and would be counted as the cost of taps.
            await stack.eventually(lambda stack=stack: "A backup was made" in stack.logs(), 300)
        taps, sweeps = {size: [] for size in sizes}, {size: [] for size in sizes}
        for size in sizes * ROUNDS:
            pids = [pid for role in process_ids(stacks[size]).values() for pid in role]
            before, load = cpu_seconds(pids), Load(stacks[size].tg, SECONDS)
            await play(stacks[size], "geier", load)
            taps[size].append((cpu_seconds(pids) - before) / len(load.latencies))
        for stack in stacks.values():
            stack.kill("worker")
        await asyncio.sleep(5)  # workers outlive their pool for a moment, and would take the swept jobs
        for size in sizes * 200:
            sweeps[size].append(sweep_cost(stacks[size].store, ids[size]))
    for name, costs in (("CPU of a tap, all processes", taps), ("time of a sweep", sweeps)):
        few, many = (1000 * statistics.median(costs[size]) for size in sizes)
        print(f"{name}: {few:.2f} ms with 1,000 tables, {many:.2f} ms with 10,000: {many / few:.2f} times")


async def redis_memory():
    for game in ("geier", "jungo"):
        async with product() as stack:
            redis = stack.store.redis

            async def to_near_the_end(group, people, stack=stack, game=game):
                table_id = await start_game(stack, group, people, game)
                await getattr(Load(stack.tg), game)(stack, table_id, group, people, turns=14 if game == "geier" else 20)

            await asyncio.gather(*(to_near_the_end(*party) for party in parties(stack.tg, 100)))
            sizes = {key: redis.memory_usage(key, samples=0) or 0 for key in redis.scan_iter(f"{keys.PREFIX}*")}
            receipts = sum(size for key, size in sizes.items() if key.startswith(RECEIPTS))
            state = sum(sizes.values()) - receipts
            print(f"{game}: {state / 100_000:.1f} KB a table with its people, {receipts / 100_000:.1f} KB of receipts")


async def process_memory():
    async with product() as stack:
        for taps in range(10_000, 100_001, 10_000):
            await play(stack, "geier", Load(stack.tg, taps=10_000))
            resident = {role: resident_mb(pids) for role, pids in process_ids(stack).items()}
            print(
                f"{taps:>7} taps: bot {resident['bot']:.1f} MB, pool and workers {resident['workers']:.1f} MB",
                flush=True,
            )


async def takeover():
    async with product() as stack:
        group, ann, bob = stack.party("Ann", "Bob")
        board = screen_of(group, await start_game(stack, group, [ann, bob], "geier"))
        active, waits = "bot", []
        for card in range(1, 6):
            stack.start("bot", standby := f"standby-{card}")
            await asyncio.sleep(STANDBY_START_SECONDS)
            stack.kill(active)
            waits.append((await stack.tg.tap(ann, board, str(card), timeout=60)).latency)
            active = standby
        print(f"from kill -9 of the active bot to the standby's first answer: {min(waits):.1f} to {max(waits):.1f} s")


PARTS = {part.__name__: part for part in (throughput, latency, scale, redis_memory, process_memory, takeover)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    gc.freeze()
    for name in parser.parse_args().parts or PARTS:
        print(f"== {name}", flush=True)
        uvloop.run(PARTS[name]())
