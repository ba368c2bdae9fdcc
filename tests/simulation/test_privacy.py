"""/forgetme reaches the places where a person is named without having played."""

import asyncio

from tests.simulation.owners import forget
from tests.support.finished import traces
from tests.support.leagues import start_league
from tests.support.organising import decide, remove
from tests.support.playing import invitation, leave_game, press, start_game
from tests.support.results import beat, until_hour
from tests.support.tournaments import reply_to


async def traces_after_forgetting(sim, person):
    assert traces(sim.store, person.name)
    await forget(sim, person)
    await asyncio.sleep(660)  # until the receipts of taps have lapsed
    return traces(sim.store, person.id, person.name)


async def test_an_admin_who_stopped_a_game_of_others(sim):
    group, admin, *players = sim.party("Zelda", "Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, players, "geier")
    await press(sim, admin, await reply_to(sim, admin, group, "/stop"), "stop-now")
    assert sim.table(table_id).stopped_by.name == admin.name
    assert await traces_after_forgetting(sim, admin) == []


async def test_an_organiser_whose_doings_wait_for_the_morning(sim):
    group, organiser, ann, bob, cat = sim.party("Zelda", "Ann", "Bob", "Cat", dm=True, time_zone="UTC")
    league_id = await start_league(sim, group, [organiser, ann, bob, cat])
    await beat(sim, league_id, (ann, bob))
    await until_hour(sim, 1)
    await remove(sim, organiser, group, league_id, cat)
    await decide(sim, organiser, group, league_id, "end")
    await asyncio.sleep(60)
    assert any(key.startswith("ig:notice:") for key in traces(sim.store, organiser.id))
    assert await traces_after_forgetting(sim, organiser) == []


async def test_the_only_rival_of_someone_in_a_groups_ranking(sim):
    group, ann, zelda = sim.party("Ann", "Zelda", dm=True)
    table_id = await start_game(sim, group, [ann, zelda], "geier")
    await leave_game(sim, zelda, group, table_id)
    await leave_game(sim, ann, group, table_id)
    assert traces(sim.store, f'"only_rival":{zelda.id}')
    assert await traces_after_forgetting(sim, zelda) == []


async def test_a_host_who_is_forgotten_while_a_guest_waits(sim):
    _, zelda, bob = sim.party("Zelda", "Bob", dm=True)
    lobby, link = await invitation(sim, zelda, "geier")
    sim.tg.follow(bob, link)
    await sim.tg.sees(sim.tg.dm(zelda), "At your table", after=lobby)
    assert await traces_after_forgetting(sim, zelda) == []
