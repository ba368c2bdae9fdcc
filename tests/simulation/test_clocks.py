"""Players who are late, at the default clocks."""

import asyncio

import pytest

from bot.sandbox import wire
from engine.people.model import User
from engine.uptime import POLL_SECONDS
from tests.support.playing import current, open_lobby, open_menu, play_to_end, refusal, screen_of, start_game

HOUR, DAY = 3600, 24 * 3600


def seat_of(sim, table_id, person):
    table = sim.table(table_id)
    return table.seats[table.seat_number(person.id)]


async def test_a_late_player_is_mentioned_at_half_time_and_loses_the_turn_at_full_time(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    board = screen_of(group, table_id)
    await sim.tg.tap(ann, board, "5")
    await asyncio.sleep(29)
    assert screen_of(group, table_id) is board
    await asyncio.sleep(3)
    reposted = screen_of(group, table_id)
    assert (board.deleted, reposted.mentions, "Waiting for Bob" in reposted.text) == (True, [bob.id], True)
    await asyncio.sleep(27)
    assert sim.table(table_id).moves == []
    await asyncio.sleep(3)
    assert "round 2 of 15" in reposted.text and "Bob ⌛ timed out" in reposted.text


async def test_a_computer_takes_over_after_two_timeouts_until_the_player_taps(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "jungo")
    await sim.eventually(lambda: all(seat.presence == "away" for seat in sim.table(table_id).seats), 300)
    assert sim.table(table_id).position.turn == 4
    board = await current(sim, group, table_id)
    assert board.text.count("💤 away") == 2 and "to come back" in board.text

    assert "Welcome back" in (await sim.tg.tap(ann, board, "Peek")).text
    assert (seat_of(sim, table_id, ann).presence, seat_of(sim, table_id, bob).presence) == ("here", "away")
    assert (await play_to_end(sim, group, [ann], table_id)).ending == "played"


async def test_an_idle_lobby_expires_after_ten_minutes(sim):
    group, ann = sim.party("Ann")
    lobby = await open_lobby(sim, group, ann, "geier")
    join = lobby.button("Join").data
    await asyncio.sleep(598)
    assert lobby.button("Join")
    await sim.tg.sees(group, "Nobody started this game", timeout=5)
    assert (await sim.tg.tap(ann, lobby, data=join)).text == refusal("game-over")
    assert sim.get(User, ann.id).tables == []


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_game_of_day_long_turns_is_played_by_people_who_take_most_of_each_day(sim, game):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, turn_seconds=DAY)
    table_id = await start_game(sim, group, [ann, bob], game)
    while (table := sim.table(table_id)).ending is None:
        await asyncio.sleep(23 * HOUR)
        turn = table.position.turn
        await play_to_end(sim, group, [ann, bob], table_id, until=lambda now, turn=turn: now.position.turn > turn)
    assert (table.ending, table.stand_in_moves) == ("played", [])
    assert "wins!" in screen_of(group, table_id).text


async def test_after_a_long_outage_a_slow_game_shows_the_deadline_that_holds(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, turn_seconds=DAY)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await asyncio.sleep(HOUR)
    await sim.outage(3 * DAY)
    back = sim.clock.now()
    await asyncio.sleep(600)
    for chat in (group, sim.tg.dm(ann)):
        (shown,) = (each["unix_time"] for each in screen_of(chat, table_id).entities if each["type"] == "date_time")
        assert abs(shown - back - DAY) < 60
    await asyncio.sleep(shown - sim.clock.now() - 5)
    assert sim.table(table_id).moves == []
    await asyncio.sleep(30)
    assert len(sim.table(table_id).moves) == 2


async def test_a_finished_game_is_kept_for_thirty_days(sim):
    group, ann = sim.party("Ann", dm=True)
    table_id = await start_game(sim, group, [ann], "geier", computers=1)
    await play_to_end(sim, group, [ann], table_id)
    await asyncio.sleep(30 * DAY - HOUR)
    await sim.tg.tap(ann, screen_of(group, table_id), "Export")
    assert (await sim.tg.sees(sim.tg.dm(ann), "igroteka replay")).document
    await asyncio.sleep(HOUR)
    assert (await sim.tg.tap(ann, screen_of(group, table_id), "Export")).text == refusal("table-gone")


async def test_an_absent_player_can_be_replaced_after_half_the_turn_and_an_outage_takes_that_back(sim):
    tg = sim.tg
    group, admin, ann, bob, cat = sim.party("Admin", "Ann", "Bob", "Cat")
    table_id = await start_game(sim, group, [ann, bob, cat], "geier")
    for person in (ann, bob):
        await tg.tap(person, screen_of(group, table_id), "5")
    await asyncio.sleep(20)
    assert not (await open_menu(sim, ann, group, table_id)).button("Replace Cat")
    await asyncio.sleep(12)
    anns, bobs, admins = [await open_menu(sim, person, group, table_id) for person in (ann, bob, admin)]
    assert not bobs.button("Replace Cat")
    for borrowed in (anns, admins):
        assert (await tg.tap(bob, bobs, data=borrowed.button("Replace Cat").data)).text == refusal("opener-or-admin")
    await sim.outage(20)
    assert (await tg.tap(ann, anns, "Replace Cat")).text == refusal("replace-too-early")
    await asyncio.sleep(30 + POLL_SECONDS)
    await tg.tap(admin, admins, "Replace Cat")
    await tg.sees(group, "round 2 of 15")
    assert seat_of(sim, table_id, cat).presence == "away"


@pytest.mark.parametrize(("word_comes", "hellos"), [(True, 0), (False, 1)])
async def test_no_hello_when_word_of_the_migration_comes_late(sim, word_comes, hellos):
    tg = sim.tg
    old, ann = sim.party("Ann", kind="group")
    new = tg.group("Family", [ann], admins=[ann])
    tg.tell_membership(new, tg.bot, ann, {"status": "left", "user": wire.user(tg.bot)})
    await asyncio.sleep(1.5)
    if word_comes:
        tg.tell_bot(new, tg.post(new, ann, service={"migrate_from_chat_id": old.id}))
    await asyncio.sleep(10)
    assert sum(message.sender == tg.bot for message in new.messages) == hellos
