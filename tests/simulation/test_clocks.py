"""Players who are late, at the default clocks."""

import asyncio

import pytest

from bot.sandbox import wire
from engine.people.model import User
from engine.ratings.model import Stats
from engine.tables import conduct
from tests.support.playing import (
    current,
    open_lobby,
    open_menu,
    play_to_end,
    refusal,
    screen_of,
    seat_of,
    start_game,
    times_in,
)
from tests.support.tournaments import start_event, table_of

HOUR, DAY = 3600, 24 * 3600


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
    warning = screen_of(group, table_id)
    assert "round 2 of 15" in warning.text and "Miss 2 more turns in a row, and you forfeit" in warning.text
    assert reposted.deleted and bob.id in warning.mentions


async def hurry(sim, person, chat, table_id, seconds):
    """Bids every 1.5 s, as soon as a bid is wanted."""
    until = sim.loop.time() + seconds
    while sim.loop.time() < until and (table := sim.table(table_id)).ending is None:
        if table.seats[number := table.seat_number(person.id)] in table.awaited_people:
            bid = table.position.legal_moves(number)[0].replace(" ", "-")
            await sim.tg.tap(person, chat.messages[-1], data=f"move:{table_id}:{table.prompt.key}:{bid}")
        await asyncio.sleep(1.5)


async def test_in_a_tournament_duel_45_seconds_away_cost_two_bids_and_two_minutes_no_forfeit(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = table_of(sim, ann, await start_event(sim, group, [ann, bob])).id
    await hurry(sim, bob, sim.tg.dm(bob), table_id, 45)
    assert len(sim.table(table_id).stand_in_moves) == 2
    assert "Miss 5 more turns in a row" in screen_of(sim.tg.dm(ann), table_id).text
    await hurry(sim, bob, sim.tg.dm(bob), table_id, 90)
    assert sim.table(table_id).ending is None
    await hurry(sim, bob, sim.tg.dm(bob), table_id, 30)
    assert "Placed last, for running out of time: Ann" in screen_of(sim.tg.dm(ann), table_id).text


@pytest.mark.parametrize("dm", [True, False], ids=["on a panel", "on the board"])
async def test_a_forfeit_is_announced_told_and_marked_and_nothing_brings_it_on_early(sim, dm):
    group, bob, ann = sim.party("Bob", "Ann", dm=dm, turn_seconds=30)
    table_id, told_in = await start_game(sim, group, [bob, ann], "geier"), sim.tg.dm(ann) if dm else group
    await hurry(sim, bob, group, table_id, 20)
    assert not (await open_menu(sim, bob, group, table_id)).button("Replace")
    await hurry(sim, bob, group, table_id, 120)
    assert seat_of(sim, table_id, ann).presence == "here"
    warning = screen_of(told_in, table_id)
    assert "Miss the next turn too, and you forfeit" in warning.text
    await sim.eventually(lambda: seat_of(sim, table_id, ann).presence == "absent", 40)
    told = await sim.tg.sees(told_in, "have forfeited this game, as your time ran out 5 times in a row", after=warning)
    assert dm or told.mentions == [ann.id]
    board = await current(sim, group, table_id)
    assert "Ann 🏳 forfeited" in board.text
    assert (await sim.tg.tap(ann, board, "15")).text == refusal("you-forfeited")
    table = await play_to_end(sim, group, [bob], table_id)
    assert (conduct.winners(table), conduct.is_rated(table)) == ([table.seat_number(bob.id)], True)


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_private_game_waits_and_after_a_week_closes_with_no_result(sim, game):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    table_id = await start_game(sim, dm, [ann], game)
    await asyncio.sleep(10)
    panel, calls = screen_of(dm, table_id), len(sim.tg.calls)
    await asyncio.sleep(7 * DAY - 60)
    assert (sim.table(table_id).stand_in_moves, "⏱" in panel.text) == ([], False)
    assert not any(call.chat_id == ann.id for call in list(sim.tg.calls)[calls:])
    await sim.tg.sees(dm, "closed with no result", timeout=120)
    assert (sim.get(Stats, ann.id), sim.get(User, ann.id).tables) == (None, [])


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


@pytest.mark.parametrize("outage", [HOUR, 3 * DAY])
async def test_after_an_outage_a_slow_game_shows_the_deadline_that_holds(sim, outage):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, turn_seconds=DAY)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await asyncio.sleep(HOUR)
    await sim.outage(outage)
    back = sim.clock.now()
    await asyncio.sleep(30)
    for chat in (group, sim.tg.dm(ann)):
        (shown,) = times_in(screen_of(chat, table_id))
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
