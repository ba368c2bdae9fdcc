import asyncio
from contextlib import suppress
from typing import get_args

import pytest
from aiogram import Bot

from bot.config import BotConfig
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.health.monitor import HealthMonitor
from bot.health.problems import Kind, Problem
from bot.health.screens import alert_screen
from bot.health.status import service_status
from bot.locales import texts
from engine.store.health import record_backup, record_failure
from tests.simulation.owners import Owners
from tests.simulation.session import DirectSession


async def test_redis_away_is_one_message_in_each_owners_language_and_then_is_marked_as_over(sim):
    owners = Owners(sim)
    await asyncio.sleep(30)
    sim.line.away = True
    await asyncio.sleep(12)
    sim.line.away = False
    await asyncio.sleep(30)
    assert owners.read() == []  # as in a restart

    for _ in range(2):
        sim.line.away = True
        await asyncio.sleep(70)
        assert (owners.read(), owners.read(1)) == (["⚠️ I cannot reach Redis"], ["⚠️ Нет связи с Redis"])
        sim.line.away = False
        await asyncio.sleep(30)
    await asyncio.sleep(600)
    assert owners.read() == ["✅ This is over"]
    sim.line.full = True
    await asyncio.sleep(35)
    assert owners.read()[1:] == ["⚠️ Redis is out of memory"]


async def test_a_problem_is_not_told_again_after_a_restart_and_one_owner_does_not_hold_up_another(sim, caplog):
    stranger = sim.tg.user("Cat")
    owners = Owners(sim, more=[stranger.id], backups_kept=7)
    record_failure(sim.store.redis, sim.clock.now(), "cannot use /<backups>.")
    await asyncio.sleep(60)
    assert len([call for call in sim.tg.calls if call.chat_id == stranger.id]) == 1
    assert sim.tg.dm(owners.people[0]).messages[-1].text.endswith("cannot use /<backups>.")
    [problem], backup = service_status(sim.store.begin())
    assert (problem.kind, problem.is_serious, backup.failing) == ("backup-failed", False, True)
    owners.restart()
    owners.workers.cancel()
    await asyncio.sleep(60)
    assert owners.read() == ["⚠️ The backup failed", "⚠️ The workers have stopped"]


async def test_a_full_disk_is_told_and_not_what_follows_from_it(sim, monkeypatch):
    owners = Owners(sim)
    await asyncio.sleep(10)
    monkeypatch.setattr("bot.health.monitor.disk_problems", lambda _: [Problem("disk-full", "/data")])
    sim.line.away = True
    await asyncio.sleep(60)
    assert owners.read() == ["⚠️ The disk is full"]


async def test_a_rival_for_the_updates_makes_the_service_unhealthy_while_it_lasts(sim):
    owners, rival = Owners(sim), Bot(sim.tg.token, DirectSession(sim.tg))
    for _ in range(12):
        with suppress(*TELEGRAM_ERRORS):
            await rival.set_webhook("http://127.0.0.1:1/")
        await asyncio.sleep(5)
    assert [problem.kind for problem in service_status(sim.store.begin()).problems] == ["conflict"]
    assert owners.read() == ["⚠️ Another program is using my token"]
    await asyncio.sleep(75)
    assert service_status(sim.store.begin()).problems == []


async def test_the_cause_of_silence_is_in_the_status_and_nobody_is_told_afterwards(sim):
    owners = Owners(sim)
    sim.session.reachable = False
    await asyncio.sleep(100)
    assert service_status(sim.store.begin()).problems == [Problem("telegram", "The connection broke")]
    sim.session.reachable = True
    await asyncio.sleep(70)
    assert (service_status(sim.store.begin()).problems, owners.read()) == ([], [])


async def test_a_backup_is_overdue_only_once_the_bot_has_had_time_to_make_it(sim):
    def overdue():
        return Problem("backup-overdue") in watch.status().problems

    config = BotConfig(token=sim.tg.token, redis_url="", backups_kept=7)
    watch = HealthMonitor(Bot(sim.tg.token, sim.session), sim.bots_store, config)
    record_backup(sim.store.redis, sim.clock.now() - 100 * 3600, 1, "old")
    sim.store.redis.set("ig:user:1", "{}")
    assert not overdue()
    await asyncio.sleep(2.1 * 3600)
    assert overdue()
    record_backup(sim.store.redis, sim.clock.now(), 1, "new")
    await asyncio.sleep(25 * 3600)
    assert not overdue()
    await asyncio.sleep(1.1 * 3600)
    assert overdue()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_problem_has_words(language):
    for kind in get_args(Kind):
        assert (
            str(Problem(kind)) and texts(language)(f"problem-{kind}") in alert_screen(kind, "", 0, texts(language)).text
        )
