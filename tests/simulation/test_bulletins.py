"""Whoever a change in a league or a tournament affects is told once, by a new message, with the reason."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from engine.competitions.calendar.recurrence import Once
from engine.competitions.league import model as life
from engine.competitions.league.model import DAY, HOUR, League
from engine.competitions.sitting import timeline
from engine.competitions.storing import save_competition
from engine.people.model import MOST_OWN_TABLES, User
from tests.support.finished import traces
from tests.support.leagues import agenda_of, reply, sign_up, start_league, stored_league
from tests.support.organising import decide, remove, take_days_off, withdraw
from tests.support.playing import press, times_in
from tests.support.results import NAMES, NewMessages, beat, until_hour
from tests.support.tournaments import (
    announce,
    change_event,
    enter,
    event_id_of,
    finish_games,
    start_event,
    stored_event,
)

pytestmark = pytest.mark.long


async def set_league(sim, league_id, later=0, hours=24):
    def change(tx):
        league = tx.get(League, league_id)
        life.set_options(league, hours * HOUR, league.starts_at + later, league.repeats)
        save_competition(tx, league)

    sim.store.transact(change)
    await asyncio.sleep(4)


async def move_event(sim, event_id, later):
    start = Once(at=datetime.fromtimestamp(stored_event(sim, event_id).starts_at + later, UTC))
    change_event(sim.store, event_id, lambda event: timeline.reschedule(event, start, sim.clock.now()))
    await asyncio.sleep(4)


async def announced(sim, kind, **group_settings):
    """Ann organises, and Bob and Cat have entered too."""
    group, *people = sim.party(*NAMES[:3], dm=True, **group_settings)
    if kind == "league":
        competition_id, _ = await sign_up(sim, group, people)
    else:
        competition_id = event_id_of(announcement := await announce(sim, group, people[0], "geier in 5h"))
        for person in people:
            await enter(sim, person, announcement)
    await asyncio.sleep(60)
    return group, people, competition_id


async def running_league(sim, count=3, **group_settings):
    group, *people = sim.party(*NAMES[:count], dm=True, **group_settings)
    league_id = await start_league(sim, group, people)
    await asyncio.sleep(60)
    return group, people, league_id


@pytest.mark.parametrize("kind", ["league", "tournament"])
async def test_three_quick_moves_bring_one_message_with_the_first_time_and_the_last(sim, kind):
    group, people, competition_id = await announced(sim, kind)
    stored = stored_league if kind == "league" else stored_event
    was, heard = stored(sim, competition_id).starts_at, NewMessages(sim)
    calls = len(sim.tg.calls)
    for _ in range(3):
        await (set_league if kind == "league" else move_event)(sim, competition_id, HOUR)
    await asyncio.sleep(60)
    for chat in (group, *people):
        [news] = heard(chat)
        assert "has been moved" in news.text and times_in(news)[:2] == pytest.approx([was, was + 3 * HOUR], abs=1)
    assert [call.method for call in sim.tg.calls][calls:].count("sendMessage") == 4


async def test_a_new_pace_is_told_and_a_change_that_is_taken_back_is_not(sim):
    group, people, league_id = await announced(sim, "league")
    heard = NewMessages(sim)
    await set_league(sim, league_id, later=DAY, hours=12)
    await set_league(sim, league_id, later=-DAY, hours=12)
    await asyncio.sleep(60)
    for chat in (group, *people):
        [news] = heard(chat)
        assert "12 h for each move, in place of 24 h" in news.text and "moved" not in news.text


async def test_whoever_moves_a_league_learns_who_cannot_be_reached(sim):
    group, (_, bob, _), league_id = await announced(sim, "league")
    sim.tg.block(bob)
    await asyncio.sleep(5)
    await set_league(sim, league_id, later=DAY)
    assert (await sim.tg.sees(group, "has been moved", timeout=30)).mentions == [bob.id]


async def test_a_slower_tournament_is_told(sim):
    group, people, event_id = await announced(sim, "tournament")
    heard = NewMessages(sim)
    change_event(sim.store, event_id, lambda event: setattr(event.plan, "slowness", 2))
    await asyncio.sleep(60)
    assert all(len(heard(chat, "40 s for each move, in place of 20 s")) == 1 for chat in (group, *people))


@pytest.mark.parametrize("kind", ["league", "tournament"])
async def test_a_cancellation_is_told_and_the_organiser_learns_who_cannot_be_reached(sim, kind):
    group, (ann, bob, cat), competition_id = await announced(sim, kind)
    sim.tg.block(cat)
    await asyncio.sleep(5)
    heard = NewMessages(sim)
    await decide(sim, ann, group, competition_id, "cancel")
    await asyncio.sleep(60)
    assert len(heard(bob)) == len(heard(bob, "Ann has cancelled")) == 1
    [missed] = heard(group, "I can't tell these players in private: Cat")
    assert missed.mentions == [cat.id] and len(heard(group, "Ann has cancelled")) == 1


@pytest.mark.parametrize("kind", ["league", "tournament"])
async def test_an_early_start_is_told(sim, kind):
    group, (ann, bob, _), competition_id = await announced(sim, kind)
    heard = NewMessages(sim)
    await decide(sim, ann, group, competition_id, "start")
    await asyncio.sleep(10)
    assert len(heard(group, "ahead of its time")) == 1
    assert len(heard(bob, "ahead of its time" if kind == "league" else "")) == 1  # in a tournament, the first round


async def test_a_removal_before_the_start_is_told(sim):
    group, (ann, bob, cat), league_id = await announced(sim, "league")
    heard = NewMessages(sim)
    await remove(sim, ann, group, league_id, bob)
    await asyncio.sleep(10)
    assert len(heard(bob, "Ann has taken you out")) == len(heard(group, "Ann has removed Bob")) == 1 and not heard(cat)


async def test_a_league_that_nobody_enters_is_called_off_aloud(sim):
    group, ann = sim.party("Ann")
    await reply(sim, ann, group, "/league geier")
    heard = NewMessages(sim)
    await asyncio.sleep(4 * DAY)
    assert len(heard(group, "called off")) == 1


async def test_entrants_hear_of_a_tournament_that_an_outage_made_the_bot_miss(sim):
    _, people, _ = await announced(sim, "tournament")
    heard = NewMessages(sim)
    await sim.outage(7 * HOUR)
    await asyncio.sleep(60)
    assert all(len(heard(person, "I was offline at the start")) == 1 for person in people)


async def test_a_withdrawal_from_a_league_is_told_to_the_rivals_whose_games_it_decides(sim):
    group, (ann, bob, cat), league_id = await running_league(sim)
    await beat(sim, league_id, (ann, cat))
    heard = NewMessages(sim)
    await withdraw(sim, cat, league_id)
    await asyncio.sleep(60)
    [news] = heard(bob)
    assert "Cat has withdrawn" in news.text and "your win" in news.text
    assert len(heard(group, "Cat has withdrawn")) == 1 and not heard(ann)


async def test_a_withdrawal_from_a_tournament_is_told_to_the_rivals_to_come(sim):
    group, *people = sim.party(*NAMES[:4], dm=True)
    event_id = await start_event(sim, group, people)
    finish_games(sim, event_id)
    await asyncio.sleep(5)
    event, heard = stored_event(sim, event_id), NewMessages(sim)
    gone, met = (sim.tg.users[event.entrants[each].user_id] for each in event.rounds[0][0].players)
    await withdraw(sim, gone, event_id)
    await asyncio.sleep(10)
    told = [len(heard(chat, f"{gone.name} has withdrawn")) for chat in (group, *people)]
    assert told == [1, *(person not in (gone, met) for person in people)]


async def test_a_league_that_ends_by_itself_tells_each_player_their_last_game_and_their_place(sim):
    _, (ann, bob, cat), league_id = await running_league(sim)
    heard = NewMessages(sim)
    await beat(sim, league_id, (ann, bob))
    assert len(heard(bob, "A game has ended: ✅ Ann › Bob")) == 1 and not heard(cat)
    await beat(sim, league_id, (ann, cat), (bob, cat))
    for person, place in ((ann, "🥇 In the league: place 1"), (bob, "🥈"), (cat, "📊 In the league: place 3")):
        [news] = heard(person, "Final results")
        assert place in news.text


async def test_rivals_hear_who_is_away_and_until_when_but_not_at_night(sim):
    group, (ann, bob, cat), league_id = await running_league(sim, time_zone="UTC")
    await beat(sim, league_id, (ann, cat))
    await until_hour(sim, 1)
    heard = NewMessages(sim)
    await take_days_off(sim, cat, league_id)
    until = sim.clock.now() + DAY
    await until_hour(sim, 7)
    assert not heard(bob)
    await until_hour(sim, 9)
    [news] = heard(bob, "Cat is away until")
    assert abs(times_in(news)[0] - until) < 30 and not heard(ann, "is away") and not heard(group, "is away")


async def test_a_league_started_at_night_says_when_its_players_will_be_called(sim):
    group, (ann, bob, _), league_id = await announced(sim, "league", time_zone="UTC")
    await until_hour(sim, 1)
    heard = NewMessages(sim)
    await decide(sim, ann, group, league_id, "start")
    await asyncio.sleep(60)
    [board] = heard(group, "will be called on")
    assert "08:00 (UTC)" in board.text and not heard(bob)
    await until_hour(sim, 8)
    await asyncio.sleep(60)
    assert agenda_of(sim, bob) and "will be called" not in board.text


async def test_a_player_hears_of_a_league_game_that_they_have_forfeited(sim):
    _, (ann, bob), league_id = await running_league(sim, 2)
    await take_days_off(sim, ann, league_id, 2)
    heard = NewMessages(sim)
    await asyncio.sleep(10 * DAY)
    told = heard(ann, "You have forfeited your game against Bob") + heard(bob, "forfeited your game against Ann")
    assert len(told) == len(stored_league(sim, league_id).matches[0].forfeits) > 0


async def test_whoever_has_no_room_for_a_league_game_is_warned_and_then_told(sim):
    group, (ann, bob, _), league_id = await announced(sim, "league")

    def crowd(tx):
        user = tx.get(User, bob.id)
        user.tables = [f"other{number}" for number in range(MOST_OWN_TABLES)]
        tx.put(user)

    sim.store.transact(crowd)
    heard = NewMessages(sim)
    await decide(sim, ann, group, league_id, "start")
    await asyncio.sleep(DAY)
    [warning] = heard(bob, "I can't deal all your league games")
    await asyncio.sleep(times_in(warning)[0] + 2 * HOUR - sim.clock.now())
    assert heard(bob, "Ann › Bob 🏳") and heard(ann, "Ann › Bob 🏳")


async def test_the_agenda_has_the_new_deadline_soon_after_a_short_outage(sim):
    _, (ann, *_), _ = await running_league(sim)
    await sim.outage(20 * 60)
    await asyncio.sleep(120)
    assert abs(times_in(agenda_of(sim, ann))[-1] - sim.clock.now() - DAY) < 200


async def test_news_that_waits_for_the_morning_keeps_nothing_of_someone_forgotten(sim):
    group, (ann, bob, cat), league_id = await running_league(sim, time_zone="UTC")
    await until_hour(sim, 1)
    await remove(sim, ann, group, league_id, bob)
    await decide(sim, ann, group, league_id, "end")
    await press(sim, ann, await reply(sim, ann, sim.tg.dm(ann), "/forgetme"), "forget")
    await asyncio.sleep(700)
    assert traces(sim.store, ann.id, '"Ann"') == []
    await until_hour(sim, 9)
    assert sim.tg.dm(cat).find("Ended early") and sim.tg.dm(bob).find("has taken you out")


async def test_check_in_calls_all_of_32_people_though_a_message_notifies_only_five(sim):
    group, *people = sim.party(*(f"Player{number}" for number in range(32)), dm=True)
    announcement = await announce(sim, group, people[0], "geier in 30m")
    for person in people:
        await enter(sim, person, announcement)
    heard = NewMessages(sim)
    await asyncio.sleep(stored_event(sim, event_id_of(announcement)).starts_at - 12 * 60 - sim.clock.now())
    assert sorted(each for message in heard(group) for each in message.mentions[:5]) == [each.id for each in people]
    assert len(heard(group)) == 7 and all(heard(person, "Check in now") for person in people)


@pytest.mark.parametrize("message", ["the answer to a link", "an invitation"])
async def test_no_private_message_keeps_the_time_of_a_tournament_that_has_been_moved(sim, message):
    group, ann, bob = sim.party("Ann", "Bob", dm=message == "an invitation")
    event_id = event_id_of(announcement := await announce(sim, group, ann, "geier in 5h"))

    def invite(event):
        event.invited = [bob.id]
        event.tell([bob.id], "invitation")

    if message == "an invitation":
        change_event(sim.store, event_id, invite)
    else:
        await enter(sim, bob, announcement)
    first = await sim.tg.sees(sim.tg.dm(bob), "🗓")
    await move_event(sim, event_id, HOUR)
    await asyncio.sleep(60)
    assert times_in(first)[0] == round(stored_event(sim, event_id).starts_at)
    assert sim.tg.dm(bob).find("has been moved", after=first)


async def test_an_organiser_is_not_told_of_a_win_against_a_rival_whom_they_have_removed(sim):
    group, *people = sim.party(*NAMES[:4], dm=True)
    event_id, ann = await start_event(sim, group, people), people[0]
    event = stored_event(sim, event_id)
    own = event.number_of(ann.id)
    (rival,) = next(set(players) - {own} for players in event.schedule[1] if own in players)
    await remove(sim, ann, group, event_id, sim.tg.users[event.entrants[rival].user_id])
    finish_games(sim, event_id)
    before = await sim.tg.sees(sim.tg.dm(ann), "Round 1: ")
    await sim.eventually(lambda: len(stored_event(sim, event_id).rounds) == 2, 60)
    finish_games(sim, event_id)
    notice = await sim.tg.sees(sim.tg.dm(ann), "Round 3 of 3")
    assert "Round 2: no game and no point" in before.text and "Round 2: no game and no point" in notice.text
    assert re.search(r"Points: \S+", before.text)[0] in notice.text
