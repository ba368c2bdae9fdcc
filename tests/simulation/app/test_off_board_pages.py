"""A table off the board, in the app."""

import asyncio

from tests.simulation.app.playing import buttons_of, open_page, play, words_of
from tests.simulation.app.reading import calls_to
from tests.simulation.club_night import crowded
from tests.support.playing import current, open_lobby, press, table_id_of


async def test_it_is_played_in_the_page_while_a_member_watches(sim):
    group, ann, bob, cat = await crowded(sim, "Ann", "Bob", "Cat", closed=["Bob"])
    table_id = table_id_of(lobby := await open_lobby(sim, group, ann, "geier"))
    await press(sim, bob, lobby, "join")
    pages = [await open_page(sim, each, table_id) for each in (ann, bob)]
    notes = pages[1].frame["notes"]
    assert "Bob, I can't send you cards" in words_of(notes)
    sim.tg.follow(bob, buttons_of(notes)[0]["url"])
    await asyncio.sleep(1)
    await press(sim, ann, lobby, "start")
    await sim.settled(group)
    assert lobby.button("Open table")
    onlooker, since = await open_page(sim, cat, table_id), sim.loop.time()
    await asyncio.gather(*map(play, pages))
    assert "game over" in (await current(sim, group, table_id)).text
    assert onlooker.phase == "ended" and onlooker.frame["own"] is None
    assert sum(call.method in ("sendMessage", "editMessageText") for call in calls_to(sim, group, since)) == 1
