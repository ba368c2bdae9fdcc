"""People who hold tournaments without being admins."""

import asyncio

import pytest

from engine.competitions.model import Club
from engine.people.model import Chat
from tests.support.playing import press, refusal
from tests.support.tournaments import announce, reply_to, tap_newest


async def with_bob_named(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    await reply_to(sim, bob, group, "/tournaments")
    await tap_newest(sim, bob, group, "org-list")
    await tap_newest(sim, bob, group, "org-offer")
    assert (await tap_newest(sim, bob, group, "org-name")).text == refusal("admins-only")
    await tap_newest(sim, ann, group, "org-name")
    await sim.tg.sees(group, "and by:\n• Bob")
    return group, ann, bob, cat


async def test_a_named_organiser_schedules_and_manages_until_an_admin_takes_that_back(sim):
    group, ann, bob, cat = await with_bob_named(sim)
    announcement = await announce(sim, group, bob)
    assert "is on the list" in (await press(sim, bob, announcement, "tadd")).text
    assert (await press(sim, cat, announcement, "tadd")).text == refusal("organisers-only")
    assert (await tap_newest(sim, bob, group, "org-anyone")).text == refusal("admins-only")
    await tap_newest(sim, ann, group, "org-unname")
    assert (await tap_newest(sim, bob, group, "tadd")).text == refusal("admins-only")


async def test_an_admin_can_let_anyone_organise(sim):
    group, ann, _, cat = await with_bob_named(sim)
    await tap_newest(sim, ann, group, "org-anyone")
    await announce(sim, group, cat)
    await tap_newest(sim, ann, group, "org-named")
    assert (await tap_newest(sim, cat, group, "tadd")).text == refusal("organisers-only")


async def test_an_organiser_chooses_the_first_time_zone_but_cannot_change_it(sim):
    group, _, bob, _ = await with_bob_named(sim)
    picker = await reply_to(sim, bob, group, "/tournament geier friday 20:00")
    other = next(button.data for button in picker.buttons if "London" in button.text)
    await sim.tg.tap(bob, picker, "Berlin")
    await asyncio.sleep(4)
    assert (await sim.tg.tap(bob, picker, data=other)).text == refusal("admins-choose-zone")
    assert (sim.get(Chat, group.id).time_zone, len(sim.get(Club, group.id).competitions)) == ("Europe/Berlin", 1)


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
async def test_an_organiser_who_goes_is_one_no_more(sim, how):
    group, _, bob, _ = await with_bob_named(sim)
    if how == "leaves":
        sim.tg.leave(bob, group)
    else:
        await press(sim, bob, await reply_to(sim, bob, sim.tg.dm(bob), "/forgetme"), "forget")
    await asyncio.sleep(10)
    assert sim.get(Club, group.id).organisers == []
