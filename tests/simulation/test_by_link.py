"""Friends who share no group play in their own private chats."""

import asyncio

from engine.people.model import User
from tests.support.double_taps import double_tap
from tests.support.finished import traces
from tests.support.playing import (
    current,
    invitation,
    play_to_end,
    press,
    refusal,
    screen_of,
    start_by_link,
    table_id_of,
)


def people(sim, *names):
    return [sim.tg.user(name) for name in names]


async def reply_to_link(sim, person, link):
    return await sim.tg.sees(sim.tg.dm(person), after=sim.tg.follow(person, link))


def names(table):
    return sorted(seat.name for seat in table.seats if seat.user_id)


async def test_a_link_seats_a_newcomer_and_a_rematch_asks_the_same_people(sim):
    ann, bob, cat = friends = people(sim, "Ann", "Bob", "Cat")
    table_id = await start_by_link(sim, friends, "geier")
    table = await play_to_end(sim, sim.tg.dm(ann), friends, table_id, in_dm=friends)
    assert (names(table), len(table.seats), table.stand_in_moves) == (["Ann", "Bob", "Cat"], 3, [])
    assert all("rating" in screen_of(sim.tg.dm(each), table_id).text for each in friends)

    await sim.tg.tap(bob, screen_of(sim.tg.dm(bob), table_id), "Rematch")
    await double_tap(sim, ann, await sim.tg.sees(sim.tg.dm(ann), "Bob has asked for a rematch"), "Join")
    await sim.tg.tap(cat, await sim.tg.sees(sim.tg.dm(cat), "Bob has asked for a rematch"), "Not now")
    await sim.settled(sim.tg.dm(cat))
    lobby = await current(sim, sim.tg.dm(bob), rematch_id := sim.table(table_id).rematch_id)
    assert "Cat" not in lobby.text and not sim.tg.dm(cat).find("asked for a rematch")
    await sim.tg.sees(sim.tg.dm(bob), "Cat does not want a rematch")
    await sim.tg.tap(bob, lobby, "Start")
    assert (names(sim.table(rematch_id)), sim.table(rematch_id).series_game) == (["Ann", "Bob"], 2)


async def test_a_link_that_seats_nobody_says_why_and_offers_a_new_table(sim):
    ann, eve, *guests = people(sim, "Ann", "Eve", "G1", "G2", "G3", "G4")
    lobby, link = await invitation(sim, ann, "jungo")
    table_id = table_id_of(lobby)

    async def refused(link, words):
        reply = await reply_to_link(sim, eve, link)
        assert words in reply.text and reply.buttons[0].data.startswith("open:")
        assert sim.get(User, eve.id).tables == []

    await refused(link[:-1] + "01"[link.endswith("0")], "leads nowhere")
    for guest in guests:
        await reply_to_link(sim, guest, link)
    await refused(link, "is full")
    assert (await reply_to_link(sim, guests[0], link)).button("Leave") and len(sim.table(table_id).seats) == 5
    assert (await sim.tg.tap(eve, sim.tg.dm(eve).messages[-1], data=f"join:{table_id}")).text == refusal("not-seated")


async def test_the_opener_alone_removes_a_guest_who_cannot_come_back(sim):
    ann, bob, eve = people(sim, "Ann", "Bob", "Eve")
    lobby, link = await invitation(sim, ann, "geier")
    table_id = table_id_of(lobby)
    bobs, eves = await reply_to_link(sim, bob, link), await reply_to_link(sim, eve, link)
    assert not bobs.button("Remove a player…")
    assert (await sim.tg.tap(eve, eves, data=f"bar:{table_id}:{bob.id}")).text == refusal("opener-only")
    await double_tap(sim, ann, await current(sim, sim.tg.dm(ann), table_id), "Remove a player…")
    assert names(sim.table(table_id)) == ["Ann", "Bob", "Eve"]
    await sim.tg.tap(ann, await sim.tg.sees(sim.tg.dm(ann), "Who should leave"), "Eve")
    await sim.tg.sees(sim.tg.dm(eve), "has removed you")
    assert "has removed you" in (await reply_to_link(sim, eve, link)).text and eves.deleted
    assert names(sim.table(table_id)) == ["Ann", "Bob"]


async def test_a_stop_is_asked_in_private_and_a_forgotten_opener_leaves_the_game_to_the_other(sim):
    ann, bob = friends = people(sim, "Annabel", "Bob")
    table_id = await start_by_link(sim, friends, "geier")
    await play_to_end(sim, sim.tg.dm(ann), friends, table_id, friends, until=lambda table: table.position.turn == 1)
    sim.tg.command(ann, sim.tg.dm(ann), "/stop")
    await sim.tg.tap(bob, await sim.tg.sees(sim.tg.dm(bob), button="Yes"), "Yes")
    await sim.settled(sim.tg.dm(ann), sim.tg.dm(bob))
    question = await sim.tg.sees(sim.tg.dm(ann), after=sim.tg.command(ann, sim.tg.dm(ann), "/forgetme"))
    await press(sim, ann, question, "forget")
    await asyncio.sleep(700)
    assert traces(sim.store, ann.id, "Annabel") == []
    assert (sim.table(table_id).ending, names(sim.table(table_id))) == ("stopped", ["Bob"])
