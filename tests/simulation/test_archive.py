"""Browsing past events and seasons, and closing a season."""

import asyncio

from engine.competitions.archive import archive
from engine.competitions.live import rounds
from engine.store.effects import Notice
from tests.simulation.released import FOLDER, restore
from tests.support.events import DAY, START, started
from tests.support.playing import press, refusal
from tests.support.tournaments import message_with, reply_to, tap_newest


def hold_duel(sim, group, winner, loser, number):
    """One event of a repeating schedule, through the same door as a finished league."""
    event = started(chat_id=group.id, name=f"Cup <{number}>")
    event.id, event.starts_at = f"e{number}", START + number * DAY
    for entrant, person in zip(event.entrants, (winner, loser), strict=True):
        entrant.name, entrant.user_id = person.name, person.id
    rounds.open_round(event, START)
    event.rounds[0][0].places = [1, 2]
    rounds.close_round(event, START)
    sim.store.transact(lambda tx: archive(tx, event) or tx.delete(Notice, f"podium:{event.id}"))


async def opened(sim, person, group, *verbs):
    await reply_to(sim, person, group, "/tournaments")
    for verb in ("tarchive", *verbs):
        await tap_newest(sim, person, group, verb)
    await asyncio.sleep(2)
    return group.messages[-1]


async def test_past_events_are_listed_in_pages_with_their_tables_and_files(sim):
    group, ann, bob = sim.party("Ann", "Bob", time_zone="UTC")
    for number in range(7):
        hold_duel(sim, group, bob, ann, number)
    page = await opened(sim, bob, group)
    assert "1. Cup <6>" in page.text and "Cup <0>" not in page.text
    await tap_newest(sim, bob, group, "tpast")
    await tap_newest(sim, bob, group, "tview")
    table = await sim.tg.sees(group, "Results of 08.01.2027", button="CSV")
    assert "Cup <0>" in table.text and "🥇 Bob" in table.text and table.photo and not table.mentions

    other, eve = sim.party("Eve")
    assert "None has been played" in (await opened(sim, eve, other)).text
    assert (await sim.tg.tap(eve, other.messages[-1], data="tview:e0")).text == refusal("event-other-chat")


async def test_a_closed_season_keeps_its_champion_and_a_new_one_begins(sim):
    group, ann, bob = sim.party("Ann", "Bob", time_zone="UTC")
    hold_duel(sim, group, bob, ann, 0)
    await opened(sim, ann, group, "tseasons", "tseason")
    assert (await tap_newest(sim, bob, group, "tseason-ask")).text == refusal("admins-only")
    await tap_newest(sim, ann, group, "tseason-ask")
    question = await message_with(sim, group, "tseason-close")
    yes = question.button("Yes").data
    await tap_newest(sim, ann, group, "tseason-close")
    assert list((await sim.tg.sees(group, "Champion: Bob")).mentions) == [bob.id]

    hold_duel(sim, group, ann, bob, 1)
    assert (await sim.tg.tap(ann, question, data=yes)).text == refusal("season-closed")
    newer, older = (await opened(sim, ann, group, "tseasons")).text.split("\n\n")[1:]
    assert "Season 2" in newer and "from 1 tournament\nIn the lead: Ann" in newer
    assert "Season 1" in older and "Champion: Bob" in older

    await press(sim, bob, await reply_to(sim, bob, group, "/forgetme"), "forget")
    await asyncio.sleep(10)
    assert "Champion: a former player" in (await opened(sim, ann, group, "tseasons")).text
    assert not any(b"Bob" in each for each in sim.store.redis.mget(sim.store.redis.keys("ig:season:*")))


async def test_what_the_first_release_stored_is_listed_too(sim):
    evening = await restore(sim, with_workers=False)
    group, (fay,) = evening.chat("League"), evening.people("Fay")
    await opened(sim, fay, group, "tview")
    await sim.tg.tap(fay, await sim.tg.sees(group, "Results of", timeout=60), "CSV")
    (file,) = await sim.eventually(lambda: [m.document for m in evening.news("League") if m.document], 60)
    assert file.content == (FOLDER / "standings.csv").read_bytes()
