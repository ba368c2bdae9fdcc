"""Who is in a league, and who looks on."""

import asyncio

import pytest

from bot.screens.fitting import fits
from engine.competitions.storing import board_of
from engine.people.chats import redraw_chat
from engine.people.departures import depart
from engine.people.model import Departure
from engine.store import keys
from engine.tables import conduct
from tests.support.finished import traces
from tests.support.leagues import lowest, open_panel, reply, sign_up, start_league, stored_league, tables_of
from tests.support.organising import decide
from tests.support.playing import press, refusal, take_turn, verbs


async def ask_to_remove(sim, organiser, group, name):
    await press(sim, organiser, await lowest(sim, group, "tmenu"), "tmenu")
    card = await lowest(sim, group, "tfield")
    for label in (card.keyboard[-3][0].text, name):
        await asyncio.sleep(3)
        await sim.tg.tap(organiser, card, label)
    await asyncio.sleep(3)
    return card


async def watch(sim, person, group):
    await press(sim, person, await lowest(sim, group, "twatch"), "twatch")
    return await lowest(sim, sim.tg.dm(person), "twatch-stop")


async def test_an_organiser_takes_a_name_off_the_list_and_the_next_in_line_is_told(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.model.Competition.most_entrants", 2)
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    league_id, _ = await sign_up(sim, group, [ann, bob, cat])
    card = await ask_to_remove(sim, ann, group, "Bob")
    assert "Take Bob off the list?" in card.text and bob.id in stored_league(sim, league_id).people
    assert (await sim.tg.tap(cat, card, "Yes")).text == refusal("admins-only")
    yes = card.button("Yes").data
    assert (await sim.tg.tap(ann, card, data=yes)).text == "Bob is out."
    assert (await sim.tg.tap(ann, card, data=yes)).text == refusal("event-already-out")
    assert stored_league(sim, league_id).people == [ann.id, cat.id]
    await sim.tg.sees(sim.tg.dm(bob), "Ann has taken you out")
    await sim.tg.sees(sim.tg.dm(cat), "A place has come free")


@pytest.mark.parametrize("change", ["another card", "the start", "the end"])
async def test_a_card_that_is_left_open_goes_once_it_would_be_untrue(sim, change):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id, announcement = await sign_up(sim, group, [ann, bob])
    await press(sim, ann, announcement, "tmenu")
    card = await lowest(sim, group, "tfield")
    for label in ("Time for a move", "48 h"):
        await asyncio.sleep(3)
        await sim.tg.tap(ann, card, label)
    await asyncio.sleep(60)
    assert card.button("48 h") and not card.deleted
    if change == "another card":
        await press(sim, ann, announcement, "tmenu")
    elif change == "the start":
        await asyncio.sleep(stored_league(sim, league_id).starts_at - sim.clock.now())
    else:
        await decide(sim, ann, group, league_id, "cancel")
    await asyncio.sleep(60)
    assert card.deleted or card.text == "🗑"  # Telegram lets a bot delete only for two days
    assert sum("tfield" in verbs(each) for each in group.messages) == (change == "another card")


async def test_a_question_from_before_the_start_forfeits_no_game(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id, _ = await sign_up(sim, group, [ann, bob])
    card = await ask_to_remove(sim, ann, group, "Bob")
    yes = card.button("Yes").data
    await asyncio.sleep(stored_league(sim, league_id).starts_at - sim.clock.now() + 60)
    await sim.tg.tap(ann, card, data=yes)
    assert "rivals' wins" in (await lowest(sim, group, "tout")).text
    assert len(tables_of(sim, bob)) == 1


async def test_a_removed_player_forfeits_and_the_organiser_gains_no_rating_by_it(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True, language="ru")
    league_id = await start_league(sim, group, [ann, bob, cat])
    games = [table.id for table in tables_of(sim, bob)]
    for table_id in games:
        await open_panel(sim, bob, table_id)
        await take_turn(sim, bob, sim.tg.dm(bob), table_id, sim.rng("moves"))
    card = await ask_to_remove(sim, ann, group, "Bob")
    await press(sim, ann, card, "tout")
    await asyncio.sleep(10)
    assert all(fits(each.text, len(row)) for row in card.keyboard for each in row)
    own, other = sorted(map(sim.table, games), key=lambda table: table.seat_number(ann.id) is None)
    assert (conduct.placed_last(own), conduct.unrated_reason(other)) == ([own.seat_number(ann.id)], "removed")
    league = stored_league(sim, league_id)
    assert {each for result in league.results for each in result.forfeits} == {*map(league.number_of, (ann.id, bob.id))}


async def test_a_spectator_sees_a_leagues_table_move_and_no_sealed_bid(sim):
    group, ann, bob, eve = sim.party("Ann", "Bob", "Eve", dm=True)
    await start_league(sim, group, [ann, bob])
    screen, (table,) = await watch(sim, eve, group), tables_of(sim, ann)
    before = screen.text
    assert "league · round 1 of 15" in before
    assert (await press(sim, ann, await lowest(sim, group, "twatch"), "twatch")).text == refusal("watch-own-table")
    for person in (ann, bob):
        assert screen.text == before
        await open_panel(sim, person, table.id)
        await take_turn(sim, person, sim.tg.dm(person), table.id, sim.rng("moves"))
    await sim.tg.sees(sim.tg.dm(eve), "round 2 of 15", timeout=30)
    await press(sim, eve, screen, "twatch-stop")
    await asyncio.sleep(5)
    assert screen.deleted


async def test_a_spectator_reaches_every_table_of_a_large_league(sim):
    group, *players, eve = sim.party(*"ABCDEFG", "Eve", dm=True)
    league_id = await start_league(sim, group, players)
    await press(sim, eve, await watch(sim, eve, group), "twatch-list")
    tables, offered = await lowest(sim, sim.tg.dm(eve), "twatch-page"), []
    for _ in range(2):
        offered += [each.data.split(":")[2] for each in tables.buttons[:-1]]
        await asyncio.sleep(3)
        await press(sim, eve, tables, "twatch-page")
        await asyncio.sleep(3)
    assert sorted(offered) == sorted(match.table_id for match in stored_league(sim, league_id).matches)
    assert len(offered) == 21 and "1/2" in tables.buttons[-1].text


@pytest.mark.parametrize("how", ["leaves", "is forgotten"])
async def test_a_spectator_who_goes_sees_no_more(sim, how):
    group, ann, bob, eve = sim.party("Ann", "Bob", "Evelyn", dm=True)
    league_id = await start_league(sim, group, [ann, bob])
    await watch(sim, eve, group)
    if how == "leaves":
        sim.tg.leave(eve, group)
    else:
        await press(sim, eve, await reply(sim, eve, sim.tg.dm(eve), "/forgetme"), "forget")
    await asyncio.sleep(700)
    assert stored_league(sim, league_id).spectators == tables_of(sim, ann)[0].audience.spectators == []
    if how == "leaves":
        assert not any("twatch-stop" in verbs(each) for each in sim.tg.dm(eve).messages)
    else:
        assert traces(sim.store, eve.id, "Evelyn") == []


async def test_nobody_can_be_removed_from_an_empty_league_and_no_computer_from_a_running_one(sim):
    group, ann = sim.party("Ann", dm=True)
    announcement = await reply(sim, ann, group, "/league jungo")
    empty_id = announcement.button("Join").data.split(":")[1]
    assert (await sim.tg.tap(ann, announcement, data=f"tfield:{empty_id}")).text == refusal("nobody-entered")
    league_id = await start_league(sim, group, [ann], computers=2)
    computer = next(each for each in stored_league(sim, league_id).entrants if each.level)
    answer = await sim.tg.tap(ann, await lowest(sim, group, "twatch"), data=f"tdrop:{league_id}:{computer.name}")
    assert answer.text == refusal("event-already-out")


async def test_a_card_that_was_closed_stays_away_when_the_group_is_redrawn(sim):
    group, ann = sim.party("Ann", dm=True)
    await sign_up(sim, group, [ann])
    await press(sim, ann, await lowest(sim, group, "tmenu"), "tmenu")
    await asyncio.sleep(3)
    await press(sim, ann, await lowest(sim, group, "tfield"), "tclose")
    await asyncio.sleep(10)
    sim.store.transact(lambda tx: redraw_chat(tx, group.id))
    await asyncio.sleep(30)
    assert not any("tfield" in verbs(each) for each in group.messages)


async def test_the_board_shows_at_once_that_the_last_person_has_gone(sim):
    group, ann = sim.party("Ann", dm=True)
    league_id = await start_league(sim, group, [ann], computers=2)
    await asyncio.sleep(30)
    tx = sim.store.begin()
    depart(tx, Departure(ann.id, "forgotten"))
    assert ["HINCRBY", keys.STALE, board_of(stored_league(sim, league_id)).name] in [each[:3] for each in tx.commands()]
