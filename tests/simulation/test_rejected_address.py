"""Telegram may reject an address of the app that the settings have let through."""

import asyncio

import pytest
from aiogram import Bot

from bot.config import BotConfig
from bot.delivery import telegram
from bot.health.monitor import HealthMonitor
from bot.screens.parts import Button, Screen
from tests.simulation.owners import Owners, problems, restart_with
from tests.support.playing import current, play_to_end, start_game

REJECTED = "http://cards.example/"


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_game_is_played_on_whole_panels_and_few_calls_are_wasted(sim, game):
    await restart_with(sim, app_url=REJECTED)
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], game)
    sim.tg.say(ann, sim.tg.dm(ann), "/hand")
    await asyncio.sleep(3)
    panel = await current(sim, sim.tg.dm(ann), table_id)
    assert "plain view" not in panel.text and panel.buttons and not any(each.app for each in panel.buttons)
    table = await play_to_end(sim, group, [ann, bob], table_id, in_dm=[ann])
    assert (table.ending, table.stand_in_moves) == ("played", [])
    statuses = [call.status for call in sim.tg.calls if call.chat_id == ann.id]
    assert 1 <= statuses.count(400) <= 2 and statuses.count(200) > 10


async def test_the_owners_are_told_before_anyone_plays(sim):
    owners = Owners(sim)
    await restart_with(sim, app_url=REJECTED)
    await asyncio.sleep(40)
    assert owners.read() == ["⚠️ Telegram rejects the table’s address"]
    assert "Only HTTPS links are allowed" in sim.tg.dm(owners.people[0]).messages[-1].text
    assert [(each.kind, each.is_serious) for each in problems(sim)] == [("app-address", False)]


async def test_the_problem_is_only_about_the_apps_button_and_ends_when_one_is_accepted(sim):
    ann, bot = sim.tg.user("Ann", started=True), Bot(sim.tg.token, sim.session)
    monitor = HealthMonitor(bot, sim.bots_store, BotConfig(token=sim.tg.token, redis_url=""))

    async def is_a_problem_after(**button):
        sending = telegram.send(bot, ann.id, None, Screen("Hello", [[Button("Open", **button)]]))
        await asyncio.gather(sending, asyncio.sleep(20), return_exceptions=True)
        return "app-address" in [each.kind for each in monitor.status().problems]

    assert not await is_a_problem_after(url="no link")
    assert await is_a_problem_after(app=REJECTED)
    assert await is_a_problem_after(data="other")
    await is_a_problem_after(app="https://cards.example/")
    await asyncio.sleep(20)
    assert not await is_a_problem_after(data="other")
