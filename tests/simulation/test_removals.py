"""Removing a player costs the remover, and neither that player's rating nor anyone else's game."""

import asyncio

import pytest

from engine.competitions.storing import find_open, open_tables
from engine.ratings.model import Stats
from engine.tables import conduct, endings
from engine.tables.storing import save_table
from tests.support.organising import agree, decide, remove
from tests.support.playing import play_to_end, screen_of, start_game
from tests.support.results import NAMES, NewMessages, points_of
from tests.support.tournaments import (
    announce,
    enter,
    event_id_of,
    finish_games,
    play_event,
    reply_to,
    start_event,
    stored_event,
    table_of,
)

pytestmark = pytest.mark.long


def places_of(table):
    return {seat.name: place for seat, place in zip(table.seats, conduct.final_places(table), strict=True)}


def rated_at(table):
    return {seat.name: seat.rating[1] for seat in table.seats if seat.rating}


@pytest.mark.parametrize("how", ["by the button", "out of the group"])
async def test_the_others_play_on_when_an_organiser_removes_their_own_rival(sim, how):
    group, ann, bob, cat, dan = sim.party(*NAMES[:4], dm=True)
    event_id = await start_event(sim, group, [ann, bob, cat, dan], "geier group in 10m")
    table_id, heard = table_of(sim, ann, event_id).id, NewMessages(sim)
    await asyncio.sleep(5)
    if how == "by the button":
        await remove(sim, ann, group, event_id, bob)
    else:
        sim.tg.set_status(group, bob, "kicked", by=ann)
    await asyncio.sleep(3)
    assert sim.table(table_id).ending is None
    assert points_of(stored_event(sim, event_id)) == {"Ann": 0, "Bob": 0, "Cat": 1, "Dan": 1}
    assert sim.tg.dm(ann).find("as you have removed a rival")
    event = await play_event(sim, [cat, dan], event_id)
    await asyncio.sleep(10)
    table, points = sim.table(table_id), points_of(event)
    assert (table.ending, places_of(table)["Ann"], places_of(table)["Bob"]) == ("played", 3, 3)
    assert (points["Ann"], points["Bob"], sorted([points["Cat"], points["Dan"]])) == (0, 0, [2, 3])
    assert rated_at(table).keys() == {"Ann", "Cat", "Dan"} and rated_at(table)["Ann"] < 0
    assert sim.get(Stats, bob.id).records["geier"].rated == 0
    assert "for removing a rival: Ann" in screen_of(sim.tg.dm(cat), table_id).text
    assert len(heard(cat, "Ann has removed Bob")) == 1


@pytest.mark.parametrize("others", [["Cat", "Dan"], ["Cat"], []])
async def test_an_admin_who_has_left_a_game_cannot_undo_the_loss_by_putting_a_player_out(sim, others):
    group, ann, bob, *rest = sim.party("Ann", "Bob", *others, dm=True)
    table_id = await start_game(sim, group, [ann, bob, *rest], "geier")
    await sim.tg.tap(ann, await reply_to(sim, ann, group, "/leave"), "Yes")
    sim.tg.set_status(group, bob, "kicked", by=ann)
    await asyncio.sleep(1)
    if rest:
        await play_to_end(sim, group, rest, table_id)
    changes = rated_at(sim.table(table_id))
    assert changes["Ann"] < 0 <= changes.get("Bob", 0)


async def test_an_organiser_keeps_a_win_against_a_rival_whom_they_later_remove(sim):
    group, *people = sim.party(*NAMES, dm=True)
    ann, event_id = people[0], await start_event(sim, group, people, "geier group in 10m")

    def ann_wins(tx):
        for table in open_tables(tx, find_open(tx, event_id)):
            endings.finish(table, "played", tx.now, [1 if seat.name == "Ann" else 2 for seat in table.seats])
            save_table(tx, table)

    beaten = {seat.user_id for seat in table_of(sim, ann, event_id).seats} - {ann.id}
    sim.store.transact(ann_wins)
    await asyncio.sleep(35)
    while not beaten & {seat.user_id for seat in table_of(sim, ann, event_id).seats}:
        finish_games(sim, event_id)
        await asyncio.sleep(35)
    [again, *_] = (
        each for each in people if each.id in beaten & {s.user_id for s in table_of(sim, ann, event_id).seats}
    )
    await remove(sim, ann, group, event_id, again)
    event = await play_event(sim, [each for each in people if each is not again], event_id)
    [row] = (row for row in event.standings() if row.player == event.number_of(ann.id))
    met = row.encounters[event.number_of(again.id)]
    assert met.meetings > 1 and met.score * met.meetings == 1


async def test_a_computer_that_is_removed_in_mid_game_has_lost_it(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    announcement = await announce(sim, group, ann)
    event_id = event_id_of(announcement)
    await enter(sim, bob, announcement)
    await decide(sim, ann, group, event_id, "start")
    await asyncio.sleep(5)
    table = table_of(sim, bob, event_id)
    [computer] = (seat.name for seat in table.seats if seat.level)
    await agree(sim, ann, group, f"tdrop:{event_id}:{computer}", f"tout:{event_id}")
    assert conduct.winners(sim.table(table.id)) == [table.seat_number(bob.id)]


async def test_an_outsiders_removal_leaves_the_game_rated_for_the_others(sim):
    group, admin, ann, bob, cat = sim.party("Admin", *NAMES[:3], dm=True)
    table_id = await start_game(sim, group, [ann, bob, cat], "geier")
    sim.tg.set_status(group, bob, "kicked", by=admin)
    await asyncio.sleep(1)
    await play_to_end(sim, group, [ann, cat], table_id)
    assert rated_at(sim.table(table_id)).keys() == {"Ann", "Cat"}


async def test_whoever_has_forfeited_at_a_table_that_plays_on_can_withdraw(sim):
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True)
    event_id = await start_event(sim, group, [ann, bob, cat], "geier group in 10m")
    table_id = table_of(sim, bob, event_id).id
    await play_event(sim, [ann, cat], event_id, lambda _: any(conduct.forfeits(sim.table(table_id))))
    assert "Withdraw for good?" in (await reply_to(sim, bob, sim.tg.dm(bob), "/leave")).text
