"""What a tournament tells people is true when they read it."""

import asyncio
from datetime import UTC, datetime

import pytest

from engine.competitions.calendar.recurrence import Once
from engine.competitions.live.storing import end_event, find_event
from engine.competitions.sitting import timeline
from tests.support import organising
from tests.support.events import DAY, HOUR, MINUTE
from tests.support.organising import decide
from tests.support.playing import verbs
from tests.support.tournaments import (
    announce,
    change_event,
    enter,
    event_id_of,
    finish_games,
    message_with,
    reply_to,
    start_event,
    stored_event,
    tap_newest,
)


def move(sim, event_id, ahead):
    start = Once(at=datetime.fromtimestamp(sim.clock.now() + ahead, UTC))
    change_event(sim.store, event_id, lambda event: timeline.reschedule(event, start, sim.clock.now()))


def rival_of(sim, person, event_id, round_number):
    event = stored_event(sim, event_id)
    own = event.number_of(person.id)
    [pair] = [pair for pair in event.schedule[round_number - 1] if own in pair]
    return sim.tg.users[event.entrants[sum(pair) - own].user_id]


async def withdraw(sim, person):
    await reply_to(sim, person, sim.tg.dm(person), "/tournaments")
    for verb in ("town", "tquit", "tquit-yes"):
        await tap_newest(sim, person, sim.tg.dm(person), verb)


async def four_in_play(sim):
    group, *people = sim.party("Ann", "Bob", "Cat", "Dan", dm=True)
    return group, people, await start_event(sim, group, people)


async def test_an_end_that_overtakes_the_news_of_a_round_is_told_once(sim):
    _, people, event_id = await four_in_play(sim)
    await asyncio.sleep(5)
    sim.tg.faults.retry_after = 10
    for _ in people:
        sim.tg.faults.once("429", on="sendMessage")
    finish_games(sim, event_id)
    await asyncio.sleep(3)
    sim.store.transact(lambda tx: end_event(tx, find_event(tx, event_id), "aborted", by=people[0].id))
    await asyncio.sleep(20)
    assert [sum("Ended early" in each.text for each in sim.tg.dm(person).messages) for person in people] == [1] * 4


async def test_hand_names_no_rival_whose_game_has_ended(sim):
    _, (ann, *_), event_id = await four_in_play(sim)
    first, second = (rival_of(sim, ann, event_id, number) for number in (1, 2))
    finish_games(sim, event_id, of=ann)
    await sim.settled(sim.tg.dm(ann))
    text = (await reply_to(sim, ann, sim.tg.dm(ann), "/hand")).text
    assert "Round 1: " in text and first.name not in text
    assert f"once the other tables have finished\nYou play: {second.name}" in text


async def test_a_withdrawal_in_the_pause_is_announced_as_a_walkover_and_not_as_two_forfeits(sim):
    group, people, event_id = await four_in_play(sim)
    ann, quitter = people[0], rival_of(sim, people[0], event_id, 2)
    finish_games(sim, event_id)
    await withdraw(sim, quitter)
    await asyncio.sleep(25)
    assert "Round 2: you won by forfeit" in sim.tg.dm(ann).messages[-1].text
    assert f"Ann › {quitter.name} 🏳 · walkover" in (await message_with(sim, group, "twatch")).text
    finish_games(sim, event_id)
    await asyncio.sleep(35)
    sim.tg.follow(quitter, f"https://t.me/{sim.tg.bot.username}?start=event_{event_id}")
    await asyncio.sleep(2)
    assert "You are out of this tournament" in sim.tg.dm(quitter).messages[-1].text


@pytest.mark.parametrize("then", ["checks in", "leaves", "it is moved", "it is cancelled", "it starts"])
async def test_a_reminder_to_check_in_does_not_outlast_its_reason(sim, then):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    announcement = await announce(sim, group, ann, "geier in 16m")
    event_id, dm = event_id_of(announcement), sim.tg.dm(bob)
    await enter(sim, bob, announcement)
    await sim.tg.sees(dm, "Check in now", timeout=70)
    await tap_newest(sim, ann, group, "tcheck")
    if then in ("checks in", "leaves"):
        await tap_newest(sim, bob, group, "tcheck" if then == "checks in" else "tleave")
    elif then == "it is moved":
        move(sim, event_id, HOUR)
    else:
        await decide(sim, ann, group, event_id, "start" if then == "it starts" else "cancel")
    await asyncio.sleep(10)
    assert not any("Check in now" in message.text or "tcheck" in verbs(message) for message in dm.messages)


async def test_a_moved_event_says_so_in_the_group_and_in_private_and_in_the_readers_own_time(sim):
    group, ann = sim.party("Ann", dm=True, time_zone="UTC")
    announcement = await announce(sim, group, ann, "geier in 2h")
    await enter(sim, ann, announcement)
    old = datetime.fromtimestamp(stored_event(sim, event_id := event_id_of(announcement)).starts_at, UTC)
    move(sim, event_id, 3 * HOUR)
    for chat in (group, sim.tg.dm(ann)):
        message = await sim.tg.sees(chat, f"The time has been moved. It was {old:%A, %-d %B, %H:%M}", timeout=30)
        assert f'your time: <tg-time unix="{round(stored_event(sim, event_id).starts_at)}" format="wt">' in message.html


async def test_skip_names_the_date_that_was_skipped(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    card = await reply_to(sim, ann, group, "/tournament geier every friday 20:00")
    date = f"{datetime.fromtimestamp(stored_event(sim, event_id_of(card)).starts_at, UTC):%A, %-d %B}"
    await sim.tg.tap(ann, card, "Skip")
    await sim.tg.sees(group, f"Skip the tournament of {date}")
    await tap_newest(sim, ann, group, "tgo")
    assert date in (await sim.tg.sees(group, "has skipped")).text
    following = (await sim.tg.sees(group, "That date is skipped")).text
    assert "Friday" in following and date not in following


async def test_sign_up_can_open_as_soon_as_an_event_is_planned_and_then_does_for_the_next(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, time_zone="UTC")
    card = await reply_to(sim, ann, group, "/tournament geier every friday 20:00")
    event_id = event_id_of(card)
    await decide(sim, ann, group, event_id, "open")
    await tap_newest(sim, bob, group, "tjoin")
    event = stored_event(sim, event_id)
    assert event.people == [bob.id] and event.starts_at > sim.clock.now() + 2 * DAY
    await decide(sim, ann, group, event_id, "skip")
    await tap_newest(sim, bob, group, "tjoin")
    following = stored_event(sim, event_id_of(await message_with(sim, group, "tjoin")))
    assert (following.people, following.starts_at) == ([bob.id], event.starts_at + 7 * DAY)


async def test_a_full_field_has_a_waiting_list_that_moves_up(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.model.Competition.most_entrants", 2)
    group, *people = sim.party("Ann", "Bob", "Cat", "Dan", "Eve", dm=True)
    ann, bob, cat, dan, eve = people
    announcement = await announce(sim, group, ann, "geier in 20m")
    answers = [await enter(sim, person, announcement) for person in people]
    assert "number 3 on the waiting list" in answers[-1].text
    await sim.tg.sees(group, "Waiting list: Cat, Dan, Eve")
    await organising.withdraw(sim, bob, event_id_of(announcement))
    await sim.tg.sees(sim.tg.dm(cat), "A place has come free")
    await asyncio.sleep(6 * MINUTE)
    for person in (cat, eve, dan):
        await tap_newest(sim, person, sim.tg.dm(person), "tcheck")
    await asyncio.sleep(14 * MINUTE)
    assert sorted(stored_event(sim, event_id_of(announcement)).people) == [cat.id, dan.id]
    assert sim.tg.dm(ann).find("didn't check in") and sim.tg.dm(eve).find("No place came free")
