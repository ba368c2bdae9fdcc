"""Looking for a game with strangers, as people do."""

import asyncio

QUICK, SLOW = "Hol's der Geier · quick", "Hol's der Geier · a day a move"


async def at_the_choice(sim, name):
    dm = sim.tg.dm(person := sim.tg.user(name))
    sim.tg.command(person, dm, "/start")
    await sim.tg.tap(person, await sim.tg.sees(dm, button="Find a game", timeout=60), "Find a game")
    await sim.tg.sees(dm, button=QUICK, timeout=60)
    return person


async def search(sim, *people, label=QUICK):
    await asyncio.gather(*(sim.tg.tap(each, sim.tg.dm(each).find(button=label), label) for each in people))
