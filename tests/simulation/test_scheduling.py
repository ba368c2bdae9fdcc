"""Scheduling as an organiser does it: typed, by buttons, or by some of each."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.screens.fitting import fits
from engine.competitions.live.model import Event
from engine.competitions.storing import open_in
from tests.support.tournaments import reply_to


def events(sim, group):
    tx = sim.store.begin()
    return open_in(tx, Event, group.id)


def today(sim):
    return datetime.fromtimestamp(sim.store.begin().now, UTC).date()


def start(event):
    return datetime.fromtimestamp(event.starts_at, UTC)


async def tap(sim, person, message, *labels):
    """Every step of the wizard has Cancel, and shows its labels whole."""
    for label in labels:
        assert all(fits(button.text, len(row)) for row in message.keyboard for button in row)
        if any(button.data.startswith(("tset", "tview", "z:")) for button in message.buttons):
            assert message.buttons[-1].data.startswith("tcancel")
        await asyncio.sleep(4)
        await sim.tg.tap(person, message, label)
        await sim.settled(sim.tg.chats[message.chat_id])


async def test_two_readings_are_asked_about_and_nothing_is_scheduled_meanwhile(sim):
    group, ann = sim.party("Ann")
    asked = await reply_to(sim, ann, group, "/tournament every friday at 8:30")
    await tap(sim, ann, asked, "Jungo", "Berlin")
    assert [button.text for button in asked.buttons[:2]] == ["Every Friday, 08:30", "Every Friday, 20:30"]
    assert not events(sim, group)
    await tap(sim, ann, asked, "20:30")
    assert "Every Friday at 20:30" in asked.text
    assert [event.plan.recurrence.clock.hour for event in events(sim, group)] == [20]


async def test_the_wizard_asks_only_for_what_is_missing_and_tomorrow_stays_put_at_midnight(sim):
    group, ann = sim.party("Ann", language="ru", time_zone="UTC")
    await asyncio.sleep(86400 - sim.store.begin().now % 86400 - 60)
    tomorrow = today(sim) + timedelta(days=1)
    wizard = await reply_to(sim, ann, group, "/tournament по коршуну «Кубок <b>» завтра в обед")
    assert "Кубок <b>" in wizard.text and "В котором часу" in wizard.text
    await asyncio.sleep(120)
    await tap(sim, ann, wizard, "13", "13:30")
    [event] = events(sim, group)
    assert (event.plan.game, event.plan.name, f"{start(event):%F %R}") == ("geier", "Кубок <b>", f"{tomorrow} 13:30")


async def test_a_named_fortnightly_event_comes_round_every_other_week(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    command = f'/tournament geier "Family cup" every other {today(sim) + timedelta(days=3):%A} 20:00'
    card = await reply_to(sim, ann, group, command)
    [first] = events(sim, group)
    assert "Family cup" in card.text and f"Every 2 weeks on {start(first):%A} at 20:00" in card.text
    assert "already" in (await reply_to(sim, ann, group, command)).text
    await tap(sim, ann, card, "Skip", "Yes")
    [second] = events(sim, group)
    assert (second.plan.name, start(second) - start(first)) == ("Family cup", timedelta(weeks=2))


@pytest.mark.parametrize(
    ("language", "phrase", "wording"),
    [
        ("en", "every month on the 31st 8pm", "Every month on the 31st at 20:00, or on the last day of a shorter"),
        ("en", "every last sunday 20:00 utc+3", "(UTC+3)"),
        ("ru", "каждый вт и чт в 20:00", "По вторникам и четвергам в 20:00"),
        ("ru", "по будням в 13:00", "По будням в 13:00"),
        ("ru", "каждую первую среду в 20:00", "Раз в месяц, в первую среду в 20:00"),
        ("ru", "раз в две недели по пятницам в 20:00", "Раз в 2 недели по пятницам в 20:00"),
    ],
)
async def test_a_repeat_is_written_back(sim, language, phrase, wording):
    group, ann = sim.party("Ann", language=language, time_zone="UTC")
    assert wording in (await reply_to(sim, ann, group, f"/tournament geier {phrase}")).text


async def test_the_wizard_sets_several_weekdays_and_a_monthly_repeat(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    wizard = await reply_to(sim, ann, group, "/tournament geier")
    await tap(sim, ann, wizard, "Several days", "Thu", "Mon", "Tue", "✓ Mon", "Done", "20", "20:00")
    assert "Every Tuesday and Thursday at 20:00" in wizard.text

    far = (today(sim) + timedelta(days=200)).replace(day=9)
    wizard = await reply_to(sim, ann, group, "/tournament jungo")
    await tap(sim, ann, wizard, "Every month", "🗓", f"{far:%b %Y}", "9", "second", "19", "19:00")
    assert f"Every month on the second {far:%A} at 19:00" in wizard.text
    assert start(events(sim, group)[-1]).date() == far


async def test_change_time_starts_from_the_event_s_own_date(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    own = (today(sim) + timedelta(days=70)).replace(day=20)
    card = await reply_to(sim, ann, group, f"/tournament geier {own} 20:00")
    await tap(sim, ann, card, "Change time", f"20 {own:%B}", "21", "21:00")
    assert f"{start(events(sim, group)[0]):%F %R}" == f"{own} 21:00"
    await tap(sim, ann, card, "Change time", "Another day", "21", "21", "21:00")
    moved = events(sim, group)
    assert start(moved[0]).date() == own + timedelta(days=1)
    await tap(sim, ann, card, "Change time", "Tomorrow", "Cancel")
    assert "Nothing has changed" in card.text and card.button("Change time")
    assert events(sim, group) == moved


async def test_cancel_ends_the_wizard_even_at_the_time_zone(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    wizard = await reply_to(sim, ann, group, "/tournament geier tomorrow 20:00")
    berlin = wizard.button("Berlin").data
    await tap(sim, bob, wizard, "Cancel")
    await tap(sim, ann, wizard, "Cancel")
    assert (wizard.text, wizard.buttons) == ("Cancelled. Nothing has changed.", [])
    await asyncio.sleep(2)
    assert "out of date" in (await sim.tg.tap(ann, wizard, data=berlin)).text
    assert not events(sim, group)


async def test_an_organiser_renames_an_event(sim):
    group, ann, bob = sim.party("Ann", "Bob", time_zone="UTC")
    assert "No tournament" in (await reply_to(sim, ann, group, '/tournament rename "Cup"')).text
    announcement = await reply_to(sim, ann, group, "/tournament geier in 5h")
    await reply_to(sim, ann, group, '/tournament rename "Cup"')
    await sim.eventually(lambda: "Cup" in announcement.text)
    await reply_to(sim, bob, group, '/tournament rename "Mine"')
    assert "quotes" in (await reply_to(sim, ann, group, "/tournament rename Plate")).text
    assert "41 characters" in (await reply_to(sim, ann, group, f'/tournament rename "{"x" * 41}"')).text
    await reply_to(sim, ann, group, "/tournament jungo in 3 days")
    await tap(sim, ann, await reply_to(sim, ann, group, "/tournament Переименовать «Приз»"), "Tournament")
    assert [event.plan.name for event in events(sim, group)] == ["Cup", "Приз"]
    assert "Приз" in (await reply_to(sim, bob, group, "/tournaments")).text
