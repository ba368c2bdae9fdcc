"""/games, and being told of a group's next game."""

import asyncio

import pytest

from bot.screens.fitting import fits
from engine.people.model import Chat
from engine.tables import endings
from engine.tables import storing as tables
from engine.tables.model import Timing
from tests.simulation.released import restore
from tests.support.finished import ended, keep, seated
from tests.support.playing import open_lobby, press, refusal, start_game
from tests.support.tables import dealt
from tests.support.tournaments import reply_to

HOUR = 3600


def played(sim, people, number, places=(1, 2), **fields):
    """A game without a group, whose result has been shown."""
    table = seated(ended(list(places), len(people), id=f"past{number}", chat_id=0, **fields), people)
    table.ended_at, table.audience.surfaces = sim.clock.now() + number, []
    keep(sim.store, table)


async def games_of(sim, person):
    await asyncio.sleep(3)
    return await reply_to(sim, person, sim.tg.dm(person), "/games")


async def turn(sim, person, message, label=None, **data):
    await asyncio.sleep(2)
    await sim.tg.tap(person, message, label, **data)
    await sim.settled(sim.tg.dm(person))
    return message.text


async def test_games_that_wait_come_first_and_past_ones_follow_page_by_page(sim):
    group, ann, bob = sim.party("Ann", "<b>@Bob</b>", dm=True)
    await open_lobby(sim, group, ann, "jungo")
    await start_game(sim, sim.tg.dm(ann), [ann], "geier")
    for number in range(4):
        played(sim, [ann, bob], number, (1, 2) if number else (2, 1))
    listing = await games_of(sim, ann)
    text = listing.text.replace("\u2060", "")
    wanted = ("page 1 of 2", "1. 🦅 Hol's der Geier · computers", "Your move", "2. 🐒 Jungo · Family", "Finished")
    assert sorted(wanted, key=text.index) == list(wanted)
    assert "3. 🦅 Hol's der Geier · <b>@Bob</b>" in text and "<b>@Bob</b> · 3 – 1 – 0" in text
    assert {each["type"] for each in listing.entities} <= {"bold", "italic", "date_time"}

    assert "2nd of 2 · −53" in await turn(sim, ann, listing, "Next")
    assert [each.text for each in listing.buttons] == ["6. 🎓 Review", "6. 💾 Export", "‹ Previous"]
    await turn(sim, ann, listing, "Export")
    assert sim.tg.dm(ann).messages[-1].document.name.endswith("past.json")
    assert "page 2 of 2" in await turn(sim, ann, listing, data="games:99")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_many_rivals_get_pages_of_their_own_and_every_label_fits(sim, language):
    _, ann, *others = sim.party("Ann", *(f"Щ{number:Щ<19}" for number in range(24)), language=language)
    for number in range(6):
        played(sim, [ann, *others[4 * number : 4 * number + 4]], number, range(1, 6))
    await reply_to(sim, ann, sim.tg.dm(ann), "/start")
    keep(sim.store, seated(dealt("geier", 3, chat_id=0, id="open", timing=Timing(turn=HOUR)), [ann, *others]))
    listing = await games_of(sim, ann)
    assert all(fits(each.text, len(row)) for row in listing.keyboard for each in row)
    assert listing.text.count("1 – 0 – 0") == 5
    assert (await turn(sim, ann, listing, "👥")).count("1 – 0 – 0") == 20
    assert (await turn(sim, ann, listing, "›")).count("1 – 0 – 0") == 4


async def test_the_record_outlives_the_games(sim):
    _, ann, bob = sim.party("Ann", "Bob")
    for number in range(6):
        played(sim, [ann, bob], number)
    await sim.outage(31 * 24 * HOUR)
    listing = await games_of(sim, ann)
    assert "Bob · 6 – 0 – 0" in listing.text and "no game going" in listing.text and "page" not in listing.text


async def test_a_group_is_shown_only_the_way_to_the_private_chat(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    played(sim, [ann, bob], 0)
    reply = await reply_to(sim, ann, group, "/games")
    assert "Bob" not in reply.text and len(reply.buttons) == 1
    assert (await sim.tg.tap(ann, reply, data="games:0")).text == refusal("unknown-button")
    sim.tg.follow(ann, reply.buttons[0].url)
    await sim.tg.sees(sim.tg.dm(ann), "Bob · 1 – 0 – 0")


async def test_games_that_the_first_release_stored_are_listed(sim):
    evening = await restore(sim, with_workers=False)  # they would begin with a review that was left due
    listing = await games_of(sim, *evening.people("Ann"))
    assert "Cat · 1 – 0 – 0" in listing.text and listing.button("Review")


async def open_and_close(sim, group, opener):
    await open_lobby(sim, group, opener, "geier")

    def close(tx):
        for table_id in tx.get(Chat, group.id).tables:
            endings.finish(table := tables.find_table(tx, table_id), "stopped", tx.now)
            tables.save_table(tx, table)

    sim.store.transact(close)
    await asyncio.sleep(10)


def calls_to(sim, person):
    return [message for message in sim.tg.dm(person).messages if "has just opened" in message.text]


async def test_a_follower_hears_at_most_once_in_six_hours_until_they_say_stop(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    message = await reply_to(sim, ann, group, "/help")
    assert "6 hours" in (await sim.tg.tap(bob, message, data="watch")).text
    await open_and_close(sim, group, bob)
    assert calls_to(sim, bob) == []
    for hours, count in ((0, 1), (5.9, 1), (0.1, 2)):
        await asyncio.sleep(hours * HOUR)
        await sim.tg.tap(bob, message, data="watch")
        await open_and_close(sim, group, ann)
        assert len(calls_to(sim, bob)) == count
    await asyncio.sleep(6 * HOUR)
    await open_and_close(sim, group, ann)
    for _ in range(2):
        assert "any more" in (await press(sim, bob, calls_to(sim, bob)[0], "unwatch")).text
    await asyncio.sleep(6 * HOUR)
    await open_and_close(sim, group, ann)
    assert len(calls_to(sim, bob)) == 3
