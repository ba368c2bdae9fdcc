"""A live event after an outage of over an hour."""

import asyncio
from datetime import UTC, datetime

from engine.tables.model import PastTable
from tests.chaos.check_keys import documents
from tests.chaos.check_results import check_event
from tests.support.documents import events_in
from tests.support.events import DAY, HOUR, MINUTE
from tests.support.playing import refusal
from tests.support.tournaments import (
    finish_games,
    message_with,
    reply_to,
    start_event,
    stored_event,
    table_of,
    tap_newest,
)


async def halted_in_round_two(sim, phrase="geier in 10m", down=61 * MINUTE):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True, time_zone="UTC")
    event_id = await start_event(sim, group, people, phrase)
    finish_games(sim, event_id)
    await asyncio.sleep(35)
    before = stored_event(sim, event_id)
    await sim.outage(down)
    await asyncio.sleep(15)
    assert stored_event(sim, event_id).results == before.results != []
    return group, people, before


async def decide(sim, person, group, label):
    await sim.tg.tap(person, group.find("is paused", button=label), label)
    return await tap_newest(sim, person, group, "tgo")


async def test_the_organiser_resumes_it_and_the_stopped_game_is_dealt_again(sim):
    group, people, before = await halted_in_round_two(sim)
    ann, bob, _ = people
    assert "Every finished game is kept" in (await reply_to(sim, bob, sim.tg.dm(bob), "/hand")).text
    board = group.find("is paused")
    assert (await sim.tg.tap(bob, board, "Resume")).text == refusal("admins-only")
    await asyncio.sleep(5 * HOUR)
    await decide(sim, ann, group, "Resume")
    assert (await sim.tg.tap(ann, board, data=f"tdecide:{before.id}:close")).text == refusal("event-not-halted")
    await asyncio.sleep(170)
    assert all(sim.tg.dm(person).find("has resumed the tournament") for person in people)
    stopped = sim.table(before.rounds[1][0].table_id)
    again = table_of(sim, sim.tg.users[stopped.seats[0].user_id], before.id)
    assert (stopped.places, again.stand_in_moves) == (None, []) and again.seed != stopped.seed
    for _ in range(2):
        finish_games(sim, before.id)
        await asyncio.sleep(35)
    event = stored_event(sim, before.id)
    assert (event.ending, event.cut_short, len(event.results)) == ("played", False, 3)
    assert list(check_event(event, documents(sim.store, PastTable))) == []


async def test_the_organiser_closes_it_with_the_standings_so_far(sim):
    group, people, before = await halted_in_round_two(sim)
    await decide(sim, people[0], group, "Close")
    podium = await message_with(sim, group, "tfile")
    assert "Ended early" in podium.text and "Games played: 1 of 3" in podium.text and "🥇" not in podium.text
    event = stored_event(sim, before.id)
    assert sum(row.points for row in event.standings()) == 1 + event.games_left(event.number_of(people[0].id))
    assert list(check_event(event, documents(sim.store, PastTable))) == []
    assert all(sim.tg.dm(person).find("Ended early", button="CSV") for person in people)


async def test_if_nobody_decides_it_closes_after_a_day_of_which_no_outage_takes_the_end(sim):
    _, _, before = await halted_in_round_two(sim)
    await asyncio.sleep(DAY - HOUR)
    await sim.outage(2 * HOUR)
    await asyncio.sleep(DAY - MINUTE)
    assert stored_event(sim, before.id).is_halted
    await asyncio.sleep(2 * MINUTE)
    assert stored_event(sim, before.id).cut_short


async def test_it_closes_in_time_for_the_next_of_its_schedule(sim):
    soon = datetime.fromtimestamp(sim.clock.now() + 20 * MINUTE, UTC)
    group, _, before = await halted_in_round_two(sim, f"geier every day {soon:%H:%M}", down=2 * DAY + 3 * HOUR)
    assert group.find("The 2 tournaments after this one were skipped", button="Resume")
    await asyncio.sleep(before.slot + 3 * DAY - HOUR + 10 - sim.clock.now())
    [following] = events_in(sim.store, group.id)
    assert (following.starts_at, following.phase) == (before.slot + 3 * DAY, "announced")
