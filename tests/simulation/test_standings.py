"""A game that was played stands, and no button wins a medal or a title."""

import asyncio
from itertools import combinations

import pytest

from engine.competitions.league import model as life
from engine.competitions.league.model import League
from engine.competitions.season import Season
from engine.competitions.storing import save_competition
from engine.owners.bans import ban
from engine.tables import conduct
from tests.support.documents import events_in
from tests.support.leagues import reply, start_league, stored_league, tables_of
from tests.support.organising import decide, remove, withdraw
from tests.support.playing import press
from tests.support.results import NAMES, NewMessages, beat, medals_of, points_of
from tests.support.tournaments import finish_games, message_with, start_event, stored_event, tap_newest


async def league_of(sim, count):
    """The first person organises it, and it has a season."""
    group, *people = sim.party(*NAMES[:count], dm=True)
    league_id = await start_league(sim, group, people)

    def repeat(tx):
        league = tx.get(League, league_id)
        life.set_options(league, league.plan.turn_seconds, league.starts_at, repeats=True)
        save_competition(tx, league)

    sim.store.transact(repeat)
    await asyncio.sleep(60)
    return group, people, league_id


def season_of(sim, competition):
    return {row.name: (row.points, row.titles) for row in sim.get(Season, competition.plan.season_id).rows.values()}


@pytest.mark.parametrize("how", ["withdraws", "is removed", "leaves the group", "is banned", "is forgotten"])
async def test_the_leader_of_a_league_of_six_is_champion_however_a_player_whom_they_beat_goes(sim, how):
    group, (fay, a, b, c, dan, eve), league_id = await league_of(sim, 6)
    await beat(sim, league_id, (a, c), (a, dan), (a, eve), (a, fay), (b, a), (b, dan), (b, eve), (c, b), (fay, b))
    if how == "withdraws":
        await withdraw(sim, c, league_id)
    elif how == "is removed":
        await remove(sim, fay, group, league_id, c)
    elif how == "leaves the group":
        sim.tg.leave(c, group)
    elif how == "is banned":
        sim.store.transact(lambda tx: ban(tx, c.id))
    else:
        await press(sim, c, await reply(sim, c, sim.tg.dm(c), "/forgetme"), "forget")
    await beat(sim, league_id, (dan, eve), (eve, fay), (fay, dan))
    league, podium = stored_league(sim, league_id), await message_with(sim, group, "tfile", timeout=60)
    points = points_of(league)
    assert [points[each.name] for each in (a, b, dan, eve)] == [4, 3, 2, 2]
    assert "Final results" in podium.text and f"🥇 {a.name} · 4" in podium.text
    assert season_of(sim, league)[a.name] == (4, 1) and not any(row.struck for row in league.standings())


async def test_an_organiser_who_wins_one_game_of_fifteen_and_ends_the_league_has_no_medal_or_title(sim):
    group, people, league_id = await league_of(sim, 6)
    await beat(sim, league_id, people[:2])
    heard = NewMessages(sim)
    await decide(sim, people[0], group, league_id, "end")
    await asyncio.sleep(30)
    league, [podium] = stored_league(sim, league_id), heard(group, "Ended early")
    assert "Ann has ended it.\nGames played: 1 of 15.\nThat is under two thirds" in podium.text
    assert medals_of(league) == {} and {titles for _, titles in season_of(sim, league).values()} == {0}
    assert season_of(sim, league)["Ann"] == (0, 0)
    assert all(len(heard(person, "Ended early")) == 1 for person in people)
    await tap_newest(sim, people[1], group, "tseason")
    assert "In the lead" not in (await sim.tg.sees(group, "Ended early: 1")).text
    await press(sim, people[1], await reply(sim, people[1], group, "/tournaments"), "tarchive")
    await sim.tg.sees(group, "Past tournaments and leagues")
    assert "Ended early" in group.find("Past tournaments and leagues").text
    for chat in (group, *map(sim.tg.dm, people)):
        assert not any(medal in each.text for each in heard(chat) for medal in ("🥇 Ann", "🥇 In", "Final results"))


async def test_a_league_that_is_ended_with_no_game_has_no_result(sim):
    group, (ann, bob, _), league_id = await league_of(sim, 3)
    heard = NewMessages(sim)
    await decide(sim, ann, group, league_id, "end")
    await asyncio.sleep(30)
    for chat in (group, bob):
        [news] = heard(chat, "Ended early")
        assert "Ann has ended it.\nNo game was finished, so it has no result." in news.text and not news.photo
    assert sim.get(Season, league_id) is None


@pytest.mark.parametrize(("played", "medals"), [(9, {}), (10, {"Bob": 2, "Cat": 3})])
async def test_two_thirds_bring_medals_but_none_to_the_player_who_ended_it(sim, played, medals):
    group, people, league_id = await league_of(sim, 6)
    await beat(sim, league_id, *list(combinations(people, 2))[:played])
    await decide(sim, people[0], group, league_id, "end")
    podium = await message_with(sim, group, "tfile", timeout=60)
    league = stored_league(sim, league_id)
    assert medals_of(league) == medals and points_of(league)["Ann"] == 5 and season_of(sim, league)["Ann"] == (0, 0)
    assert ("No medal for Ann" in podium.text) == bool(medals) and "🥇" not in podium.text


async def test_forfeits_do_not_count_towards_the_two_thirds(sim):
    group, (ann, bob, cat, dan), league_id = await league_of(sim, 4)
    await beat(sim, league_id, (bob, cat))
    await withdraw(sim, dan, league_id)
    await decide(sim, ann, group, league_id, "end")
    league = stored_league(sim, league_id)
    assert points_of(league) == {"Bob": 3, "Cat": 2, "Ann": 1, "Dan": 0}
    assert (league.games_played, medals_of(league)) == (1, {})


@pytest.mark.parametrize("how", ["by the button", "out of the group"])
async def test_an_organiser_gains_nothing_by_removing_a_rival(sim, how):
    group, (ann, bob, cat, dan), league_id = await league_of(sim, 4)
    await beat(sim, league_id, (ann, cat), (ann, dan), (bob, cat))
    [duel], heard = tables_of(sim, ann), NewMessages(sim)
    if how == "by the button":
        await remove(sim, ann, group, league_id, bob)
    else:
        sim.tg.set_status(group, bob, "kicked", by=ann)
    await beat(sim, league_id, (cat, dan))
    await asyncio.sleep(30)
    league = stored_league(sim, league_id)
    assert points_of(league) == {"Ann": 2, "Bob": 2, "Cat": 1, "Dan": 1}
    assert "Ann" not in medals_of(league) and season_of(sim, league)["Ann"] == (0, 0)
    assert conduct.winners(sim.table(duel.id)) == [duel.seat_number(bob.id)]
    [news] = heard(group, "Ann has removed Bob")
    assert "Ann plays too, and so gets no win from this" in news.text
    assert len(heard(bob, "Ann has taken you out of this league")) == len(heard(dan, "Ann has removed Bob")) == 1
    assert not heard(cat, "removed")


async def test_removing_a_rival_costs_the_medal_also_if_theirs_was_the_last_game(sim):
    group, (ann, bob, cat), league_id = await league_of(sim, 3)
    await beat(sim, league_id, (ann, cat), (cat, bob))
    await remove(sim, ann, group, league_id, bob)
    await asyncio.sleep(30)
    league = stored_league(sim, league_id)
    assert points_of(league)["Ann"] == 1 and set(medals_of(league)) == {"Bob", "Cat"}


async def test_removing_everyone_else_makes_no_friend_champion(sim):
    group, (ann, bob, cat, dan), league_id = await league_of(sim, 4)
    for person in (cat, dan, ann):
        await remove(sim, ann, group, league_id, person)
    podium = await message_with(sim, group, "tfile", timeout=60)
    assert "Ended early" in podium.text and "Too few players were left" in podium.text
    league = stored_league(sim, league_id)
    assert (points_of(league)[bob.name], medals_of(league)) == (3, {})


@pytest.mark.parametrize(("how", "goes_on"), [("abort", True), ("cancel", False), ("ban", False)])
async def test_a_tournament_that_is_ended_keeps_its_finished_games(sim, how, goes_on):
    group, ann, *players = sim.party(*NAMES[:5], dm=True, time_zone="UTC")
    event_id = await start_event(sim, group, [ann, *players[:3]], "geier every day 20:00")
    finish_games(sim, event_id)
    await asyncio.sleep(35)
    before, heard = stored_event(sim, event_id).results, NewMessages(sim)
    if how == "ban":
        sim.store.transact(lambda tx: ban(tx, group.id))
    else:
        await decide(sim, ann, group, event_id, how)
    await asyncio.sleep(30)
    event = stored_event(sim, event_id)
    assert event.results == before and len(before) == 2 and medals_of(event) == {}
    assert all(len(heard(person, "Games played: 2 of 6")) == 1 for person in players[:3])
    assert bool(events_in(sim.store, group.id)) == goes_on


async def test_in_an_event_of_one_game_the_loser_cannot_take_the_title_away_by_withdrawing(sim):
    _, (_, bob), league_id = await league_of(sim, 2)
    await withdraw(sim, bob, league_id)
    await asyncio.sleep(60)
    league = stored_league(sim, league_id)
    assert (medals_of(league), league.cut_short) == ({"Ann": 1}, False)
