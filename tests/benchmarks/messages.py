"""What a move costs a group: `python -m tests.benchmarks.messages`.

Default settings, flood control on, real time. Every tap comes 3 to 20 s after the player could first make it.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from bot.sandbox.server import Sandbox
from tests.benchmarks.load import Load, parties
from tests.support.playing import start_game
from tests.support.stack import BRISK, Stack


async def measure(stack, game, tables, seconds):
    tg, load = stack.tg, Load(stack.tg, seconds, pause=lambda rng: rng.uniform(3, 20))

    async def one_game(group, people):
        table_id = await start_game(stack, group, people, game)
        dealt = len(tg.calls)
        await getattr(load, game)(stack, table_id, group, people)
        calls = [call for call in list(tg.calls)[dealt:] if call.chat_id == group.id]
        return sum(call.method.startswith(("send", "edit")) for call in calls)

    spent = sum(await asyncio.gather(*(one_game(*party) for party in parties(tg, tables))))
    print(f"{game}: {spent} sends and edits in {load.turns} turns of five people = {spent / load.turns:.2f} a turn")


async def main(tables, seconds):
    with tempfile.TemporaryDirectory() as folder:
        async with Stack(Path(folder), Sandbox(), **dict.fromkeys(BRISK)) as stack:
            await asyncio.gather(*(measure(stack, game, tables, seconds) for game in ("geier", "jungo")))
            print(f"429s: {sum(call.status == 429 for call in stack.tg.calls)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=300)
    asyncio.run(main(**vars(parser.parse_args())))
