import asyncio

import pytest

from engine.people.model import User
from tests.support.leagues import lowest, start_league, stored_league
from tests.support.playing import play_to_end, screen_of

pytestmark = pytest.mark.long


async def test_a_league_is_finished_through_a_kill(stack, tg):
    group, *people = stack.party("Ann", "Bob")
    league_id = await start_league(stack, group, people, computers=1)
    games = {table_id for person in people for table_id in stack.get(User, person.id).tables}
    for person in people:
        agenda = await lowest(stack, tg.dm(person), "lown")
        for button in agenda.buttons[:2]:
            await tg.tap(person, agenda, data=button.data)
            await tg.until(lambda p=person, b=button: screen_of(tg.dm(p), b.data.split(":")[1]))

    async def play(**until):
        await asyncio.gather(*(play_to_end(stack, group, people, each, in_dm=people, **until) for each in games))

    await play(until=lambda table: table.position.turn > 3)
    stack.kill("bot")
    stack.kill("worker")
    stack.start("worker")
    await stack.start_bot()
    await play()
    assert (await lowest(stack, group, "tfile")).photo
    assert [result.forfeits for result in stored_league(stack, league_id).results] == [[]] * 3
