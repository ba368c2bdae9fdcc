"""These run only in the copy of the product to which test_plug_in.py has added a game, a language and a feature."""

import asyncio
import json
import subprocess
import sys

import pytest

from bot.config import Tuning
from engine.owners.bans import ban
from engine.tables.record import GameRecord
from tests.support.playing import current, open_lobby, press, refusal, screen_of, start_game
from tests.support.tournaments import enter, event_id_of, message_with, reply_to, stored_event, table_of


async def play(sim, table_id, seats):
    """Each person taps their first button in the chat that is given."""
    while (table := sim.table(table_id)).ending is None:
        for person, chat in seats:
            if any(seat.user_id == person.id for seat in table.awaited_people):
                await press(sim, person, await current(sim, chat, table_id), "move")
        await asyncio.sleep(1)
    await asyncio.sleep(10)
    return table


async def test_a_game_goes_through_lobby_board_panel_rating_export_and_review(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    sim.tg.command(bob, dm := sim.tg.dm(bob), "/start")
    assert "Several quick card games" in (await sim.tg.sees(dm, button="Rows")).text
    table_id = await start_game(sim, group, [ann, bob], "rows", computers=1)
    table = await play(sim, table_id, [(ann, group), (bob, dm)])
    assert (table.ending, table.stand_in_moves) == ("played", [])
    assert "🎲 Rows" in (await reply_to(sim, ann, group, "/top lowball")).text

    await sim.tg.tap(bob, screen_of(dm, table_id), "Export")
    record = GameRecord.read((await sim.tg.sees(dm, "igroteka replay")).document.content)
    assert list(record.verified_positions()[-1].places) == table.places
    await sim.tg.tap(bob, screen_of(dm, table_id), "Review")
    await sim.tg.sees(dm, "Your review", timeout=30)


async def test_the_follow_up_has_a_clock_of_its_own_and_a_stand_in_keeps_to_it(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "rows")
    await asyncio.sleep(55)
    board = screen_of(group, table_id)
    late_bid = board.button("bid-3").data
    await sim.tg.tap(ann, board, "bid-1")
    earlier_panel = await current(sim, sim.tg.dm(ann), table_id)
    await sim.tg.tap(bob, board, "bid-2")
    await sim.tg.sees(sim.tg.dm(ann), "Ann picks a row", after=earlier_panel)
    assert (await sim.tg.tap(bob, board, data=late_bid)).text == refusal("not-your-turn")
    assert (await sim.tg.tap(bob, await current(sim, group, table_id), "row-0")).text == refusal("not-your-turn")
    await asyncio.sleep(57)
    assert sim.table(table_id).stand_in_moves == []
    await asyncio.sleep(6)
    assert sim.table(table_id).stand_in_moves == [2]
    table = await play(sim, table_id, [(bob, group)])
    assert "Placed last" in screen_of(group, table_id).text and table.ending == "played"


async def test_a_tournament_of_it_is_played_at_its_own_clocks(sim):
    group, *people = sim.party("Ann", "Bob", dm=True)
    announcement = await reply_to(sim, people[0], group, "/tournament lowball in 3m")
    assert "15 s a turn" in announcement.text and Tuning(rows_turn_seconds=9).tournament_clocks("rows") == (9, 300)
    for person in people:
        await enter(sim, person, announcement)
    event_id = event_id_of(announcement)
    table = await sim.eventually(lambda: table_of(sim, people[0], event_id), 200)
    await play(sim, table.id, [(person, sim.tg.dm(person)) for person in people])
    assert (await message_with(sim, group, "tfile")).photo and stored_event(sim, event_id).ending == "played"


async def test_it_has_rules_a_lesson_and_a_place_in_the_menu(sim):
    ann = sim.tg.user("Ann")
    rules = await reply_to(sim, ann, dm := sim.tg.dm(ann), "/rules lowball")
    await sim.tg.tap(ann, rules, "Guided deal")
    await sim.tg.tap(ann, await sim.tg.sees(dm, "Bid 1."), "bid-1")
    await sim.tg.sees(dm, "Well done.")
    assert {"command": "rows", "description": "Play Rows"} in sim.tg.menus["all_private_chats|"]


def test_it_plays_in_a_match():
    command = [
        sys.executable,
        "-m",
        "bot",
        "match",
        "rows",
        "hard",
        "random",
        "--games",
        "200",
        "--seed",
        "1",
        "--json",
    ]
    hard, random = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["players"]
    assert hard["win_rate"] > random["win_rate"]


async def test_a_language_of_five_texts_is_found_and_english_fills_its_gaps(sim):
    group, ann = sim.party("Ann", language="eo")
    lobby = await open_lobby(sim, group, ann, "geier")
    assert lobby.button("Aliĝi") and lobby.button("Start") and "Vulturo" in lobby.text and "Players (1" in lobby.text
    assert "Vulturo" in (await reply_to(sim, ann, group, "/rules vulturo")).text
    zones = await reply_to(sim, ann, group, "/tournament vulturo tomorrow 20:00")
    await press(sim, ann, zones, "z")
    assert "20:00" in (await sim.tg.sees(group, "Scheduled")).text
    await sim.tg.tap(ann, await reply_to(sim, ann, group, "/settings"), "🌐")
    await sim.tg.sees(group, button="✓ Esperanto")


async def test_a_memo_is_offered_stored_and_sent_by_its_job(sim):
    group, ann = sim.party("Ann")
    assert "Hear it again in a minute" in (await reply_to(sim, ann, group, "/help")).text
    assert (await reply_to(sim, ann, group, "/memo")).text == refusal("memo-empty")
    assert (await reply_to(sim, ann, group, "/memo <deal> at eight")).text == "Noted."
    await sim.tg.sees(group, "📝 <deal> at eight", timeout=70)


@pytest.mark.parametrize("how", ["forgotten", "banned", "left"])
async def test_a_memo_goes_with_its_author(sim, how):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    for person in (ann, bob):
        await reply_to(sim, person, group, f"/memo from {person.name}")
    if how == "forgotten":
        await press(sim, bob, await reply_to(sim, bob, sim.tg.dm(bob), "/forgetme"), "forget")
    elif how == "banned":
        sim.store.transact(lambda tx: ban(tx, bob.id))
    else:
        sim.tg.leave(bob, group)
    await asyncio.sleep(90)
    assert [each.text for each in group.messages if each.text.startswith("📝")] == ["📝 from Ann"]
    assert len(sim.store.redis.keys("ig:memo:*")) == 1
