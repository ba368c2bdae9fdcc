"""Ways in which a player or an admin might try to gain by stopping a game."""

import asyncio

from engine.tables import conduct
from tests.support.playing import current, open_menu, play_to_end, press, screen_of, start_game
from tests.support.tournaments import message_with, play_event, reply_to, start_event, table_of


async def geier(sim, *names):
    group, _, *people = sim.party("Admin", *names, dm=True)
    return group, await start_game(sim, group, people, "geier"), *people


async def rounds(sim, group, people, table_id, up_to):
    await play_to_end(sim, group, people, table_id, until=lambda table: table.position.turn == up_to)


async def result(sim, table_id):
    """The winners, and whether it is rated."""
    table = await sim.eventually(lambda: (table := sim.table(table_id)).ending and table)
    return [table.seats[number].name for number in conduct.winners(table)], conduct.is_rated(table)


async def test_agreeing_to_stop_costs_nothing_even_for_someone_who_was_replaced(sim):
    group, table_id, ann, bob = await geier(sim, "Ann", "Bob")
    await rounds(sim, group, [ann, bob], table_id, 1)
    await press(sim, ann, await current(sim, sim.tg.dm(ann), table_id), "move")
    await asyncio.sleep(35)
    await sim.tg.tap(ann, await open_menu(sim, ann, group, table_id), "Replace Bob")
    await sim.eventually(lambda: sim.table(table_id).position.turn == 2)
    sim.tg.command(ann, group, "/stop")
    await press(sim, bob, await message_with(sim, group, "stop-agree"), "stop-agree")
    assert await result(sim, table_id) == ([], False)


async def test_a_rival_who_has_only_just_gone_away_must_still_agree_to_a_stop(sim):
    group, table_id, ann, bob = await geier(sim, "Ann", "Bob")
    await rounds(sim, group, [ann, bob], table_id, 12)
    await rounds(sim, group, [ann], table_id, 14)
    sim.tg.command(ann, group, "/stop")
    await press(sim, ann, await message_with(sim, group, "stop-anyway"), "stop-anyway")
    assert await result(sim, table_id) == (["Bob"], True)


async def test_a_stop_hands_no_win_to_someone_who_has_just_gone_away(sim):
    group, table_id, ann, bob, cat = await geier(sim, "Ann", "Bob", "Cat")
    await rounds(sim, group, [ann, bob, cat], table_id, 4)
    await rounds(sim, group, [ann, bob], table_id, 6)
    sim.tg.command(ann, group, "/stop")
    await press(sim, ann, await message_with(sim, group, "stop-anyway"), "stop-anyway")
    await play_to_end(sim, group, [bob], table_id)
    assert await result(sim, table_id) == (["Bob"], True)


async def admin_in_a_duel(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    event_id = await start_event(sim, group, [ann, bob])
    table_id = table_of(sim, ann, event_id).id
    await play_event(sim, [ann, bob], event_id, until=lambda _: sim.table(table_id).position.turn >= 12)
    await press(sim, ann, await reply_to(sim, ann, group, "/tournaments"), "tmenu")
    return group, ann, table_id, await message_with(sim, group, "tfield")


async def test_an_admin_who_aborts_their_own_duel_loses_it(sim):
    group, ann, table_id, card = await admin_in_a_duel(sim)
    await sim.tg.tap(ann, card, "Abort")
    await sim.tg.tap(ann, await sim.tg.sees(group, button="Yes"), "Yes")
    assert await result(sim, table_id) == (["Bob"], True)


async def test_an_admin_gains_no_rating_by_removing_their_rival_who_is_not_said_to_have_left(sim):
    group, ann, table_id, card = await admin_in_a_duel(sim)
    await press(sim, ann, card, "tfield")
    for verb, label in (("tdrop", "Bob"), ("tout", "Yes")):
        await asyncio.sleep(2)
        await sim.tg.tap(ann, await message_with(sim, group, verb), label)
    assert await result(sim, table_id) == (["Ann"], False)
    await asyncio.sleep(10)
    shown = screen_of(sim.tg.dm(ann), table_id).text
    assert "as an organiser removed them: Bob" in shown and "leaving" not in shown
