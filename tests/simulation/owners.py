"""The bot's owners: what they tell it, and what they hear from it."""

import asyncio

from aiogram import Bot

from bot.config import BotConfig, Tuning
from bot.health.alerts import Alerts
from bot.health.monitor import HealthMonitor
from bot.health.status import service_status
from tests.support.tournaments import reply_to


class Owners:
    """Ann and Boris, and the part of the bot's process that watches over the service for them."""

    def __init__(self, sim, more=(), **config):
        self._sim, self.people = sim, [sim.tg.user("Ann"), sim.tg.user("Boris", "ru")]
        for person in self.people:
            sim.tg.say(person, sim.tg.dm(person), "/start")
        tuning = Tuning(owners=(*more, *(person.id for person in self.people)))
        self._config = BotConfig(token=sim.tg.token, redis_url="", tuning=tuning, **config)
        self._tasks = []
        self.workers = asyncio.create_task(self._beat())
        self.restart()

    async def _beat(self):
        """The simulation's workers are no processes, and have no heartbeats."""
        while True:
            for name in ("sweep", "pool@here"):
                self._sim.store.beat(name)
            await asyncio.sleep(10)

    def restart(self):
        for task in self._tasks:
            task.cancel()
        bot, store = Bot(self._sim.tg.token, self._sim.session), self._sim.bots_store
        self.watch = HealthMonitor(bot, store, self._config)
        alerts = Alerts(bot, store, self._config.tuning.owners, self.watch)
        self._tasks = [asyncio.create_task(each.run()) for each in (self.watch, alerts)]

    def read(self, number=0):
        """The first line of each message after the welcome."""
        chat = self._sim.tg.dm(self.people[number])
        return [message.text.partition("\n")[0] for message in chat.messages if message.text[0] in "⚠✅"]


async def restart_with(sim, **settings):
    await sim.kill_bot()
    sim._config = sim._config.model_copy(update={"tuning": Tuning(**{"app_url": sim.tuning.app_url} | settings)})
    await sim.start_bot()


async def an_owner(sim, **settings):
    owner = sim.tg.user("Olga", started=True)
    await restart_with(sim, owners=(owner.id,), **settings)
    return owner


async def says(sim, person, text):
    await asyncio.sleep(3)
    return await reply_to(sim, person, sim.tg.dm(person), text)


async def ban(sim, owner, banned):
    question = await says(sim, owner, f"/admin ban {banned.id}")
    assert (await sim.tg.tap(owner, question, "Yes, ban")).text == "Banned."


async def forget(sim, person):
    await sim.tg.tap(person, await says(sim, person, "/forgetme"), "Yes, forget me")
    await sim.tg.sees(sim.tg.dm(person), "Done: your name")


def announced(sim, chats):
    return [sum("From the bot" in message.text for message in chat.messages) for chat in chats]


def problems(sim):
    return service_status(sim.store.begin()).problems
