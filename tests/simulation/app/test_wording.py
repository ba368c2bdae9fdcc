"""What the page says where the chat would name a command or a message."""

import asyncio
import re

from tests.simulation.app.playing import buttons_of, open_page, play, press, words_of
from tests.support.playing import start_by_link
from tests.support.tournaments import start_event, table_of


async def test_an_offer_to_stop_and_the_rules_speak_of_the_page(sim):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, people, "jungo")
    ann, bob = [await open_page(sim, each, table_id) for each in people]
    await press(ann, "stop")
    offer = words_of(await bob.until(lambda: bob.frame["question"]))
    assert "in the menu" in offer and not re.search(r"/\w", offer)
    more = next(each for each in buttons_of((await press(bob, "rules"))["sheet"]) if "Box rules" in each["label"])
    assert "drag it" in words_of((await bob.tap(more["data"]))["sheet"])


async def test_a_tournaments_result_says_what_comes_next_and_at_last_ones_place(sim):
    group, *people = sim.party("Ann", "Bob", "Cat", "Dan", dm=True)
    event_id = await start_event(sim, group, people)
    pages = [await open_page(sim, each, table_of(sim, each, event_id).id) for each in people]
    ann = pages[0]
    first = [each for each in pages if each.table_id == ann.table_id]
    playing = asyncio.gather(*(play(each, pause=1 if each in first else 3) for each in pages))
    await ann.until(lambda: ann.phase == "ended", timeout=60)
    assert "Round 2 of 3 starts once the other tables have finished" in words_of(ann.frame["notes"])
    await playing
    await ann.until(lambda: "Round 2 of 3 starts shortly" in words_of(ann.frame["notes"]))
    for _ in range(2):
        for page in pages:
            await page.until(lambda page=page: page.frame["games"], timeout=120)
            assert "starts" not in words_of(page.frame["notes"])
            await page.look(page.frame["games"][0]["id"])
        await asyncio.gather(*(play(each, pause=1) for each in pages))
    await ann.until(lambda: re.search(r"\d\w* of 4", words_of(ann.frame["notes"])))
