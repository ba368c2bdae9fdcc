"""Opening a table, choosing its options and starting it."""

import asyncio

import pytest

from engine.people.model import Chat
from tests.support.playing import current, open_lobby, play_to_end, refusal, screen_of, start_game, table_id_of


async def test_a_second_command_leads_to_the_open_lobby_and_another_is_opened_on_purpose(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    first = await open_lobby(sim, group, ann, "geier")
    assert not first.button("Open another table")
    again = await open_lobby(sim, group, bob, "geier")
    assert sim.get(Chat, group.id).tables == [table_id_of(first)] == [table_id_of(again)]
    another = again.button("Open another table").data
    await sim.tg.tap(bob, again, data=another)
    assert (await sim.tg.tap(bob, again, data=another)).text == refusal("another-opened")
    assert [sim.table(each).opener_id for each in sim.get(Chat, group.id).tables] == [ann.id, bob.id]


async def test_start_turns_blue_once_there_are_two_players(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    assert not lobby.button("Start").style
    await sim.tg.tap(bob, lobby, "Join")
    await sim.tg.until(lambda: lobby.button("Start").style == "primary")


async def test_any_pace_is_one_tap(sim):
    group, ann = sim.party("Ann")
    lobby = await open_lobby(sim, group, ann, "geier")
    for label, seconds in (("24h", 86400), ("30s", 30), ("5m", 300)):
        await sim.tg.tap(ann, lobby, label)
        assert sim.table(table_id_of(lobby)).timing.turn == seconds


async def test_a_player_starts_only_once_the_opener_has_been_silent_for_two_minutes(sim):
    group, _, ann, bob = sim.party("Admin", "Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    await sim.tg.tap(bob, lobby, "Join")
    await asyncio.sleep(100)
    await sim.tg.tap(ann, lobby, "Add computer")
    await asyncio.sleep(100)
    assert (await sim.tg.tap(bob, lobby, "Start")).text == refusal("opener-starts", time="20 s")
    await asyncio.sleep(21)
    await sim.tg.tap(bob, lobby, "Start")
    assert sim.table(table_id_of(lobby)).position


async def test_an_admin_and_an_opener_start_a_game_that_they_do_not_play(sim):
    group, admin, ann, bob = sim.party("Admin", "Ann", "Bob")
    for game, starter in (("geier", admin), ("jungo", ann)):
        lobby = await open_lobby(sim, group, ann, game)
        for person, label in ((bob, "Join"), (ann, "Add computer"), (ann, "Leave"), (starter, "Start")):
            await sim.tg.tap(person, lobby, label)
        table = sim.table(table_id_of(lobby))
        assert table.position and [seat.user_id for seat in table.seats if seat.user_id] == [bob.id]


async def test_the_result_is_a_new_message_everywhere_and_rematch_works_in_private(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await play_to_end(sim, group, [ann, bob], table_id, until=lambda table: table.position.turn == 14)
    chats = (group, sim.tg.dm(ann), sim.tg.dm(bob))
    earlier = [await current(sim, chat, table_id) for chat in chats]
    await play_to_end(sim, group, [ann, bob], table_id)
    for chat, before in zip(chats, earlier, strict=True):
        result = screen_of(chat, table_id)
        assert result.id > before.id and not result.silent and result.button("Rematch")
        assert all(shown in result.text for shown in ("wins!", "points", "rating 1053 (+53)", "rating 947 (−53)"))
    await sim.tg.tap(bob, screen_of(sim.tg.dm(bob), table_id), "Rematch")
    assert list((await sim.tg.sees(group, "game 2", button="Join")).mentions) == [ann.id]
    await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table_id), "Rematch")
    await sim.tg.tap(bob, await sim.tg.sees(sim.tg.dm(bob), "2 of 6", button="Start"), "Start")
    await sim.tg.sees(group, "round 1 of 15")


async def test_a_friendly_game_is_not_rated_and_its_rematch_is_friendly_too(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    switch, table_id = lobby.button("Friendly").data, table_id_of(lobby)
    for _ in range(2):  # the second tap is on a screen that lags
        await sim.tg.tap(ann, lobby, data=switch)
    await sim.tg.tap(bob, lobby, "Join")
    await sim.tg.tap(ann, await sim.tg.sees(group, "A friendly game"), "Start")
    table = await play_to_end(sim, group, [ann, bob], table_id)
    assert [seat.rating for seat in table.seats] == [None, None]
    await sim.tg.tap(bob, screen_of(group, table_id), "Rematch")
    await sim.tg.sees(group, "A friendly game", button="✓ Friendly", timeout=61)


@pytest.mark.parametrize("lag", [0, 20])
async def test_a_switch_at_the_last_moment_is_shown_before_the_deal(sim, lag):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    await sim.tg.tap(bob, lobby, "Join")
    await asyncio.sleep(5)
    if lag:
        sim.tg.faults.retry_after = lag
        sim.tg.faults.once("429", on="editMessageText")
    for label in ("Friendly", "Start"):
        await sim.tg.tap(ann, lobby, label)
    await sim.tg.sees(group, "A friendly game", timeout=30)
    await asyncio.sleep(3.5)
    assert sim.table(table_id_of(lobby)).in_lobby
    await sim.tg.sees(group, "round 1 of 15")


async def test_whoever_leaves_at_a_last_switch_is_not_dealt_in(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "geier")
    for person, label in ((bob, "Join"), (ann, "Friendly"), (ann, "Start"), (bob, "Leave")):
        await sim.tg.tap(person, lobby, label)
    await asyncio.sleep(30)
    assert sim.table(table_id_of(lobby)).in_lobby


@pytest.mark.parametrize("change", ["Friendly", "24h", "basic"])
async def test_a_start_from_before_somebody_elses_change_does_nothing(sim, change):
    group, ann, bob = sim.party("Ann", "Bob")
    lobby = await open_lobby(sim, group, ann, "jungo")
    await sim.tg.tap(bob, lobby, "Join")
    start = lobby.button("Start").data
    await sim.tg.tap(bob, lobby, change)
    assert (await sim.tg.tap(ann, lobby, data=start)).text == refusal("terms-changed")
    await asyncio.sleep(10)
    await sim.tg.tap(ann, lobby, "Start")
    assert sim.table(table_id_of(lobby)).position


async def test_a_lobby_that_expires_under_two_people_says_so_in_a_new_message(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    await sim.tg.tap(bob, lobby := await open_lobby(sim, group, ann, "geier"), "Join")
    await sim.tg.sees(group, "Nobody started", after=lobby, timeout=610)


async def test_the_others_hear_that_the_opener_has_left_and_may_start(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat")
    lobby = await open_lobby(sim, group, ann, "geier")
    for person, label in ((bob, "Join"), (cat, "Join"), (ann, "Leave")):
        await sim.tg.tap(person, lobby, label)
    await sim.tg.tap(cat, again := await sim.tg.sees(group, "Tap Start", after=lobby), "Start")
    assert sim.table(table_id_of(again)).position
