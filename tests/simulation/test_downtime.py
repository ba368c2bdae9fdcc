"""Outages and steps of the machine's clock, at the default clocks."""

import asyncio

import pytest

from bot.timekeeper import CHECK_SECONDS
from engine.store import keys
from engine.uptime import POLL_SECONDS
from tests.support.playing import awaited, current, open_lobby, play_to_end, press, screen_of, start_game, take_turn
from tests.support.tournaments import (
    announce,
    enter,
    event_id_of,
    message_with,
    play_event,
    reply_to,
    start_event,
    stored_event,
    table_of,
)

pytestmark = pytest.mark.long

HOUR, DAY = 3600, 24 * 3600


def count(chat, text):
    return sum(text in message.text for message in chat.messages)


def stand_in_moves(sim, event):
    tables = [sim.table(match.table_id) for match in event.matches if match.table_id]
    return sum(len(table.stand_in_moves) for table in tables)


async def in_mid_round(sim, *names):
    group, *people = sim.party(*names, dm=True)
    event_id = await start_event(sim, group, people)

    def under_way(_):
        tables = (table_of(sim, person, event_id) for person in people)
        return any(table and table.position.turn >= 10 for table in tables)

    await play_event(sim, people, event_id, until=under_way)
    return group, people, event_id


async def test_after_two_minutes_down_the_next_round_opens_on_time_and_people_are_called_once(sim):
    _, people, event_id = await in_mid_round(sim, "Ann", "Bob", "Cat")
    await sim.outage(130)
    await play_event(sim, people, event_id, until=lambda event: event.phase == "pause")
    await asyncio.sleep(32)
    assert len(stored_event(sim, event_id).rounds) == 2
    event = await asyncio.wait_for(play_event(sim, people, event_id), 600)
    assert (event.ending, stand_in_moves(sim, event)) == ("played", 0)
    assert [count(sim.tg.dm(person), "I was offline") for person in people] == [1, 1, 1]


async def test_after_a_recall_the_clock_waits_only_for_those_who_are_not_back(sim):
    _, (ann, bob), event_id = await in_mid_round(sim, "Ann", "Bob")
    table_id = table_of(sim, ann, event_id).id
    await sim.outage(600)
    await asyncio.sleep(170)
    assert sim.table(table_id).stand_in_moves == []
    await sim.outage(600)
    await asyncio.sleep(10)
    turn = sim.table(table_id).position.turn
    for _ in range(2):
        for person in (ann, bob):
            await take_turn(sim, person, sim.tg.dm(person), table_id, sim.rng("bids"))
    assert sim.table(table_id).position.turn == turn + 2
    await asyncio.sleep(25)
    assert len(sim.table(table_id).stand_in_moves) == 2


async def test_whoever_comes_back_late_has_a_whole_turn_for_its_steps(sim):
    group, *people = sim.party("Ann", "Bob", dm=True)
    event_id = await start_event(sim, group, people, "jungo duel in 10m")
    table_id = table_of(sim, people[0], event_id).id
    (mover,) = awaited(sim, table_id, people)
    panel = await current(sim, sim.tg.dm(mover), table_id)
    await sim.outage(600)
    await asyncio.sleep(100)
    await sim.tg.tap(mover, panel, "Draw")
    await asyncio.sleep(39)
    assert sim.table(table_id).stand_in_moves == []
    await asyncio.sleep(2 + POLL_SECONDS)
    assert sim.table(table_id).stand_in_moves == [1]


async def test_a_pause_that_the_operator_made_long_is_no_outage(sim):
    sim.tuning.round_pause_seconds = 600
    _, people, event_id = await in_mid_round(sim, "Ann", "Bob", "Cat")
    await play_event(sim, people, event_id, until=lambda event: event.phase == "pause")
    await asyncio.sleep(602)
    assert (len(stored_event(sim, event_id).rounds), count(sim.tg.dm(people[0]), "I was offline")) == (2, 0)


async def test_a_round_is_not_capped_for_the_time_that_the_workers_were_down(sim):
    group, ann = sim.party("Ann", dm=True)
    event_id = await start_event(sim, group, [ann])
    playing = asyncio.create_task(play_event(sim, [ann], event_id))
    for _ in range(5):
        sim.workers.kill()
        await asyncio.sleep(100)
        sim.workers.start()
        await asyncio.sleep(0.1)
    event = await playing
    assert (event.ending, stand_in_moves(sim, event)) == ("played", 0)


def step_clock(sim, step, confirmed):
    """Where Telegram confirms a step, the service's own time makes it too."""
    (sim.clock if confirmed else sim.machine).error += step


@pytest.mark.parametrize(
    ("step", "confirmed"), [(-DAY, True), (-3700, True), (-90, True), (90, True), (-DAY, False), (DAY, False)]
)
async def test_a_step_of_the_clock_costs_a_tournament_no_turn_and_no_time(sim, step, confirmed):
    _, people, event_id = await in_mid_round(sim, "Ann", "Bob", "Cat")
    step_clock(sim, step, confirmed)
    await asyncio.sleep(10)
    await play_event(sim, people, event_id, until=lambda event: event.phase == "pause")
    step_clock(sim, step, confirmed)
    event = await asyncio.wait_for(play_event(sim, people, event_id), 400)
    assert (event.ending, stand_in_moves(sim, event)) == ("played", 0)
    assert not count(sim.tg.dm(people[0]), "I was offline")


@pytest.mark.parametrize(("step", "confirmed"), [(-3700, True), (3700, True), (3700, False)])
@pytest.mark.parametrize("running", ["all", "bot", "workers", "nothing"])
async def test_after_a_step_of_the_clock_a_turn_lasts_its_full_time_and_no_longer(sim, step, confirmed, running):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    if running in ("bot", "nothing"):
        sim.workers.kill()
    if running in ("workers", "nothing"):
        await sim.kill_bot()
    step_clock(sim, step, confirmed)
    await asyncio.sleep(6)
    sim.workers.start()
    if sim.bot is None:
        await sim.start_bot()
    await play_to_end(sim, group, [ann, bob], table_id, until=lambda table: table.position.turn == 1)
    await asyncio.sleep(58)
    assert sim.table(table_id).stand_in_moves == []
    await asyncio.sleep(5)
    assert len(sim.table(table_id).stand_in_moves) == 2


async def test_a_turn_that_began_before_the_clock_went_back_still_runs_out(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    step_clock(sim, -DAY, confirmed=True)
    await asyncio.sleep(65 + CHECK_SECONDS)
    assert len(sim.table(table_id).stand_in_moves) == 2


async def test_no_clock_runs_when_time_catches_up_with_the_record_of_a_dead_bot(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await sim.kill_bot()
    step_clock(sim, -600, confirmed=True)
    await asyncio.sleep(900)
    assert sim.table(table_id).stand_in_moves == []


async def test_a_start_that_the_clock_jumps_over_gets_a_short_check_in(sim):
    group, ann = sim.party("Ann", dm=True)
    announcement = await announce(sim, group, ann, "geier in 3m")
    await enter(sim, ann, announcement)
    step_clock(sim, 600, confirmed=True)
    await asyncio.sleep(200)  # the step takes a few seconds to confirm
    assert table_of(sim, ann, event_id_of(announcement))


async def test_clocks_restart_after_a_gap_and_after_a_restore_but_not_otherwise(sim):
    first = sim.store.uptime()
    await asyncio.sleep(HOUR)
    assert sim.store.uptime().since == first.since
    sim.session.reachable = False
    await asyncio.sleep(10)
    sim.session.reachable = True
    await asyncio.sleep(10)
    second = sim.store.uptime()
    assert second.since > first.since + HOUR and second.outage_ended == first.outage_ended
    sim.store.redis.delete(keys.UPTIME)
    await asyncio.sleep(POLL_SECONDS + 1)
    assert second.since < sim.store.uptime().since == sim.store.uptime().outage_ended


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_tap_made_while_the_bot_was_down_counts_and_nobody_loses_a_turn(sim, game):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], game)
    await asyncio.sleep(50)
    board, mover = await current(sim, group, table_id), sim.table(table_id).awaited_people[0].user_id
    await sim.kill_bot()
    sim.tg.fire(sim.tg.users[mover], board, "Draw" if game == "jungo" else "14")
    await asyncio.sleep(120)
    await sim.start_bot()
    table = sim.table(table_id)
    assert table.seats[0].sealed_move == "bid 14" if game == "geier" else table.moves[0] == (0, "draw")
    await asyncio.sleep(55)
    assert (await play_to_end(sim, group, [ann, bob], table_id)).stand_in_moves == []


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_start_now_with_nobody_on_the_list_keeps_a_one_off_tournament(sim, language):
    group, ann = sim.party("Ann", language=language, time_zone="UTC")
    card = await reply_to(sim, ann, group, "/tournament geier friday 20:00")
    event_id, starts_at = event_id_of(card), stored_event(sim, event_id_of(card)).starts_at
    await press(sim, ann, card, "tconfirm")
    await press(sim, ann, await message_with(sim, group, "tgo"), "tgo")
    await message_with(sim, group, "tcheck")
    await asyncio.sleep(185)
    board = group.messages[-1]
    assert {"en": "keeps this time", "ru": "остаётся прежним"}[language] in board.text and "20:00" in board.text
    assert not board.buttons
    await asyncio.sleep(starts_at - sim.clock.now() - DAY + 5)
    assert group.messages[-1].buttons[0].data == f"tjoin:{event_id}"


async def test_a_lobby_outlasts_an_outage_longer_than_its_clock(sim):
    group, ann = sim.party("Ann")
    lobby = await open_lobby(sim, group, ann, "geier")
    await sim.settled(group)
    await sim.outage(2 * DAY)
    await asyncio.sleep(590)
    assert screen_of(group, lobby.button("Join").data.split(":")[1]) is lobby
