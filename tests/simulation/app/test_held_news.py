"""What the chat holds back for a page is either confirmed by that page, or sounds within seconds."""

import asyncio

import pytest

from tests.simulation.app.page import Page
from tests.simulation.app.playing import invitation_on, open_page, press, start, words_of
from tests.simulation.app.reading import calls_to, sounds
from tests.support.playing import screen_of, start_by_link, start_game, verbs

HOUR, SOON = 3600, 7


async def test_a_friends_arrival_sounds_soon_for_a_host_whose_page_has_frozen(sim):
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start(page := await open_page(sim, ann), "geier")
    await asyncio.sleep(1)
    page.freeze()
    joined = sim.loop.time()
    sim.tg.follow(bob, invitation_on(page))
    await asyncio.sleep(SOON)
    assert len(sounds(sim, ann, joined)) == 1


@pytest.mark.parametrize("death", [Page.freeze, None])
async def test_a_result_sounds_unless_the_page_has_shown_it(sim, death):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, people, "geier")
    ann, bob = [await open_page(sim, each, table_id) for each in people]
    await press(ann, "stop")
    await asyncio.sleep(10)
    death and death(ann)
    ended = sim.loop.time()
    await press(bob, "stop-yes")
    await asyncio.sleep(1)
    bob.close()
    await asyncio.sleep(SOON)
    assert [len(sounds(sim, each, ended)) for each in people] == [bool(death), 0]
    assert all("rematch" in verbs(screen_of(sim.tg.dm(each), table_id)) for each in people)
    assert sim.table(table_id).audience.in_app == {}


def told(sim, person, words):
    return sum(words in each.text for each in sim.tg.dm(person).messages)


async def two_pages(sim):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, people, "geier")
    return [await open_page(sim, each, table_id) for each in people]


@pytest.mark.parametrize("death", [Page.freeze, Page.hide, None])
async def test_an_offer_to_stop_and_a_no_come_in_the_chat_unless_the_page_has_shown_them(sim, death):
    ann, bob = await two_pages(sim)
    death and death(bob)
    await press(ann, "stop")
    await asyncio.sleep(SOON)
    assert [told(sim, each.person, "asks to stop") for each in (ann, bob)] == [0, bool(death)]
    bob.show()
    await asyncio.sleep(1)
    death and death(ann)
    await press(bob, "stop-no")
    await asyncio.sleep(SOON)
    for page in (ann, bob):
        page.close()
    await asyncio.sleep(SOON)
    assert [told(sim, each.person, "said no") for each in (ann, bob)] == [bool(death)] * 2


@pytest.mark.parametrize("death", [Page.freeze, Page.close, None])
async def test_a_rematch_is_asked_for_in_the_chat_unless_the_page_has_shown_that(sim, death):
    ann, bob = await two_pages(sim)
    await press(ann, "stop")
    await bob.until(lambda: bob.frame["question"])
    await press(bob, "stop-yes")
    await asyncio.sleep(20)
    death and death(bob)
    await press(ann, "rematch")
    await asyncio.sleep(SOON)
    assert told(sim, bob.person, "asked for a rematch") == bool(death)
    assert ("asked for a rematch" in words_of(bob.frame["notes"])) != bool(death)


async def test_a_slow_turn_calls_at_half_time_although_a_page_was_left_open(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, turn_seconds=HOUR)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    pages = [await open_page(sim, each, table_id) for each in (ann, bob)]
    await pages[1].move("bid 1")
    await asyncio.sleep(60)
    since = sim.loop.time()
    await asyncio.sleep(HOUR / 2)
    assert sounds(sim, group, since) and calls_to(sim, bob, since) == []
    assert (await pages[0].move("bid 1"))["ok"]


async def test_a_changed_bid_sends_the_others_nothing(sim):
    group, *people = sim.party("Ann", "Bob", "Cat", "Eve")
    table_id = await start_game(sim, group, people[:3], "geier")
    ann, bob, *_ = [await open_page(sim, each, table_id) for each in people]
    for page in (ann, bob):
        await page.move("bid 1")
    await asyncio.sleep(1)
    count = len(sim.app.sent)
    await ann.move("bid 2")
    await asyncio.sleep(2)
    assert {each.user_id for each in sim.app.sent[count:]} == {ann.person.id}


async def test_someone_who_has_left_no_longer_sees_the_hand_that_a_computer_plays(sim):
    group, *people = sim.party("Ann", "Bob", "Cat")
    page = await open_page(sim, people[0], await start_game(sim, group, people, "jungo"))
    await press(page, "quit", (await press(page, "leave"))["sheet"])
    assert page.phase == "playing" and "hand" not in page.frame["cards"] and page.frame["notes"]["lines"]
