"""Reaching the daily deal as people do."""

from engine.clock import day_of
from engine.daily.model import DailyPlayer

TITLES = {"geier": "Geier", "jungo": "Jungo"}


def today(sim):
    return day_of(sim.clock.now())


async def say(sim, person, chat, command):
    await sim.settled(chat)
    sent = sim.tg.command(person, chat, command)
    return await sim.tg.sees(chat, after=sent, timeout=90)


def menu(sim, person):
    return say(sim, person, sim.tg.dm(person), "/daily")


async def begin(sim, person, game="geier"):
    await sim.tg.tap(person, await menu(sim, person), TITLES[game])
    return sim.get(DailyPlayer, person.id).try_at(today(sim), game).table_id
