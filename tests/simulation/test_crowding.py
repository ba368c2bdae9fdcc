"""Play goes on promptly while others use up Telegram's budget."""

import asyncio
import io
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from bot.ratings import screens as stats
from tests.support import crowds


@pytest.fixture
def no_drawing(monkeypatch):
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    monkeypatch.setattr(stats, "charts_png", lambda charts: picture.getvalue())


def pictures(sim):
    return [call.time for call in sim.tg.calls if (call.method, call.status) == ("sendPhoto", 200)]


async def test_a_move_and_a_reply_do_not_wait_for_events_that_start_even_in_their_own_group(sim):
    table, (outsider,) = await crowds.Bystanders(sim).sit_down(), crowds.known_people(sim, 1)
    crowd = crowds.start_events(sim, 10)
    await asyncio.sleep(0.3)
    crowd += crowds.start_events(sim, 1, groups=[table.group])
    await asyncio.sleep(0.3)
    crowds.write_to(sim, [outsider])
    assert max(await table.delays(1, pause=0.5)) < 1.1
    assert sim.tg.dm(outsider).messages and not all(chat.messages for chat in crowd)
    await asyncio.sleep(5)
    assert all(chat.messages for chat in crowd)
    assert {call.status for call in crowds.messages(sim)} == {200}


@pytest.mark.parametrize(("one_way", "least_rate"), [((0.15, 0.15), 28), ((0.05, 0.25), 23)])
async def test_a_distant_telegram_gets_nearly_the_whole_budget_and_never_more(sim, one_way, least_rate):
    people, rng = crowds.known_people(sim, 210), Random(1)
    crowds.move_away(sim, lambda: rng.uniform(*one_way))
    crowds.write_to(sim, people)
    await asyncio.sleep(11)
    calls = crowds.messages(sim)
    assert [call.status for call in calls] == [200] * len(people)
    assert crowds.rate_of(calls[90:]) > least_rate


async def test_stats_for_a_crowd_are_drawn_two_a_second_and_hold_up_no_move(sim, no_drawing):
    table, people = await crowds.Bystanders(sim).sit_down(), crowds.rated_people(sim, 70)
    for person in people:
        sim.tg.command(person, sim.tg.dm(person), "/stats")
    await asyncio.sleep(0.2)
    assert max(await table.delays(1, pause=36)) < 0.1
    assert len(pictures(sim)) == len(people)
    assert min(later - earlier for earlier, later in pairwise(pictures(sim))) > 0.49


async def test_a_flood_of_stats_in_a_group_leaves_its_budget_to_the_game(sim, no_drawing):
    people = crowds.rated_people(sim, 4)
    table = await crowds.Bystanders(sim, onlookers=people).sit_down()
    flood = asyncio.create_task(crowds.flood(sim, [(person, table.group) for person in people], "/stats", 1))
    delays = await table.delays(8, pause=6.5)
    flood.cancel()
    assert max(delays) < 0.1
    assert len(pictures(sim)) == 5


async def test_a_move_that_is_tried_again_does_not_wait_for_a_picture_in_its_chat(sim, no_drawing):
    *crowd, onlooker = crowds.rated_people(sim, 21)
    table = await crowds.Bystanders(sim, onlookers=[onlooker]).sit_down()
    for person, chat in [*((each, sim.tg.dm(each)) for each in crowd), (onlooker, table.group)]:
        sim.tg.command(person, chat, "/stats")
    await asyncio.sleep(1)
    sim.tg.faults.once("5xx", on="editMessageText")
    assert max(await table.delays(1, pause=10)) == pytest.approx(0.25, abs=0.05)
    assert len(pictures(sim)) == 21
