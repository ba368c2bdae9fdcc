"""The whole product in one process, at its default settings, on a real Redis and in simulated time."""

import asyncio
import logging
import random
import traceback
from contextlib import ExitStack, suppress
from functools import partial, partialmethod
from unittest.mock import patch

from aiogram import Bot

from bot import timekeeper
from bot.config import BotConfig, Tuning
from bot.delivery import profile
from bot.intake import identity
from bot.intake.entrance import Entrance
from bot.process import be_active
from bot.sandbox.flood import Flood
from bot.sandbox.world import USERNAME
from engine.store import keys
from engine.store.stale_feed import IDLE_SECONDS, read_marks
from engine.tables import overflow
from engine.uptime import GAP_SECONDS
from tests.chaos.ledger import Ledger
from tests.simulation.app.port import Port
from tests.simulation.loop import MachineClock, Process, SimulatedClock, VirtualLoop
from tests.simulation.seeding import seeded
from tests.simulation.session import DirectSession
from tests.simulation.store import Line, OnlookersStore, ProcessStore, connect
from tests.simulation.telegram import Telegram
from tests.simulation.workers import Workers
from tests.support.product import Product

_SETTLING_SECONDS = 600


def simulate(redis_url, scenario, seed=0, **settings):
    """Runs `scenario(simulation)` on an emptied Redis, and returns what it returns."""

    async def run():
        async with Simulation(redis_url, seed, Tuning(**settings)) as simulation:
            return await scenario(simulation)

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(run())


class Simulation(Product):
    poll_seconds = 0.3

    def __init__(self, redis_url, seed, tuning):
        self.seed, self.tuning, self.loop = seed, tuning, asyncio.get_running_loop()
        self.clock = SimulatedClock(self.loop)
        self.machine = MachineClock(self.clock)
        self.tg = Telegram(Ledger(), Flood(), clock=self.clock)
        self.session, self.line, self.listeners = DirectSession(self.tg), Line(), [self._publish]
        self.store = OnlookersStore(connect(redis_url, Line()), self.clock, self.listeners)
        self._products_redis = connect(redis_url, self.line)
        self.workers = Workers(self.new_store)
        self.listeners.append(self.workers.hear)
        self.app = Port(self)
        self.bot, self.bot_deaths, self.errors = None, [], []
        self.loses_marks = lambda: False
        self._config = BotConfig(token=self.tg.token, redis_url=redis_url, tuning=tuning)
        self._marks, self._listening = [], None
        self._cleanup = ExitStack()

    def leave_no_boards(self):
        """Every quick table is then off the board, as if others had taken its group's."""
        self._cleanup.enter_context(patch.object(overflow, "MOST_QUICK_BOARDS", 0))

    async def __aenter__(self):
        self.store.redis.flushall()
        self._cleanup.enter_context(seeded(self))
        self._cleanup.enter_context(patch.object(logging.root, "handlers", [_Errors(self.errors)]))
        # The menus of every language would be most of the cost of a short test.
        self._cleanup.enter_context(patch.multiple(profile, LANGUAGES=("en", "ru"), _PAUSE_SECONDS=0))
        self._cleanup.enter_context(patch.object(identity.Identity, "run", _watch_idly))
        self._cleanup.enter_context(patch.object(timekeeper.Timekeeper, "run", partialmethod(_keep_time_idly, self)))
        self.loop.set_exception_handler(lambda _, context: self.errors.append(_described(context)))
        self.loop.may_skip, self.loop.skipped = self._is_in_touch, self._stay_in_touch
        self.workers.start()
        await self.start_bot()
        return self

    async def __aexit__(self, *_):
        self.workers.kill()
        await self.kill_bot()
        self._cleanup.close()
        for each in (self.store.redis, self._products_redis):
            each.close()

    def check_for_expiries(self):
        if found := self.store.redis.expiring_soon():
            self.errors.append(f"{found} would expire in real time")

    def rng(self, name):
        return random.Random(f"{self.seed}:{name}")

    def logs(self):
        return "\n".join(self.errors)

    def new_store(self):
        """As a process that starts has it, with a clock of its own."""
        return ProcessStore(self._products_redis, self.machine, self.listeners)

    async def start_bot(self):
        bot, self.bot, self.bots_store = Bot(self.tg.token, self.session), Process(), self.new_store()
        self._unsettled_at = self.loop.time()
        self.entrance = Entrance(bot, USERNAME, self.bots_store, self._config.tuning)
        self.bot.start(partial(be_active, self.entrance, self._feed, self._config, lambda: None))
        if self._config.tuning.app_url:
            self.app.start()
        await asyncio.sleep(1.5)

    async def kill_bot(self):
        if self.bot:
            bot, self.bot = self.bot, None
            self.bot_deaths.append(self.loop.time())
            self.app.stop()
            await bot.kill()

    async def outage(self, seconds):
        """Everything is killed, and started again after so long."""
        self.workers.kill()
        await self.kill_bot()
        await asyncio.sleep(seconds)
        self.workers.start()
        await self.start_bot()

    def step_clock(self, seconds):
        """The machine's, which is then wrong. A step of `clock` is true, and Telegram's makes it too."""
        self.machine.error += seconds
        self._unsettled_at = self.loop.time()

    def _is_in_touch(self):
        well = self.bot and self.bot.running.is_set() and self.session.reachable
        well = well and not (self.line.away or self.line.full or self._marks)
        # A machine's clock that was set back in an outage leaves the service's time behind for good.
        has_settled = self.machine.error and self.loop.time() > self._unsettled_at + _SETTLING_SECONDS
        well = well and (has_settled or abs(self.bots_store.clock.now() - self.clock.now()) < GAP_SECONDS / 2)
        return well and -2 <= self.bots_store.clock.now() - self.store.stored_uptime().last < GAP_SECONDS / 2

    def _stay_in_touch(self):
        """All that the empty polls of a skipped time would have done."""
        self.store.set_uptime(self.store.stored_uptime()._replace(last=self.bots_store.clock.now()))

    def _publish(self, commands):
        if commands[-1][:2] == ["PUBLISH", keys.STALE_CHANNEL] and self.bot and not self.loses_marks():
            self._marks.append(read_marks(commands[-1][2]))
            with suppress(asyncio.InvalidStateError):
                self._listening and self._listening.set_result(None)

    async def _feed(self):
        self._marks.clear()
        while True:
            if not self._marks:
                self._listening = self.loop.idle(IDLE_SECONDS)
                await self._listening
            yield self._marks.pop(0) if self._marks else {}


async def _watch_idly(name):
    """Like an empty poll, a look at the bot's name only leads to another, so a long run of them is skipped."""
    while True:
        await name.check()
        await asyncio.get_running_loop().idle(identity._EVERY_SECONDS)


async def _keep_time_idly(keeper, sim):
    """Real workers look at the time every second. These sleep until work is due, unless the time moves."""
    offset = None
    while True:
        await keeper.check()
        if offset != (offset := round(sim.bots_store.clock.now() - sim.loop.time())):
            sim.workers.look_at_the_time()
        await sim.loop.idle(timekeeper.CHECK_SECONDS)


class _Errors(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record):
        # The simulation's loop reports to its own handler, so these come from the loop of an earlier test.
        if record.name != "asyncio":
            self._errors.append(self.format(record))


def _described(context):
    error = context.get("exception")
    return "".join(traceback.format_exception(error)) if error else context["message"]
