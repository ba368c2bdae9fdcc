"""What a move costs a group: `python -m tests.benchmarks.messages`.

Default settings and flood control, in simulated time. Every tap comes 3 to 20 s after the player could first make it.
"""

import argparse
import asyncio

from engine.games import GAMES
from tests.benchmarks.load import Load, parties
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.support.playing import start_game

TURNS = 14  # so that no result is counted


async def measure(sim, game, tables):
    tg, load = sim.tg, Load(sim.tg, pause=lambda rng: rng.uniform(3, 20))

    async def one_game(group, people):
        table_id = await start_game(sim, group, people, game)
        dealt = len(tg.calls)
        await getattr(load, game)(sim, table_id, group, people, TURNS)
        calls = [call for call in list(tg.calls)[dealt:] if call.chat_id == group.id]
        return sum(call.method.startswith(("send", "edit")) for call in calls)

    spent = sum(await asyncio.gather(*(one_game(*party) for party in parties(tg, tables))))
    print(f"{game}: {spent} sends and edits in {load.turns} turns of five people = {spent / load.turns:.2f} a turn")
    print(f"429s: {sum(call.status == 429 for call in tg.calls)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    tables = parser.parse_args().tables
    with scratch_redis() as url:
        for game in GAMES:
            simulate(url, lambda sim, game=game: measure(sim, game, tables))
