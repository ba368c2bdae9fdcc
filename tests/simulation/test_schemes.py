"""What an organiser's or an entrant's buttons must not do to everyone else."""

import asyncio

import pytest

from engine.competitions.storing import find_open, open_tables
from engine.people.model import User
from engine.tables import endings
from engine.tables.storing import save_table
from tests.support.leagues import agenda_of, open_panel, sign_up, start_league, stored_league, tables_of
from tests.support.organising import decide, take_days_off, withdraw
from tests.support.playing import press, take_turn
from tests.support.results import NAMES, NewMessages, beat, medals_of, points_of, until_hour
from tests.support.tournaments import (
    announce,
    enter,
    event_id_of,
    message_with,
    play_event,
    start_event,
    stored_event,
    table_of,
)

pytestmark = pytest.mark.long


@pytest.mark.parametrize("moves", [True, False])
async def test_whoever_never_comes_to_the_table_has_no_medal(sim, moves):
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True)
    league_id = await start_league(sim, group, [ann, bob, cat])
    await withdraw(sim, cat, league_id)
    [table] = tables_of(sim, bob)
    if moves:
        await open_panel(sim, bob, table.id)
        await take_turn(sim, bob, sim.tg.dm(bob), table.id, sim.rng("moves"))
    await asyncio.sleep(25 * 3600 * (1 + moves))
    await beat(sim, league_id, (ann, bob))
    league = stored_league(sim, league_id)
    assert (points_of(league)["Bob"], "Bob" in medals_of(league)) == (1, moves)


async def test_a_no_show_whose_jungo_game_ends_before_the_forfeit_has_no_medal(sim):
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True)
    event_id = await start_event(sim, group, [ann, bob, cat], "jungo in 10m")
    table_id = table_of(sim, bob, event_id).id
    await play_event(sim, [ann, cat], event_id, lambda _: sim.table(table_id).own_seat(bob.id)[1].timeouts == 3)

    def bob_goes_out(tx):
        [table] = open_tables(tx, find_open(tx, event_id))
        endings.finish(table, "played", tx.now, [["Bob", "Ann", "Cat"].index(seat.name) + 1 for seat in table.seats])
        save_table(tx, table)

    sim.store.transact(bob_goes_out)
    podium = await message_with(sim, group, "tfile", timeout=60)
    assert medals_of(stored_event(sim, event_id)) == {"Ann": 2}
    assert "No medal for Bob: it takes at least one move" in podium.text


async def test_a_podium_that_calls_its_winners_waits_for_the_morning(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, time_zone="UTC")
    await until_hour(sim, 12)
    league_id = await start_league(sim, group, [ann, bob])
    await until_hour(sim, 3)
    heard = NewMessages(sim)
    await beat(sim, league_id, (ann, bob))
    await until_hour(sim, 7)
    assert not heard(group) and not heard(bob)
    await until_hour(sim, 9)
    assert len(heard(group, "🥇 Ann")) == len(heard(bob, "Final results")) == 1


async def test_a_place_in_a_league_that_comes_free_at_night_is_told_in_the_morning(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.model.Competition.most_entrants", 2)
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True, time_zone="UTC")
    league_id, _ = await sign_up(sim, group, [ann, bob, cat])
    await until_hour(sim, 3)
    heard = NewMessages(sim)
    await withdraw(sim, bob, league_id)
    await until_hour(sim, 7)
    assert not heard(cat)
    await until_hour(sim, 9)
    assert len(heard(cat, "A place has come free")) == 1


@pytest.mark.parametrize("then", ["starts", "is called off"])
async def test_a_tournaments_card_goes_once_it_would_be_untrue(sim, then):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    announcement = await announce(sim, group, ann)
    for person in (ann, bob) if then == "starts" else ():
        await enter(sim, person, announcement)
    await press(sim, ann, announcement, "tmenu")
    card = await message_with(sim, group, "ttime")
    await asyncio.sleep(500)
    assert not card.deleted
    await asyncio.sleep(130)
    assert card.deleted


async def test_a_league_goes_on_calling_someone_who_has_forfeited_a_game_that_goes_on(sim):
    """Bob has missed turns as well, so the duel lasts until he has moved or forfeited too."""
    group, ann, bob, cat = sim.party(*NAMES[:3], dm=True)
    league_id = await start_league(sim, group, [ann, bob, cat])
    await asyncio.sleep(49 * 3600)
    await take_days_off(sim, bob, league_id, 2)
    await take_days_off(sim, cat, league_id, 2)
    [kept] = (table for table in tables_of(sim, ann) if table.seat_number(cat.id) is not None)
    await open_panel(sim, ann, kept.id)
    await take_turn(sim, ann, sim.tg.dm(ann), kept.id, sim.rng("moves"))
    await asyncio.sleep(24 * 3600)
    assert "Bob" not in agenda_of(sim, ann).text and "In 1 game it is a rival's move" in agenda_of(sim, ann).text


async def test_league_games_that_are_forfeited_together_are_told_together(sim):
    group, ann, *rivals = sim.party(*NAMES[:4], dm=True)
    await start_league(sim, group, [ann, *rivals])
    heard = NewMessages(sim)
    await asyncio.sleep(73 * 3600)
    [news] = heard(ann, "You have forfeited")
    assert news.text.count("You have forfeited") == 3


async def test_the_card_of_the_next_date_knows_that_it_has_been_announced(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True, time_zone="UTC")
    await until_hour(sim, 19)
    announcement = await announce(sim, group, ann, "geier every day 20:00")
    await asyncio.sleep(3500)
    for person in (ann, bob):
        await enter(sim, person, announcement)
    await asyncio.sleep(120)
    await decide(sim, ann, group, event_id_of(announcement), "abort")
    assert "I'll announce it" not in (await sim.tg.sees(group, "The next one:", button="Done")).text


async def test_the_others_play_a_league_game_for_which_one_of_them_has_no_room(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.league.model.longest", lambda plan: 4 * 3600)
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await asyncio.sleep(1)
    sim.store.transact(lambda tx: tx.put(tx.get(User, ann.id).model_copy(update={"tables": ["other"] * 20})))
    league_id = await start_league(sim, group, [ann, bob], computers=11)
    heard = NewMessages(sim)
    await asyncio.sleep(2.5 * 3600)
    league = stored_league(sim, league_id)
    hers = [match for match in league.matches if league.number_of(ann.id) in match.players]
    assert {(bool(match.table_id), *match.forfeits) for match in hers} == {(True, league.number_of(ann.id))}
    assert len(heard(ann, "You had no room")) == 1
