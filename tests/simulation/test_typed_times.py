"""A typed time that leaves something open is asked about in the chat."""

import asyncio
from datetime import UTC, datetime, time, timedelta

import pytest
from dateutil.relativedelta import SU, relativedelta

from bot.screens.fitting import fits
from engine.competitions.live.model import Event
from engine.competitions.storing import open_in
from tests.support.tournaments import reply_to


def now(sim):
    return datetime.fromtimestamp(sim.clock.now(), UTC)


async def wait_until(sim, hour, minute=0, **day):
    """Returns the date."""
    then = now(sim) + relativedelta(days=1, hour=hour, minute=minute, **day)
    await asyncio.sleep((then - now(sim)).total_seconds())
    return then.date()


def starts(sim, group):
    return [datetime.fromtimestamp(each.starts_at, UTC) for each in open_in(sim.store.begin(), Event, group.id)]


async def tap(sim, person, message, *labels):
    for label in labels:
        assert all(fits(button.text, len(row)) for row in message.keyboard for button in row)
        await asyncio.sleep(4)
        await sim.tg.tap(person, message, label)
        await sim.settled(sim.tg.chats[message.chat_id])


@pytest.mark.parametrize("choice", [0, 1])
async def test_tomorrow_just_after_midnight_is_asked_about(sim, choice):
    group, ann = sim.party("Ann", language="ru", time_zone="UTC")
    today = await wait_until(sim, 0, 20)
    asked = await reply_to(sim, ann, group, "/tournament коршун завтра в 11 утра")
    assert not starts(sim, group)
    await tap(sim, ann, asked, asked.buttons[choice].text)
    assert starts(sim, group) == [datetime.combine(today + timedelta(days=choice), time(11), UTC)]


@pytest.mark.parametrize(
    ("phrase", "ahead"),
    [
        ("20 of next month", relativedelta(months=1, day=20)),
        ("sunday morning", relativedelta(weeks=1)),
        ("in 1 month", relativedelta(months=1)),
    ],
)
async def test_a_day_without_a_time_is_asked_for_its_time(sim, phrase, ahead):
    group, ann = sim.party("Ann", time_zone="UTC")
    sunday = await wait_until(sim, 19, weekday=SU)
    asked = await reply_to(sim, ann, group, f"/tournament geier {phrase}")
    assert not starts(sim, group)
    await tap(sim, ann, asked, "10", "10:30")
    assert starts(sim, group) == [datetime.combine(sunday + ahead, time(10, 30), UTC)]


async def test_a_weekend_is_asked_for_its_day_and_then_its_time(sim):
    group, ann = sim.party("Ann", language="ru", time_zone="UTC")
    monday = await wait_until(sim, 12, weekday=0)
    asked = await reply_to(sim, ann, group, "/tournament коршун в эти выходные")
    await tap(sim, ann, asked, asked.buttons[1].text, "18", "18:00")
    assert starts(sim, group) == [datetime.combine(monday + timedelta(days=6), time(18), UTC)]
