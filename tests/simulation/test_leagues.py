"""Leagues, in simulated time."""

import asyncio

import pytest

from engine.competitions.league.model import DAY, HOUR, League
from engine.competitions.model import Club
from engine.competitions.season import Season
from engine.people.model import User
from tests.simulation.leagues import run_league
from tests.support.double_taps import double_tap
from tests.support.finished import traces
from tests.support.leagues import agenda_of, lowest, open_panel, reply, sign_up, start_league, stored_league, tables_of
from tests.support.organising import decide, take_days_off, withdraw
from tests.support.playing import play_to_end, press, refusal, screen_of, take_turn


@pytest.mark.long
async def test_a_league_of_four_gets_through_days_off_a_no_show_and_outages(sim):
    violations, figures = await run_league(sim, 4)
    assert violations == []
    assert figures["games"] == 6 and figures["most calls in a day"] <= 3


async def test_it_is_set_up_by_buttons_and_starts_on_its_date(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    assert (await reply(sim, bob, group, "/league geier")).text == refusal("admins-only")
    assert "Name one game" in (await reply(sim, ann, group, "/league geier friday 20:00")).text
    card = await reply(sim, ann, group, "/league")
    for label in ("Hol's der Geier", "12 h", "In 3 days"):
        await asyncio.sleep(3)
        await sim.tg.tap(ann, card, label)
    (league_id,) = sim.get(Club, group.id).competitions
    announcement = await lowest(sim, group, "tjoin")
    assert all(said in announcement.text for said in ("12 h for each move", "up to 8 days"))
    await sim.tg.tap(bob, announcement, "Join")
    await double_tap(sim, ann, announcement, "Start now")
    await asyncio.sleep(3 * DAY - HOUR)
    assert not stored_league(sim, league_id).has_started
    await asyncio.sleep(2 * HOUR + 1)
    assert [table.timing.turn for table in tables_of(sim, bob)] == [12 * HOUR]


@pytest.mark.parametrize(("computers", "tables", "seats"), [(11, 11, {2}), (12, 5, {3, 4, 5})])
async def test_all_of_a_players_games_are_open_at_once_in_one_list(sim, monkeypatch, computers, tables, seats):
    monkeypatch.setattr("engine.opponents.thinking.choose", lambda level, decision, *_: decision.legal[0])
    group, ann = sim.party("Ann")
    await start_league(sim, group, [ann], computers=computers)
    agenda = await lowest(sim, sim.tg.dm(ann), "lown")
    assert len(tables_of(sim, ann)) == tables and {len(table.seats) for table in tables_of(sim, ann)} <= seats
    assert f"Your move in {tables} games" in agenda.text and sim.tg.dm(ann).messages[-1] is agenda
    await asyncio.sleep(10)  # for the private chat's budget, as a late panel is no longer a double tap's
    again = await reply(sim, ann, sim.tg.dm(ann), "/hand")
    await double_tap(sim, ann, again, again.keyboard[-2][0].text)
    assert not any(table.own_seat(ann.id)[1].last_tap for table in tables_of(sim, ann))
    assert [each.text for each in again.buttons] == [each.text for each in agenda.buttons]


async def test_a_game_waits_for_room_among_a_players_twenty_tables(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)

    def keep_busy(tx):
        user = tx.get(User, ann.id)
        user.tables = [f"other{number}" for number in range(19)]
        tx.put(user)

    await asyncio.sleep(1)
    sim.store.transact(keep_busy)
    league_id = await start_league(sim, group, [ann, bob, cat])
    (first,) = tables_of(sim, ann)
    for person in (ann, bob, cat):
        if first.seat_number(person.id) is not None:
            await open_panel(sim, person, first.id)
    await play_to_end(sim, group, [ann, bob, cat], first.id, in_dm=[ann, bob, cat])
    assert all(match.table_id for match in stored_league(sim, league_id).matches)
    assert len(sim.get(User, ann.id).tables) == 20


async def test_the_end_date_is_announced_and_computers_then_finish_the_game(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.league.model.longest", lambda plan: 5 * DAY)
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id = await start_league(sim, group, [ann, bob])
    (table,) = tables_of(sim, ann)
    for person in (ann, bob):
        await open_panel(sim, person, table.id)
    while not stored_league(sim, league_id).ending:
        for person, wait in ((ann, 23 * HOUR), (bob, 0)):
            await take_turn(sim, person, sim.tg.dm(person), table.id, sim.rng("moves"))
            await asyncio.sleep(wait)
    assert group.find("The end date is near") and "The end date is near" in str(sim.tg.calls).partition("lown")[2]
    assert "Time was up, so computers finished the game" in screen_of(sim.tg.dm(ann), table.id).text
    assert "🥇 Ann" in group.messages[-1].text and group.messages[-1].photo


async def test_an_outage_and_days_off_move_the_end_and_cost_no_turn(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id = await start_league(sim, group, [ann, bob])
    ends_at, (table,) = stored_league(sim, league_id).ends_at, tables_of(sim, ann)
    await sim.outage(20 * DAY)
    await asyncio.sleep(100)
    assert stored_league(sim, league_id).ends_at >= ends_at + 20 * DAY
    ends_at = stored_league(sim, league_id).ends_at
    await double_tap(sim, ann, agenda_of(sim, ann), "Days off and more")
    card = await lowest(sim, sim.tg.dm(ann), "loff")
    two_days = card.button("2 days").data
    await take_days_off(sim, ann, league_id, 2)
    await asyncio.sleep(5)
    calls = len(sim.tg.calls)
    assert (await sim.tg.tap(ann, card, data=two_days)).text == refusal("league-already-off")
    await take_turn(sim, bob, sim.tg.chats[(await open_panel(sim, bob, table.id)).chat_id], table.id, sim.rng(""))
    await asyncio.sleep(2 * DAY - 60)
    assert not any(each.method == "sendMessage" and each.chat_id == ann.id for each in list(sim.tg.calls)[calls:])
    await asyncio.sleep(DAY - 60)
    assert sim.table(table.id).moves == [] and stored_league(sim, league_id).ends_at == ends_at + 2 * DAY
    card = await lowest(sim, sim.tg.dm(ann), "lown")
    assert (await sim.tg.tap(ann, card, data=two_days)).text == refusal("league-no-days-off")
    shown = [each for each in sim.tg.dm(ann).messages if "Your move in" in each.text]
    assert shown == [card]


async def test_a_season_goes_on_and_whoever_is_forgotten_leaves_no_trace(sim):
    group, ann, bob = sim.party("Ann", "Bobby", dm=True)
    league_id, announcement = await sign_up(sim, group, [ann, bob], 'geier "Winter cup"')
    await sim.tg.tap(ann, announcement, "Manage")
    card = await lowest(sim, group, "toption")
    for label in ("Held", "season", "Start now", "Yes"):
        await asyncio.sleep(3)
        await sim.tg.tap(ann, card, label)
    await lowest(sim, sim.tg.dm(bob), "lown")
    await press(sim, bob, await reply(sim, bob, sim.tg.dm(bob), "/forgetme"), "forget")
    await asyncio.sleep(700)
    (following,) = sim.get(Club, group.id).competitions
    assert sim.get(League, following).plan.name == "Winter cup" and sim.get(Season, league_id).events == 1
    assert traces(sim.store, bob.id, "Bobby") == [] and agenda_of(sim, bob) is agenda_of(sim, ann) is None


async def test_only_an_organiser_of_its_group_ends_it_and_the_games_so_far_stand(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    other, eve = sim.party("Eve")
    league_id = await start_league(sim, group, [ann, bob, cat])
    sim.tg.leave(cat, group)
    board = await sim.tg.sees(group, "2 of 3 games played", timeout=30)
    forged = f"tgo:{league_id}:end:0"
    assert (await sim.tg.tap(bob, board, data=forged)).text == refusal("admins-only")
    assert (await sim.tg.tap(eve, await reply(sim, eve, other, "/play"), data=forged)).text == refusal(
        "event-other-chat"
    )
    await sim.tg.tap(ann, board, "Manage")
    await double_tap(sim, ann, await lowest(sim, group, "tconfirm"), "End it early")
    assert not stored_league(sim, league_id).ending
    await decide(sim, ann, group, league_id, "end")
    assert (await lowest(sim, group, "tfile")).photo and len(stored_league(sim, league_id).results) == 2
    assert tables_of(sim, ann) == tables_of(sim, bob) == []


async def test_a_full_league_has_a_waiting_list(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.model.Competition.most_entrants", 2)
    group, ann, bob, cat, dan, eve = sim.party("Ann", "Bob", "Cat", "Dan", "Eve")
    league_id, _ = await sign_up(sim, group, [ann, bob, cat, dan, eve])
    await sim.tg.sees(sim.tg.dm(dan), "number 2 on the waiting list")
    await sim.tg.sees(group, "Waiting list: Cat, Dan, Eve")
    for person in (cat, bob):
        await withdraw(sim, person, league_id)
    league = stored_league(sim, league_id)
    assert (league.people, league.waiting_ids) == ([ann.id, dan.id], [eve.id])
