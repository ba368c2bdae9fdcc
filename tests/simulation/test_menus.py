"""Menus outside a table: what cannot be undone asks first, and a double tap does no harm."""

import asyncio

import pytest

from bot.screens.fitting import fits
from engine.competitions.draft import Draft
from engine.competitions.league.model import League
from engine.competitions.live.model import Event
from engine.competitions.storing import club_of, open_in
from engine.people.model import Chat, User
from tests.simulation.menus import MENUS
from tests.support.tournaments import event_id_of, message_with, reply_to, stored_event


def choices(sim, group, person):
    """All that a menu can change."""
    tx = sim.store.begin()
    chat = tx.get(Chat, group.id)
    events = [(each.id, each.plan, each.entrants, each.has_started, each.slot) for each in open_in(tx, Event, group.id)]
    events += [each.people for each in open_in(tx, League, group.id)]
    drafts = [tx.get(Draft, key.decode().rpartition(":")[2]).choices for key in sim.store.redis.scan_iter("*:draft:*")]
    settings = chat.model_dump(exclude={"tables"}), club_of(tx, group.id)
    return settings, events, set(map(repr, drafts)), tx.get(User, person.id) is None


def under_the_finger(keyboard, rows, column, width):
    """The buttons' data, wherever on the first button the finger came down."""
    spots = [(column + part) / width for part in (0.01, 0.5, 0.99)]
    return {row[int(spot * len(row))].data for number, row in enumerate(keyboard) if number in rows for spot in spots}


def is_whole(keyboard):
    return all(fits(button.text, len(row)) and not button.disabled for row in keyboard for button in row)


async def opened(sim, menu, language="en"):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, language=language, time_zone="UTC")
    message = await MENUS[menu](sim, group, ann, bob)
    await asyncio.sleep(3)
    assert is_whole(message.keyboard)
    return group, ann, message


@pytest.mark.parametrize("menu", MENUS)
async def test_no_label_is_cut_and_a_second_tap_changes_nothing(sim, menu):
    """But for Add computer, where each tap is meant to seat one."""
    group, ann, message = await opened(sim, menu, "ru")
    chat, first = sim.tg.chats[message.chat_id], message.keyboard
    places = [(row, column) for row in range(len(first)) for column in range(len(first[row]))]
    del places[8:-8]  # a long list is all alike
    # The buttons that end a menu go last. They are at its top, but for Cancel and Done.
    places.sort(key=lambda place: not first[place[0]][place[1]].data.startswith(("tcancel", "tclose")))
    for row, column in reversed(places):
        message.keyboard, newest, edits = first, chat.messages[-1], message.edits
        await sim.tg.tap(ann, message, data=first[row][column].data)
        await asyncio.sleep(0.3)
        before, shown = choices(sim, group, ann), message if message.edits > edits else chat.messages[-1]
        keyboard = shown.keyboard if shown is message or shown is not newest else []
        assert is_whole(keyboard)
        rows = {len(keyboard) - len(first) + row, *([row] if shown is message else [])}  # either end may stay still
        seconds = under_the_finger(keyboard, rows, column, len(first[row])) - {
            f"tadd:{event_id}" for event_id in before[0][1].competitions
        }
        seconds = sorted(seconds, key=lambda data: (data == first[row][column].data, data))
        await asyncio.gather(*(sim.tg.tap(ann, shown, data=data) for data in seconds))
        assert choices(sim, group, ann) == before, (first[row][column].text, seconds)
        await asyncio.sleep(5)


@pytest.mark.parametrize(
    ("menu", "label"),
    [
        ("announcement", "Start now"),
        ("repeating card", "Start now"),
        ("repeating card", "Skip"),
        ("repeating card", "Cancel this series"),
        ("card", "Cancel"),
        ("running card", "End it early"),
        ("running repeating card", "Cancel this series"),
        ("whom to withdraw", "Bob"),
        ("round in private", "Withdraw"),
    ],
)
async def test_what_cannot_be_undone_asks_first(sim, menu, label):
    group, ann, message = await opened(sim, menu)
    before = choices(sim, group, ann)
    await sim.tg.tap(ann, message, label)
    question = await sim.tg.sees(sim.tg.chats[message.chat_id], button="Yes")
    assert choices(sim, group, ann) == before
    await asyncio.sleep(label == "Bob")  # any other Yes stands clear of the finger, and works at once
    await sim.tg.tap(ann, question, "Yes")
    assert choices(sim, group, ann) != before


async def test_a_double_tap_on_the_hour_schedules_nothing(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    wizard = await reply_to(sim, ann, group, "/tournament geier")
    for label in ("Every day", "00"):
        await asyncio.sleep(2)
        await sim.tg.tap(ann, wizard, label)
    await sim.tg.sees(group, button="00:00")
    assert "double tap" in (await sim.tg.tap(ann, wizard, "00:00")).text
    await asyncio.sleep(1)
    await sim.tg.tap(ann, wizard, "00:05")
    assert stored_event(sim, event_id_of(await message_with(sim, group, "tjoin"))).starts_at % 3600 == 300
