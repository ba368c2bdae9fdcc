"""An arena in the page."""

import asyncio

from engine.people.model import User
from tests.simulation.app.playing import offered, open_page, press, words_of
from tests.support.arenas import start_arena
from tests.support.tournaments import finish_games, table_of


async def test_the_page_shows_the_standings_and_leads_to_a_break_and_back_to_the_next_game(sim):
    group, ann, *others = sim.party("Ann", "Bob", "Cat", dm=True)
    arena_id = await start_arena(sim, group, [ann, *others])
    page = await open_page(sim, ann, table_of(sim, ann, arena_id).id)
    finish_games(sim, arena_id)
    await page.until(lambda: "in line for your next game" in words_of(page.frame["notes"]))
    rows = [line for line in page.frame["notes"]["lines"] if line and line[0]["text"][0].isdigit()]
    assert [line[0]["text"].split()[1] for line in rows if line[0].get("bold")] == ["Ann"] and len(rows) == 3
    sent = len(sim.tg.dm(ann).messages)

    await press(page, "abreak")
    await asyncio.sleep(70)
    assert "You are on a break" in words_of(page.frame["notes"]) and "abreak" not in offered(page)
    assert sim.get(User, ann.id).tables == []
    await press(page, "aback")
    finish_games(sim, arena_id)
    [game] = await page.until(lambda: page.frame["games"])
    assert game["id"] == table_of(sim, others[0], arena_id).id
    assert not any("break" in each.text for each in sim.tg.dm(ann).messages[sent:])
