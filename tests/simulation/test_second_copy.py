"""Two copies of the bot with one token."""

import asyncio
from contextlib import suppress
from functools import partial

import pytest
from aiogram import Bot
from aiogram.exceptions import TelegramConflictError

from bot.intake.entrance import Entrance
from bot.intake.rivals import AnotherCopy
from bot.process import be_active
from engine.people.model import User
from engine.store import keys
from tests.simulation.owners import Owners, problems
from tests.simulation.session import DirectSession
from tests.simulation.store import Line, ProcessStore, connect
from tests.simulation.webhooks import Webhooks, restart_with_webhook

WAYS = {"polling": {"webhook_url": None}, "webhook": Webhooks.at(8080), "another webhook": Webhooks.at(8081)}

pytestmark = pytest.mark.usefixtures("webhooks")


class FarSession(DirectSession):
    """Its polls wait at Telegram, where they can clash. As there, a 409 that soon follows another is held back."""

    next_conflict = 0

    async def _wait_for_updates(self, params):
        pass

    async def make_request(self, bot, method, timeout=None):
        await asyncio.sleep(0.1)
        try:
            return await super().make_request(bot, method, timeout)
        except TelegramConflictError:
            if (now := asyncio.get_running_loop().time()) < self.next_conflict:
                await asyncio.sleep(3)
            else:
                self.next_conflict = now + 3
            raise
        finally:
            await asyncio.sleep(0.1)


async def run_first(sim, way):
    sim.session = FarSession(sim.tg)
    await restart_with_webhook(sim, WAYS[way])
    await asyncio.sleep(3)


def other_store(sim):
    url = sim._config.redis_url.get_secret_value()
    store = ProcessStore(connect(url, Line()), sim.machine, [])
    store.redis.connection_pool.connection_kwargs["db"] = 1
    sim._cleanup.callback(store.redis.close)
    return store


async def no_marks():
    while True:
        await asyncio.sleep(60)
        yield {}


async def run_second(sim, store, way, seconds):
    config = sim._config.model_copy(update=WAYS[way])
    open_data = partial(store.redis.set, keys.BOT, "1")
    entrance = Entrance(Bot(sim.tg.token, sim.session), "", store, config.tuning)
    await asyncio.wait_for(be_active(entrance, no_marks, config, open_data), seconds)


async def crowd(sim, apart, seconds):
    """Returns the people who have come."""
    people = [sim.tg.user(f"P{number}") for number in range(int(seconds / apart))]
    for person in people:
        await asyncio.sleep(apart)
        sim.tg.say(person, sim.tg.dm(person), "/start")
    return people


@pytest.mark.parametrize("apart", [0.4, 20], ids=["busy", "quiet"])
@pytest.mark.parametrize(
    ("first", "second"),
    [("polling", "polling"), ("polling", "webhook"), *(("webhook", way) for way in WAYS)],
)
async def test_the_newcomer_gives_way_and_takes_no_update(sim, first, second, apart):
    await run_first(sim, first)
    owners, store, coming = Owners(sim), other_store(sim), asyncio.create_task(crowd(sim, apart, 20))
    with pytest.raises(AnotherCopy, match="same BOT_TOKEN"):
        await run_second(sim, store, second, 30)
    people = await coming
    await asyncio.sleep(30)
    assert all(sim.get(User, person.id) for person in people)
    assert not any(map(keys.is_durable, store.redis.keys()))
    assert (problems(sim), owners.read()) == ([], [])


@pytest.mark.parametrize("waiting", [0, 3])
@pytest.mark.parametrize(
    ("first", "second"), [("polling", "polling"), ("webhook", "another webhook"), ("webhook", "polling")]
)
async def test_a_move_to_another_machine_finds_nobody_in_its_way(sim, first, second, waiting):
    await run_first(sim, first)
    await sim.kill_bot()
    store, people = other_store(sim), await crowd(sim, 1, waiting)
    with suppress(TimeoutError):
        await run_second(sim, store, second, 15)
    assert store.uptime().is_fresh(sim.clock.now())
    assert len(store.begin().get_all(User, [person.id for person in people])) == waiting


async def test_a_restart_or_a_standby_does_not_give_way_to_a_copy_that_came_in_between(sim):
    await run_first(sim, "polling")
    await sim.kill_bot()
    second = asyncio.create_task(run_second(sim, other_store(sim), "polling", 40))
    await asyncio.sleep(10)
    owners = Owners(sim)
    await sim.start_bot()
    with suppress(TimeoutError):
        await second
    await asyncio.sleep(15)
    assert sim.store.uptime().is_fresh(sim.clock.now())
    assert owners.read() == ["⚠️ Another program is using my token"]


@pytest.mark.parametrize("apart", [0.02, 0.7, 149.5])
async def test_taps_that_expire_during_the_start_are_not_taken_for_a_rival(sim, apart):
    await run_first(sim, "polling")
    await sim.kill_bot()
    for _ in range(min(600, int(150 / apart))):
        sim.tg.updates.push("callback_query", {}, "")
        await asyncio.sleep(apart)
    await asyncio.sleep(next(iter(sim.tg.updates.pending.values())).expires - 0.6 - sim.clock.now())
    await sim.start_bot()
    await asyncio.sleep(12)
    assert sim.store.uptime().is_fresh(sim.clock.now())
