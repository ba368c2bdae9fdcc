"""The audience of a live event: progress on the board, and Watch."""

import asyncio
import re

import pytest

from engine.competitions import spectators
from engine.store import keys
from engine.tables.model import Table
from tests.support.playing import press, refusal, verbs
from tests.support.tournaments import (
    finish_games,
    message_with,
    reply_to,
    start_event,
    table_of,
    tap_newest,
)


async def in_play(sim, phrase="geier in 10m", players=4):
    """Eve is in the group, and does not play."""
    group, *people, eve = sim.party(*["Ann", "Bob", "Cat", "Dan"][:players], "Eve")
    event_id = await start_event(sim, group, people, phrase)
    return group, people, eve, event_id


async def watch(sim, person, group):
    sim.tg.follow(person, (await tap_newest(sim, person, group, "twatch")).url)
    return await message_with(sim, sim.tg.dm(person), "twatch-stop")


async def test_the_board_follows_each_table_with_at_most_four_edits_a_minute(sim):
    group, _, _, _ = await in_play(sim, "jungo duel in 10m")
    await asyncio.sleep(10)
    board = await message_with(sim, group, "twatch")
    edits = board.edits
    await asyncio.sleep(90)
    turns = [int(turn) for turn in re.findall(r"⏳ \w+, \w+ · turn (\d+)", board.text)]
    assert len(turns) == 2 and min(turns) > 1
    assert board.edits - edits <= 6


async def test_a_spectator_follows_a_table_to_its_end_and_then_chooses_another(sim):
    group, _, eve, event_id = await in_play(sim)
    screen, dm = await watch(sim, eve, group), sim.tg.dm(eve)
    assert "round 1 of 15" in screen.text and "Tap a card" not in screen.text
    await asyncio.sleep(25)
    assert "round 2 of 15" in screen.text
    finish_games(sim, event_id)
    await sim.tg.sees(dm, "game over")
    await sim.settled(dm)
    assert screen.deleted
    assert (await tap_newest(sim, eve, dm, "twatch-list")).text == refusal("watch-no-games")
    await asyncio.sleep(30)
    await tap_newest(sim, eve, dm, "twatch-list")
    tables = await message_with(sim, dm, "twatch-table")
    for number in "12":
        await asyncio.sleep(2)
        await sim.tg.tap(eve, tables, number)
    await asyncio.sleep(2)
    assert sum("twatch-stop" in verbs(message) for message in dm.messages) == 1
    await tap_newest(sim, eve, dm, "twatch-stop")
    await asyncio.sleep(2)
    assert dm.messages[-1] is tables


async def test_a_spectators_screen_is_the_same_whatever_the_hands_are_and_starts_no_clock(sim):
    group, people, eve, event_id = await in_play(sim, "jungo duel in 10m", players=2)
    screen, table = await watch(sim, eve, group), table_of(sim, people[0], event_id)
    assert "is thinking" in screen.text and not screen.mentions
    assert verbs(screen) == {"twatch-list", "twatch-stop"}

    def deal_other_hands(tx):
        stored = tx.get(Table, table.id)
        stored.position = type(stored.position).deal(2, "another seed", stored.rules)
        for seat in stored.seats:
            seat.clock = None
        tx.put(stored)

    sim.store.transact(deal_other_hands)
    await tap_newest(sim, eve, group, "twatch")
    await asyncio.sleep(2)
    again = sim.tg.dm(eve).messages[-1]
    assert again is not screen and again.text == screen.text
    assert sim.table(table.id).position.view(0)["hand"] != table.position.view(0)["hand"]
    assert [seat.clock for seat in sim.table(table.id).seats] == [None, None]


async def test_watching_takes_a_tap_in_the_group_and_a_free_place(sim, monkeypatch):
    monkeypatch.setattr(spectators, "MOST_SPECTATORS", 1)
    group, (ann, *_), eve, event_id = await in_play(sim)
    outsider = sim.tg.user("Zed")
    await watch(sim, eve, group)
    sim.tg.follow(outsider, f"https://t.me/{sim.tg.bot.username}?start=spectate_{event_id}")
    await sim.tg.sees(sim.tg.dm(outsider), refusal("watch-in-group"))
    assert "which is the limit" in (await tap_newest(sim, ann, group, "twatch")).text


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
async def test_a_spectator_who_goes_sees_no_more_and_is_not_kept(sim, how):
    group, _, eve, _ = await in_play(sim)
    screen = await watch(sim, eve, group)
    if how == "leaves":
        sim.tg.leave(eve, group)
    else:
        await press(sim, eve, await reply_to(sim, eve, sim.tg.dm(eve), "/forgetme"), "forget")
    await asyncio.sleep(10)
    kept = [key for kind in ("table", "event") for key in sim.store.redis.keys(keys.document(kind, "*"))]
    assert not any(re.search(rb"\b%d\b" % eve.id, each) for each in sim.store.redis.mget(kept))
    assert screen.deleted or how == "is forgotten"
