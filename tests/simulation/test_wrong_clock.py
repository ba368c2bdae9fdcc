"""The machine's clock is wrong, and Telegram's is right."""

import asyncio

import pytest

from engine.clock import day_of
from engine.competitions.league.model import League
from engine.store import keys
from tests.simulation.daily import begin
from tests.simulation.owners import Owners
from tests.support.leagues import start_league
from tests.support.playing import play_to_end, press, screen_of, start_game
from tests.support.tournaments import announce, enter, event_id_of, reply_to, stored_event, table_of

HOUR, DAY = 3600, 24 * 3600


async def leap(sim, seconds, running):
    """The clock is set at a moment when only `running` run. The others start under it."""
    if running in ("bot", "nothing"):
        sim.workers.kill()
    if running in ("workers", "nothing"):
        await sim.kill_bot()
    sim.step_clock(seconds)
    sim.workers.start()
    await asyncio.sleep(20)
    if sim.bot is None:
        await sim.start_bot()


@pytest.mark.parametrize(
    ("running", "days"), [("all", 40), ("bot", 40), ("workers", 40), ("nothing", 40), ("all", -40), ("nothing", -40)]
)
async def test_a_clock_that_leaps_for_a_minute_and_returns_changes_nothing(sim, running, days):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    past_id = await start_game(sim, group, [ann], "geier", computers=1)
    await play_to_end(sim, group, [ann], past_id)
    league_id = await start_league(sim, sim.tg.group("League", [ann, bob, cat], admins=[ann]), [ann, bob, cat])
    announcement = await announce(sim, group, ann, "geier in 10m")
    await enter(sim, ann, announcement)
    event_id, league = event_id_of(announcement), sim.get(League, league_id)
    starts_at = stored_event(sim, event_id).starts_at

    await leap(sim, days * DAY, running)
    await asyncio.sleep(60)
    assert not stored_event(sim, event_id).has_started
    sim.step_clock(-days * DAY)
    await asyncio.sleep(starts_at + 40 - sim.clock.now())
    assert table_of(sim, ann, event_id) and stored_event(sim, event_id).starts_at == pytest.approx(starts_at, abs=3)
    assert sim.table(past_id).ending == "played"
    after = sim.get(League, league_id)
    assert (after.ends_at, after.results) == (league.ends_at, [])


@pytest.mark.parametrize("running", ["all", "nothing"])
async def test_a_clock_that_is_a_day_ahead_gives_away_no_deal(sim, running):
    _, ann = sim.party("Ann", dm=True)
    await asyncio.sleep(5)
    await leap(sim, DAY, running)
    table = await play_to_end(sim, sim.tg.dm(ann), [ann], await begin(sim, ann))
    sim.step_clock(DAY)
    await asyncio.sleep(10)
    answer = await press(sim, ann, screen_of(sim.tg.dm(ann), table.id), "export")
    assert table.origin.day == day_of(sim.clock.now()) and answer.text.startswith("Others are still playing this deal")
    assert not any(table.seed in str(call.params) for call in sim.tg.calls)


@pytest.mark.parametrize(("restored", "tells_time"), [(True, True), (True, False), (False, False)])
async def test_nor_does_a_start_under_it_with_no_time_on_record_or_none_from_the_server(sim, restored, tells_time):
    group, ann = sim.party("Ann")
    past_id = await start_game(sim, group, [ann], "geier", computers=1)
    await play_to_end(sim, group, [ann], past_id)
    sim.session.tells_time = tells_time
    sim.workers.kill()
    await sim.kill_bot()
    sim.store.redis.delete(keys.TIME, *[keys.UPTIME] * restored)
    await leap(sim, 40 * DAY, "nothing")
    await asyncio.sleep(20)
    await reply_to(sim, ann, group, "/help")
    await asyncio.sleep(20)
    assert sim.table(past_id).ending == "played" and abs(sim.bots_store.now() - sim.clock.now()) < 3


async def test_a_machine_that_was_suspended_catches_up_as_after_an_outage(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    sim.clock.error += 3 * DAY  # time has truly passed, and no process has felt it
    await asyncio.sleep(55)
    assert abs(sim.bots_store.now() - sim.clock.now()) < 1 and sim.table(table_id).stand_in_moves == []
    await asyncio.sleep(20)
    assert len(sim.table(table_id).stand_in_moves) == 2


async def test_a_server_that_tells_no_time_proves_a_leap_only_by_the_date_of_a_message(sim):
    group, ann = sim.party("Ann")
    sim.session.tells_time = False
    sim.clock.error += DAY
    await asyncio.sleep(60)
    assert sim.clock.now() - sim.bots_store.now() == pytest.approx(DAY, abs=1)
    await reply_to(sim, ann, group, "/help")
    await asyncio.sleep(1)
    assert abs(sim.bots_store.now() - sim.clock.now()) < 1


async def test_a_wrong_date_from_the_server_alone_moves_nothing(sim):
    group, ann = sim.party("Ann")
    sim.clock.error += 40 * DAY
    sim.step_clock(-40 * DAY)
    await sim.outage(20)
    await reply_to(sim, ann, group, "/help")
    assert abs(sim.bots_store.now() - sim.machine.now()) < 1


async def test_the_owners_hear_of_a_wrong_clock_which_is_no_emergency(sim):
    owners = Owners(sim)
    sim.step_clock(2 * HOUR)
    await asyncio.sleep(40)
    assert owners.read() == ["⚠️ The server’s clock is wrong"]
    assert [(each.cause, each.is_serious) for each in owners.watch.problems] == [("it is 2:00:00 ahead", False)]
