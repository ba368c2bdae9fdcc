"""A round's cap counts the players' time, and not the time that they wait for a screen."""

import asyncio

import pytest

from bot.delivery import telegram
from tests.support.playing import screen_of
from tests.support.tournaments import start_event, table_of

LATE_SECONDS = 40


@pytest.fixture
def slow_panels(monkeypatch):
    """Call it to have each message to a private chat arrive late from then on."""

    def late(call):
        async def delayed(bot, address, *rest, **options):
            await asyncio.sleep(LATE_SECONDS * (address > 0))
            return await call(bot, address, *rest, **options)

        return delayed

    return lambda: [monkeypatch.setattr(telegram, name, late(getattr(telegram, name))) for name in ("send", "edit")]


async def test_a_game_whose_screens_come_late_is_played_to_its_end_by_its_people(sim, slow_panels):
    group, *people = sim.party("Ann", "Bob", "Cat", dm=True)
    event_id = await start_event(sim, group, people)
    await sim.settled(*map(sim.tg.dm, people))
    slow_panels()
    table = next(filter(None, (table_of(sim, person, event_id) for person in people)))
    while (table := sim.table(table.id)).ending is None:
        for person in people:
            if any(seat.user_id == person.id and seat.clock for seat in table.awaited_people):
                panel = screen_of(sim.tg.dm(person), table.id)
                await sim.tg.tap(person, panel, str(table.position.turn + 1))
        await asyncio.sleep(10)
    assert table.ended_at - table.started_at > table.timing.cap
    assert (table.ending, table.autoplay, table.stand_in_moves) == ("played", False, [])
