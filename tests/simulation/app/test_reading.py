"""How often pages are read from the store, which is most of what a move costs."""

import asyncio
from collections import Counter

from bot.app.snapshots import take_snapshot
from tests.simulation.app.playing import open_page
from tests.support.playing import start_by_link


async def three_pages(sim):
    _, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    table_id = await start_by_link(sim, people, "geier")
    await asyncio.sleep(3)
    return [await open_page(sim, person, table_id) for person in people]


async def test_a_move_reads_each_page_once_and_the_answers_to_checks_read_none(sim, monkeypatch):
    pages, reads = await three_pages(sim), Counter()

    def counting(shared, context, query):
        reads[context.request.chat_id] += 1
        return take_snapshot(shared, context, query)

    monkeypatch.setattr("bot.app.session.take_snapshot", counting)
    for page in pages:
        await page.move("bid 1")
        await asyncio.sleep(2)
    assert all(seat.clock for seat in sim.table(pages[0].table_id).seats)
    assert list(reads.values()) == [len(pages)] * len(pages)


async def test_a_page_that_shows_its_turn_late_gets_the_later_deadline(sim):
    late, *others = await three_pages(sim)
    await late.move("bid 1")
    late.freeze()
    for page in others:
        await page.move("bid 1")
    await asyncio.sleep(3)
    late.thaw()
    await asyncio.sleep(1)
    assert late.frame["deadline"] - others[0].frame["deadline"] >= 2


async def test_a_turn_that_begins_just_after_a_routine_check_is_checked_too(sim):
    *early, last = await three_pages(sim)
    for page in early:
        await page.move("bid 1")
    await early[0].until(lambda: early[0].frames[-1]["type"] == "check", timeout=60)
    await asyncio.sleep(0.05)
    await last.move("bid 1")
    await asyncio.sleep(10)
    assert len(sim.table(last.table_id).audience.in_app) == 3
