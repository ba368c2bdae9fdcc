"""One run: start the product, play through the storm, let every game end, and check."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from engine.competitions.live.model import Event
from engine.competitions.model import PastEvent
from engine.ratings.model import Stats
from engine.tables.model import PastTable, Table
from tests.chaos import outages, storm
from tests.chaos.check_keys import check_keys, documents, live_keys
from tests.chaos.check_moves import check_answers, check_table
from tests.chaos.check_results import check_event, check_ratings
from tests.chaos.check_screens import ScreenCheck
from tests.chaos.ledger import Ledger
from tests.chaos.lookout import Lookout
from tests.chaos.machine import Machine
from tests.chaos.parties import parties
from tests.chaos.telegram import Telegram

_TURNS = ("turn_seconds", "geier_turn_seconds", "jungo_turn_seconds")
_SETTINGS = {
    "workers": 1,
    "computer_pace": 0.3,
    "quiet_seconds": 1,
    "chat_budget": 120,
    "dm_budget": 120,
    "round_pause_seconds": 1,
}
_SETTINGS |= dict.fromkeys(_TURNS, 30)  # shorter than the long outages, or they could cost nobody a turn
_BRISK = {
    "computer_pace": 0.01,
    "chat_budget": 0,
    "dm_budget": 0,
    "global_budget": 0,
    "taps_per_minute": 0,
    "round_pause_seconds": 0.1,
}
_START_SECONDS = 120
_STALL_SECONDS = 100  # longer than a turn, and than the bot waits before it tries a silenced chat again


@dataclass
class Outcome:
    ledger: Ledger
    tables: list[Table]
    events: list[Event]
    stats: list[Stats]
    screens: ScreenCheck
    resumes: list[tuple[str, float, bool]]
    seconds: float


class Scene:
    """What the people and the faults share."""

    def __init__(self, folder, tg, seed, brisk, sabotage, settings):
        self.tg, self.ledger, self.seed = tg, tg.ledger, seed
        self.machine = Machine(folder, tg, _SETTINGS | (_BRISK if brisk else {}) | settings, sabotage)
        self.lookout = Lookout(self.machine.redis_url, self.ledger)
        self.think_seconds = 0.1 if brisk else 0.5
        self.calm = asyncio.Event()
        self.frozen = set()  # roles
        self.closing = False
        self.parties = parties(self, brisk)[: 2 if brisk and sabotage else None]  # a few show a sabotage as well

    def rng(self, name):
        return Random(f"{self.seed}:{name}")

    @property
    def stormy(self):
        return not self.calm.is_set()

    async def pause(self, seconds):
        """The storm's end cuts it short."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.calm.wait(), seconds)

    async def until(self, condition, seconds):
        deadline = time.monotonic() + seconds
        while not (met := condition()) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        return met

    async def answers_after(self, moment):
        answers = self.ledger.signs_of_life["answer"]
        await self.until(lambda: answers and answers[-1] > moment, _START_SECONDS)

    def count_faults(self):
        return sum(kinds.total() for kinds in self.ledger.faults.values()) + self.tg.faults.injected.total()


async def run(folder, seed, weather, *, brisk=False, sabotage=None, **settings):
    """`weather(scene)` injects the faults, and returns when they are over. `brisk` lifts budgets and pauses."""
    began = time.monotonic()
    async with Telegram(Ledger()) as tg:
        scene = Scene(folder, tg, seed, brisk, sabotage, settings)
        scene.machine.start()
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(each.watch()) for each in (scene.machine, scene.lookout)]
                await scene.until(lambda: scene.lookout.uptime.last or scene.machine.exit_status, _START_SECONDS)
                if not scene.lookout.uptime.last:
                    raise RuntimeError(f"The product did not start:\n{scene.machine.log.read_text()[-2000:]}")
                actors = [actor for party in scene.parties for actor in (party, *party.people)]
                tasks += [group.create_task(actor.live()) for actor in actors]
                tasks.append(group.create_task(outages.keep_supervisor(scene)))
                await scene.until(scene.lookout.games, _START_SECONDS)
                await weather(scene)
                scene.calm.set()
                await scene.answers_after(time.monotonic())
                await asyncio.sleep(1)
                closed = time.monotonic()
                await _wind_down(scene)
                for task in tasks:
                    task.cancel()
            found = _check(scene)
        finally:
            scene.lookout.store.redis.close()
            survivors = await scene.machine.stop()
    scene.ledger.violations += (f"process: a {role} outlived its supervisor" for role in survivors)
    resumes = list(outages.times_to_resume(scene.ledger, closed))
    return Outcome(scene.ledger, *found, resumes, time.monotonic() - began)


async def long_storm(scene, minutes, faults):
    async def end_in_time():
        await asyncio.sleep(60 * minutes)
        await scene.until(lambda: scene.count_faults() >= faults, float("inf"))
        scene.calm.set()

    await asyncio.gather(storm.blow(scene, brief=False), end_in_time())


async def no_storm(scene):
    scene.calm.set()
    await scene.until(lambda: len(scene.ledger.taps) > 30, _START_SECONDS)


async def _wind_down(scene):
    """No new table is opened. Waits until all is over, or nothing has moved for so long that it never will."""
    scene.closing, scene.think_seconds = True, 0.1
    lookout, seen, deadline = scene.lookout, None, 0.0
    while True:
        state = {table.id: len(table.moves) for table in lookout.open.values()}
        if state != seen:
            seen, deadline = state, time.monotonic() + _STALL_SECONDS
        idle = not state and not lookout.events and not scene.tg.updates.pending
        if time.monotonic() > deadline or (idle and not await lookout.patiently(lambda: any(live_keys(lookout.store)))):
            return
        await asyncio.sleep(0.3)


def _check(scene):
    ledger, store, screens = scene.ledger, scene.lookout.store, ScreenCheck(scene)
    scene.tg.close_books()
    tables = [*documents(store, PastTable), *documents(store, Table)]
    tapped = {tap.arguments[0] for tap in ledger.taps.values() if tap.verb in ("move", "quick", "touch", "start")}
    ledger.violations += (f"ending: {each} has vanished" for each in tapped - {table.id for table in tables})
    ledger.violations += check_answers(ledger)
    for table in tables:
        ledger.violations += check_table(table, ledger)
        ledger.violations += screens.of_table(table, store.begin())
    events, stats = [*documents(store, PastEvent), *documents(store, Event)], documents(store, Stats)
    for event in events:
        ledger.violations += check_event(event, tables)
        ledger.violations += screens.of_event(event, store.begin())
    ledger.violations += check_ratings(tables, stats)
    ledger.violations += check_keys(store)
    ledger.violations += (f"log: {error}" for error in scene.machine.errors())
    return tables, events, stats, screens
