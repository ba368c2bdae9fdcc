"""Thirty people open a replay at once and try mistakes, beside live games: `python -m tests.benchmarks.replays`."""

import argparse
import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import aiohttp
import orjson
import uvloop

from bot.app.positions import positions_frame
from bot.sandbox.server import Sandbox
from tests.benchmarks.app import GAMES, Run
from tests.support.app import AppStack, launch_data
from tests.support.replays import hoarded_game, lost_by, mistakes_in, trying
from tests.support.socket_players import SocketPlayer
from tests.support.stack import BRISK

_LIVE_TABLES = 20
_THINKING_SECONDS = 2


class Learner(SocketPlayer):
    """Opens a replay, waits for its review, and then tries one move after another at its mistakes."""

    def __init__(self, http, stack, person, table_id, found):
        super().__init__(http, [stack.app_url], launch_data(stack, person), None)
        self.table_id, self._found = f"replay-{table_id}", found
        self._frames = defaultdict(asyncio.Queue)

    async def take(self, frame):
        self._frames[frame["type"]].put_nowait(frame)

    async def _tap(self, data):
        await self.send({"type": "tap", "id": str(next(self._ids)), "data": data})
        answer = await self._frames["answer"].get()
        assert answer["ok"], answer
        return answer["content"]

    async def learn(self):
        began = time.monotonic()
        frame = await self._frames["replay"].get()
        self._found["open"].append(time.monotonic() - began)
        await self._tap(frame["review_button"])
        while frame["verdicts"] is None:
            frame = await self._frames["replay"].get()
        self._found["review"].append(time.monotonic() - began)
        while mistakes := mistakes_in(frame):
            question = await self._tap(self.rng.choice(mistakes)["mistake"]["button"])
            for _ in range(3):
                await asyncio.sleep(self.rng.uniform(0.5, 1.5) * _THINKING_SECONDS)
                began = time.monotonic()
                await self._tap(trying(question, self.rng.choice(question["legal"])))
                self._found["try"].append(time.monotonic() - began)


def report(name, seconds):
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    figures = (f"{1000 * each:.0f}" for each in (statistics.median(seconds), p99, max(seconds)))
    print("{}: median {} ms, p99 {} ms, most {} ms, of {}".format(name, *figures, len(seconds)), flush=True)


async def print_sizes(stack, games):
    for game in GAMES:
        tables = [table for _, table_id in games if (table := stack.table(table_id)).game == game]
        sizes = [len(await positions_frame("", table)) for table in tables]
        print(f"a replay of {game}: median {statistics.median(sizes) / 1000:.0f} KB, most {max(sizes) / 1000:.0f} KB")
    frame = await positions_frame("", hoarded_game())
    print(f"500 turns of Jungo: {len(orjson.loads(frame)['changes'])} positions, {len(frame) / 1000:.0f} KB")


async def main(people, seconds):
    with tempfile.TemporaryDirectory() as folder:
        stack = AppStack(Path(folder), tg=Sandbox(history=5), **dict.fromkeys(BRISK))
        async with stack, aiohttp.ClientSession() as http:
            users = [stack.tg.user(f"Learner {number}", "en", started=True) for number in range(people)]
            games = [(user, lost_by(stack, user, GAMES[at % 2], 2 + at % 4, at)) for at, user in enumerate(users)]
            await print_sizes(stack, games)
            run, found = Run(stack, _LIVE_TABLES, 1), defaultdict(list)
            async with run.with_crowd("brisk"):
                await run.until_connected()
                await run.deal()
                await asyncio.sleep(3)
                await run.ask("figures")
                await asyncio.sleep(seconds)
                report("a live move, alone", (await run.ask("figures"))["delays"])
                async with asyncio.TaskGroup() as group:
                    learners = [Learner(http, stack, *each, found) for each in games]
                    tasks = [group.create_task(work) for each in learners for work in (each.run(), each.learn())]
                    await asyncio.sleep(seconds)
                    await stack.eventually(lambda: len(found["review"]) == people, 600)
                    report("a live move, beside the reviews", (await run.ask("figures"))["delays"])
                    await asyncio.sleep(seconds / 2)
                    for task in tasks:
                        task.cancel()
            report("the replay is open", found["open"])
            report("its review has come", found["review"])
            report("the answer to a try", found["try"])
            assert "Traceback" not in stack.logs(), stack.logs()[-4000:]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=30, help="default: %(default)s")
    parser.add_argument("--seconds", type=float, default=15, help="of each measurement, at least; default: %(default)s")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "workers.compiling"], check=True)
    gc.freeze()
    uvloop.run(main(arguments.people, arguments.seconds))
