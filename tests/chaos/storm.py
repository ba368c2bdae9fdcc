"""When each fault comes. Every stream deals its faults from a shuffled deck, and the streams overlap."""

import asyncio
import itertools
import time
from functools import partial

from bot.delivery.telegram import CALL_SECONDS
from bot.sandbox.faults import CALL_FAULTS, UPDATE_FAULTS
from tests.chaos import mishaps, outages

_CALL_RATES = {"429": 0.006, "5xx": 0.006, "not_json": 0.004, "cut_json": 0.004, "drop": 0.004, "hang": 0.001}
_UPDATE_RATES = {"repeat": 0.02, "reorder": 0.02, "undecodable": 0.01, "id_restart": 0.005}
_KILLS = [partial(outages.kill, role=role) for role in ("bot", "supervisor", "redis", "worker", "pool")]
_CHAT_FAULTS = [
    partial(mishaps.delete_screen, kind="board"),
    partial(mishaps.delete_screen, kind="panel"),
    partial(mishaps.silence_bot, how="muted"),
    partial(mishaps.silence_bot, how="kicked"),
    mishaps.close_topic,
    mishaps.block_dm,
    mishaps.migrate,
]
_POISONS = [partial(mishaps.poison, how=how) for how in ("thinking", "always")]
_REDIS_AWAY = partial(outages.freeze, role="redis", seconds=60)
_BOT_AWAY = partial(outages.freeze, role="bot", seconds=40)  # longer than a turn, while the workers run
_REDIS_STALLS = partial(outages.freeze, role="redis", seconds=7)  # just longer than its clients wait
_IN_BRIEF = [*_KILLS[:4], partial(outages.fill_memory, most_seconds=2), partial(_REDIS_AWAY, seconds=1)]


async def blow(scene, brief):
    """Until `scene.stormy` is over and every fault has been undone. `brief` packs one of each into a few seconds."""
    faults = scene.tg.faults
    faults.hang_seconds = 1 if brief else CALL_SECONDS + 1
    faults.at_rates(_CALL_RATES | _UPDATE_RATES, scene.seed)
    for fault in (*CALL_FAULTS, *UPDATE_FAULTS):
        faults.once(fault, on="sendMessage" if fault in CALL_FAULTS else None)
    if brief:
        others = (_once(scene, scene.rng(number), fault) for number, fault in enumerate(_CHAT_FAULTS + _POISONS))
        await asyncio.gather(_one_by_one(scene, _IN_BRIEF), *others)
    else:
        streams = [
            (_KILLS, 24),
            ([_KILLS[2], _KILLS[3], _KILLS[3]], 14),
            ([outages.fill_memory, _REDIS_STALLS], 70),
            ([_REDIS_AWAY, _BOT_AWAY], 200),
            (_CHAT_FAULTS, 3),
            (_POISONS, 45),
        ]
        await asyncio.gather(*(_stream(scene, scene.rng(number), *each) for number, each in enumerate(streams)))
    faults.clear()


async def _once(scene, rng, fault):
    await asyncio.sleep(rng.uniform(0, 8))
    while not await fault(scene, rng):
        await asyncio.sleep(0.2)


async def _stream(scene, rng, deck, mean_gap):
    async with asyncio.TaskGroup() as group:
        for fault in itertools.chain.from_iterable(rng.sample(deck, len(deck)) for _ in itertools.count()):
            await scene.pause(rng.uniform(0, 2 * mean_gap))
            if not scene.stormy:
                return
            group.create_task(fault(scene, rng))


async def _one_by_one(scene, deck):
    """Each comes once play has resumed, however slow the machine. The storm ends with the last."""
    rng = scene.rng("one by one")
    for fault in rng.sample(deck, len(deck)):
        await asyncio.sleep(0.5)
        await fault(scene, rng)
        await scene.answers_after(time.monotonic())
    scene.calm.set()
