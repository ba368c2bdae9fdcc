"""A webhook that Telegram will not register, or through which an update does not come."""

import asyncio

import pytest
from aiogram import Bot

from bot.config import StartupError
from bot.intake.entrance import Entrance
from bot.process import be_active
from tests.simulation.owners import Owners, problems
from tests.simulation.telegram import refuse
from tests.simulation.webhooks import restart_with_webhook
from tests.support.playing import open_lobby, start_game


@pytest.mark.parametrize("why", ["Failed to resolve host: Name or service not known", "Words of a later release"])
async def test_a_refusal_that_may_pass_is_told_and_tried_again(sim, webhooks, why):
    owners, (group, ann) = Owners(sim), sim.party("Ann")
    mend = refuse(sim, "setWebhook", f"bad webhook: {why}")
    await restart_with_webhook(sim, webhooks.at(8080))
    await asyncio.sleep(100)
    [problem] = problems(sim)
    assert problem.is_serious and "WEBHOOK_URL" in problem.cause and why in problem.cause
    assert owners.read() == ["⚠️ I get no updates from Telegram"]
    mend()
    await open_lobby(sim, group, ann, "geier")
    await asyncio.sleep(2)
    assert problems(sim) == []


@pytest.mark.parametrize(
    ("host", "why", "is_final"),
    [
        ("localhost", "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443", True),
        ("localhost", "bad webhook: An HTTPS URL must be provided for webhook", True),
        ("localhost", "invalid webhook URL specified", True),
        ("127.0.0.1", "bad webhook: IP address 127.0.0.1 is reserved", True),
        ("localhost", "bad webhook: IP address 127.0.0.1 is reserved", False),  # a name can get another address
    ],
)
async def test_only_a_refusal_of_the_setting_itself_ends_the_bot(sim, webhooks, host, why, is_final):
    await sim.kill_bot()
    refuse(sim, "setWebhook", why)
    config = sim._config.model_copy(update=webhooks.at(8080) | {"webhook_url": f"http://{host}/"})
    with pytest.raises(StartupError if is_final else TimeoutError):
        bot = Bot(sim.tg.token, sim.session)
        await asyncio.wait_for(
            be_active(Entrance(bot, "", sim.new_store(), config.tuning), sim._feed, config, lambda: None), 30
        )


async def test_updates_that_are_refused_on_the_way_stop_no_clock_and_hold_up_no_chat(sim, webhooks):
    owners, (group, ann, bob) = Owners(sim), sim.party("Ann", "Bob")
    await restart_with_webhook(sim, webhooks.at(8080))
    table_id = await start_game(sim, group, [ann, bob], "geier")
    webhooks.refuses, since = lambda update: "poison" in update, sim.store.uptime().since
    stranger = sim.tg.user("Zed")
    for _ in range(5):
        sim.tg.say(stranger, sim.tg.dm(stranger), "poison")
        asked = sim.tg.say(stranger, sim.tg.dm(stranger), "/help")
        await asyncio.sleep(14)
        assert sim.tg.dm(stranger).find("/geier", after=asked) and not sim.tg.updates.pending
        sim.tg.say(ann, sim.tg.dm(ann), "/help")
    assert (sim.store.uptime().since, len(sim.table(table_id).stand_in_moves)) == (since, 2)
    assert (problems(sim), owners.read()) == ([], [])


@pytest.mark.parametrize("gap", [2, 20])
async def test_nor_does_a_stream_of_them_while_nothing_else_is_sent(sim, webhooks, gap):
    (group, ann, bob), stranger = sim.party("Ann", "Bob"), sim.tg.user("Zed")
    await restart_with_webhook(sim, webhooks.at(8080))
    table_id = await start_game(sim, group, [ann, bob], "geier")
    webhooks.refuses, since = lambda update: "poison" in update, sim.store.uptime().since
    for _ in range(80 // gap):
        sim.tg.say(stranger, sim.tg.dm(stranger), "poison")
        await asyncio.sleep(gap)
        assert sim.store.uptime().is_fresh(sim.clock.now())
    assert (sim.store.uptime().since, len(sim.table(table_id).stand_in_moves)) == (since, 2)


async def test_a_webhook_that_takes_nothing_loses_no_update_and_is_told(sim, webhooks):
    owners, ann = Owners(sim), sim.tg.user("Ann")
    await restart_with_webhook(sim, webhooks.at(8080))
    webhooks.refuses = lambda update: True
    for _ in range(16):
        asked = sim.tg.say(ann, sim.tg.dm(ann), "/help")
        await asyncio.sleep(12)
        assert sim.tg.dm(ann).find("/geier", after=asked)
    [problem] = problems(sim)
    assert (problem.kind, problem.is_serious) == ("webhook", False) and "502" in problem.cause
    assert owners.read() == ["⚠️ Updates do not come through the webhook"]
    await asyncio.sleep(620)
    assert problems(sim) == []
