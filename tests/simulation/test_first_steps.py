"""What a newcomer meets in the private chat."""

import asyncio

import pytest

from engine.ratings.model import Record, Stats
from tests.support.playing import open_lobby, table_id_of
from tests.support.tournaments import reply_to


async def levels(sim, person, game):
    lobby = await open_lobby(sim, sim.tg.dm(person), person, game)
    found = {seat.level for seat in sim.table(table_id_of(lobby)).seats if seat.level}
    await sim.tg.tap(person, lobby, "Leave")
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_welcome_is_short_and_help_names_find_a_game(sim, language):
    dm = sim.tg.dm(ann := sim.tg.user("Ann", language))
    welcome, listed = await reply_to(sim, ann, dm, "/start"), await reply_to(sim, ann, dm, "/help")
    assert len(welcome.buttons) == 6 and len(welcome.text) < 200 and welcome.button("🌐")
    find = welcome.button("🔎").text
    assert find.removeprefix("🔎 ") in listed.text and listed.button(find)


async def test_computers_are_easy_until_a_game_has_been_played_three_times_or_a_level_is_chosen(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    records = {"geier": Record(played=3), "jungo": Record(played=2)}
    sim.store.transact(lambda tx: tx.put(Stats(id=ann.id, records=records)))
    assert [await levels(sim, ann, game) for game in records] == [{"medium"}, {"easy"}]
    settings = await reply_to(sim, ann, dm, "/settings")
    assert "easy until you have played a game 3 times" in settings.text and not settings.button("✓ medium")
    await sim.tg.tap(ann, settings, "medium")
    assert await levels(sim, ann, "jungo") == {"medium"} and "Computers: medium" in settings.text


async def test_a_lobby_that_has_lain_for_a_day_takes_the_new_settings(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    await open_lobby(sim, dm, ann, "geier")
    await asyncio.sleep(24 * 3600)
    await sim.tg.tap(ann, await reply_to(sim, ann, dm, "/settings"), "hard")
    assert await levels(sim, ann, "geier") == {"hard"}
