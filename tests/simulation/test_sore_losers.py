"""Longer ways round the rules of fair play: by picking a moment, or with a third person at the table."""

import asyncio

import pytest

from engine.tables import conduct
from tests.support.playing import (
    current,
    leave_game,
    open_lobby,
    play_to_end,
    refusal,
    screen_of,
    start_game,
    table_id_of,
    verbs,
)

pytestmark = pytest.mark.long

HOUR, DAY = 3600, 24 * 3600


def verdict(table):
    """The winners, those who are placed last, and whether the game is rated."""
    named = (sorted(table.seats[each].name for each in ask(table)) for ask in (conduct.winners, conduct.placed_last))
    return *named, conduct.is_rated(table)


async def muted_by_ann(sim, turn_seconds=60):
    """Ann is the admin and has a panel. Bob has only the board."""
    group, ann, bob = sim.party("Ann", "Bob", turn_seconds=turn_seconds)
    sim.tg.say(ann, sim.tg.dm(ann), "/start")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    sim.tg.mute_bot(group)
    await sim.tg.tap(ann, await current(sim, sim.tg.dm(ann), table_id), "5")
    return group, table_id, ann, bob


@pytest.mark.parametrize("later", [600, 8 * HOUR])
async def test_unmuting_the_bot_once_the_rival_has_gone_costs_them_nothing(sim, later):
    group, table_id, ann, bob = await muted_by_ann(sim)
    await asyncio.sleep(later)
    sim.tg.add_bot(group)
    await asyncio.sleep(10 * HOUR)
    board = screen_of(group, table_id)
    assert (sim.table(table_id).moves, bob.id in board.mentions) == ([], True)
    assert "so it goes on at a day a move" in board.text
    table = await play_to_end(sim, group, [ann, bob], table_id)
    assert (table.stand_in_moves, conduct.is_rated(table)) == ([], True)
    await sim.tg.tap(ann, screen_of(group, table_id), "Rematch")
    assert sim.table(sim.table(table_id).rematch_id).timing.turn == 60


async def test_a_short_muting_leaves_the_pace_as_it_was(sim):
    group, table_id, _, _ = await muted_by_ann(sim)
    await asyncio.sleep(90)
    sim.tg.add_bot(group)
    await asyncio.sleep(55)
    assert sim.table(table_id).moves == []
    await asyncio.sleep(15)
    assert len(sim.table(table_id).stand_in_moves) == 1


@pytest.mark.parametrize("turn_seconds", [60, HOUR])
async def test_fetching_ones_cards_after_a_long_wait_loses_no_turn_and_keeps_the_game_rated(sim, turn_seconds):
    _, table_id, ann, bob = await muted_by_ann(sim, turn_seconds)
    await asyncio.sleep(5 * HOUR)
    sim.tg.say(bob, sim.tg.dm(bob), "/hand")
    await asyncio.sleep(5)
    table = await play_to_end(sim, sim.tg.dm(ann), [ann, bob], table_id, in_dm=[bob])
    assert (table.stand_in_moves, conduct.is_rated(table)) == ([], True)


async def test_muting_the_bot_again_and_again_does_not_put_off_ones_own_turn(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await sim.tg.tap(bob, screen_of(group, table_id), "5")
    for _ in range(2):
        sim.tg.mute_bot(group)
        await asyncio.sleep(35)
        sim.tg.add_bot(group)
        await asyncio.sleep(1)
    assert len(sim.table(table_id).stand_in_moves) == 1


async def test_whoever_has_outlasted_the_rest_may_remove_the_bot(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await leave_game(sim, bob, group, table_id)
    sim.tg.kick_bot(group)
    await asyncio.sleep(2 * DAY)
    assert verdict(sim.table(table_id)) == (["Ann"], ["Bob"], True)


async def test_an_admin_who_has_forfeited_cannot_void_the_game_by_putting_a_player_out(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    table_id = await start_game(sim, group, [ann, bob, cat], "geier")
    await leave_game(sim, ann, group, table_id)
    sim.tg.set_status(group, bob, "kicked", by=ann)
    await asyncio.sleep(1)
    ratings = {seat.name: seat.rating for seat in (await play_to_end(sim, group, [cat], table_id)).seats}
    assert ratings == {"Ann": (947, -53), "Bob": None, "Cat": (1053, 53)}


async def test_being_put_out_by_an_anonymous_admin_is_not_leaving(sim):
    ann, bob = sim.tg.user("Ann"), sim.tg.user("Bob")
    group = sim.tg.group("Family", [ann, bob], admins=[ann])
    table_id = await start_game(sim, group, [ann, bob], "geier")
    group.anonymous.add(ann.id)
    sim.tg.set_status(group, bob, "kicked", by=ann)
    await asyncio.sleep(1)
    assert conduct.unrated_reason(await play_to_end(sim, group, [ann], table_id)) == "removed"


async def test_a_yes_to_a_stop_with_no_result_does_not_give_one_after_a_forfeit(sim):
    group, _, ann, bob, cat = sim.party("Admin", "Ann", "Bob", "Cat", dm=True)
    table_id = await start_game(sim, group, [ann, bob, cat], "geier")
    question = await sim.tg.sees(group, "It ends with no result", after=sim.tg.command(ann, group, "/stop"))
    yes = question.button("Yes").data
    await leave_game(sim, cat, group, table_id)
    assert (await sim.tg.tap(bob, question, data=yes)).text == refusal("stop-lapsed")
    await sim.tg.sees(group, "has lapsed")
    await sim.tg.sees(group, "The last place goes to Cat", after=sim.tg.command(ann, group, "/stop"))


@pytest.mark.parametrize("later", [120, 8 * HOUR])
async def test_a_groups_slow_lobby_is_not_turned_into_a_quick_game_behind_a_players_back(sim, later):
    group, ann, bob = sim.party("Ann", "Bob", turn_seconds=DAY)
    table_id = table_id_of(lobby := await open_lobby(sim, group, ann, "geier"))
    await sim.tg.tap(bob, lobby, "Join")
    await asyncio.sleep(later)
    await sim.tg.tap(ann, lobby, "30s")
    answer = await sim.tg.tap(ann, await current(sim, group, table_id), "Start")
    assert sim.table(table_id).in_lobby and "I have called Bob" in answer.text
    call = await current(sim, group, table_id)
    assert call is not lobby and call.mentions == [bob.id]
    await sim.tg.tap(bob, call, "Start")
    assert "start" not in verbs(await current(sim, group, table_id))


async def test_a_quick_lobby_that_is_kept_open_does_not_start_without_someone_who_has_long_gone(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = table_id_of(lobby := await open_lobby(sim, group, ann, "geier"))
    await sim.tg.tap(bob, lobby, "Join")
    for _ in range(3):
        await asyncio.sleep(500)
        await sim.tg.tap(ann, lobby, "1m")
    await sim.tg.tap(ann, lobby, "Start")
    assert sim.table(table_id).in_lobby
    call = await current(sim, group, table_id)
    assert (await sim.tg.tap(bob, call, "Join")).text == "You're in."
    await sim.tg.tap(ann, call, "Start")
    assert len(sim.table(table_id).awaited_people) == 2


@pytest.mark.parametrize(
    ("closed", "expected"), [("its", (["Bob"], ["Ann"], True)), ("another", ([], [], False))], ids=["its", "another"]
)
async def test_closing_a_games_topic_is_muting_the_bot(sim, closed, expected):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", kind="forum")
    topics = {name: sim.tg.open_topic(group, name) for name in ("its", "another")}
    table_id = await start_game(sim, group, [ann, bob], "geier", topic=topics["its"])
    if closed == "another":
        sim.tg.set_status(group, sim.tg.bot, "restricted", by=cat)
        await asyncio.sleep(1)
    sim.tg.close_topic(group, topics[closed])
    await asyncio.sleep(2 * DAY)
    assert verdict(sim.table(table_id)) == expected
