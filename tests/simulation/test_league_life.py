"""What a league's players meet beside their moves: other commands, changes to the group, and a fair end date."""

import asyncio

from engine.competitions.league.model import DAY, HOUR
from engine.people.model import User
from tests.support.double_taps import double_tap
from tests.support.finished import traces
from tests.support.leagues import agenda_of, lowest, open_panel, reply, sign_up, start_league, stored_league, tables_of
from tests.support.playing import (
    awaited,
    current,
    leave_game,
    play_to_end,
    press,
    refusal,
    screen_of,
    take_turn,
    times_in,
)
from tests.support.tournaments import tap_newest


async def take_a_day_off(sim, person):
    await press(sim, person, await lowest(sim, sim.tg.dm(person), "lown"), "lown")
    await asyncio.sleep(3)
    await press(sim, person, await lowest(sim, sim.tg.dm(person), "loff"), "loff")
    await tap_newest(sim, person, sim.tg.dm(person), "loff-yes")
    await sim.settled(sim.tg.dm(person))


async def test_other_commands_know_of_a_league(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)
    league_id, announcement = await sign_up(sim, group, [ann, bob, cat], 'geier "Winter cup"')
    dm = sim.tg.dm(bob)
    assert (await press(sim, bob, announcement, "tjoin")).text == refusal("league-already-entered")
    for chat in (group, dm):
        assert "Winter cup" in (await reply(sim, bob, chat, "/tournaments")).text
    await press(sim, ann, announcement, "tstart")
    await press(sim, ann, await lowest(sim, group, "tgo"), "tgo")
    await asyncio.sleep(60)
    assert (await reply(sim, bob, group, "/stop")).text == refusal("league-stop")
    assert (await reply(sim, bob, dm, "/stop")).text == refusal("league-table")
    labels = " ".join(each.text for each in (await reply(sim, bob, dm, "/games")).buttons)
    assert "Ann" in labels and "Cat" in labels
    await asyncio.sleep(60)
    sim.tg.follow(bob, (await reply(sim, bob, group, "/leave")).buttons[0].url)
    assert "You forfeit" in (await lowest(sim, dm, "tquit-yes")).text
    tables = await reply(sim, bob, dm, "/leave")
    await double_tap(sim, bob, tables, tables.buttons[0].text)
    assert len(tables_of(sim, bob)) == 2
    await asyncio.sleep(3)
    await press(sim, bob, await lowest(sim, dm, "tquit-yes"), "tquit-yes")
    assert tables_of(sim, bob) == [] and bob.id not in stored_league(sim, league_id).people


async def test_before_the_start_a_player_can_leave_from_the_private_chat(sim):
    group, ann = sim.party("Ann", dm=True)
    league_id, _ = await sign_up(sim, group, [ann])
    question = await reply(sim, ann, sim.tg.dm(ann), "/leave")
    assert "forfeit" not in question.text
    await asyncio.sleep(3)
    await press(sim, ann, question, "tquit-yes")
    assert stored_league(sim, league_id).entrants == []


async def test_the_link_that_enters_a_league_lapses_for_someone_who_has_left_the_group(sim):
    group, ann, eve = sim.party("Ann", "Eve")
    league_id, announcement = await sign_up(sim, group, [ann])
    link = (await press(sim, eve, announcement, "tjoin")).url
    sim.tg.leave(eve, group)
    await sim.tg.sees(sim.tg.dm(eve), after=sim.tg.follow(eve, link))
    assert stored_league(sim, league_id).people == [ann.id]


async def test_a_day_off_stops_the_clock_which_then_goes_on_and_the_rival_sees_why(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start_league(sim, group, [ann, bob])
    (table,), dm = tables_of(sim, ann), sim.tg.dm(ann)
    for person in (ann, bob):
        await open_panel(sim, person, table.id)
    await take_turn(sim, bob, sim.tg.dm(bob), table.id, sim.rng("moves"))
    await asyncio.sleep(sim.table(table.id).own_seat(ann.id)[1].clock + DAY - 600 - sim.clock.now())
    await take_a_day_off(sim, ann)
    back_at = sim.table(table.id).own_seat(ann.id)[1].off_until
    for message in (agenda_of(sim, ann), await current(sim, dm, table.id)):
        assert any(0 <= back_at + 600 - shown < 60 for shown in times_in(message))
    rivals = await current(sim, sim.tg.dm(bob), table.id)
    assert "Ann is away until" in rivals.text and round(back_at) in times_in(rivals)
    await asyncio.sleep(back_at + 530 - sim.clock.now())
    assert sim.table(table.id).moves == []
    await asyncio.sleep(80)
    assert len(sim.table(table.id).stand_in_moves) == 1


async def test_after_an_outage_no_deadline_is_shown_in_the_past(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start_league(sim, group, [ann, bob])
    await open_panel(sim, ann, table_id := tables_of(sim, ann)[0].id)
    await sim.outage(3 * DAY)
    await asyncio.sleep(120)
    for message in (agenda_of(sim, ann), await current(sim, sim.tg.dm(ann), table_id)):
        assert abs(times_in(message)[-1] - sim.clock.now() - DAY) < 200


async def test_at_the_end_date_it_makes_no_difference_who_was_slower(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.league.model.longest", lambda plan: 3 * DAY)
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    league_id = await start_league(sim, group, [ann, bob], "jungo")
    table_id = tables_of(sim, ann)[0].id
    for person in (ann, bob):
        await open_panel(sim, person, table_id)
    while not stored_league(sim, league_id).ending:
        turn, (mover,) = sim.table(table_id).position.turn, awaited(sim, table_id, [ann, bob])
        await asyncio.sleep((23 if mover is ann else 20) * HOUR)
        await play_to_end(sim, sim.tg.dm(mover), [mover], table_id, until=lambda now, was=turn: now.position.turn > was)
    table = sim.table(table_id)
    assert (table.autoplay, table.result.forfeits, table.result.places) == (True, [], list(table.position.places))
    assert "Time was up, so computers finished" in screen_of(sim.tg.dm(ann), table_id).text


async def test_whoever_keeps_a_game_from_opening_until_half_time_forfeits_it(sim, monkeypatch):
    monkeypatch.setattr("engine.competitions.league.model.longest", lambda plan: 2 * DAY)
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat", dm=True)

    def sit_at(count):
        def change(tx):
            user = tx.get(User, ann.id)
            user.tables = [f"other{number}" for number in range(count)]
            tx.put(user)

        sim.store.transact(change)

    await asyncio.sleep(1)
    sit_at(20)
    league_id = await start_league(sim, group, [ann, bob, cat])
    await asyncio.sleep(DAY - HOUR)
    assert stored_league(sim, league_id).results == []
    await asyncio.sleep(2 * HOUR)
    league = stored_league(sim, league_id)
    assert [list(result.forfeits) for result in league.results] == [[league.number_of(ann.id)]] * 2


async def test_a_league_follows_a_new_language_a_block_and_a_supergroup(sim):
    group, ann, bob = sim.party("Ann", "Bobby", kind="group")
    league_id = await start_league(sim, group, [ann, bob])
    agenda, dm = await lowest(sim, sim.tg.dm(ann), "lown"), sim.tg.dm(ann)
    await sim.tg.tap(ann, await reply(sim, ann, dm, "/start"), data="language:ru")
    await sim.settled(dm)
    assert "Ваш ход" in agenda.text
    sim.tg.block(bob)
    supergroup = sim.tg.migrate(group)
    await sim.tg.sees(supergroup, "0 of 1 games played", timeout=30)
    await asyncio.sleep(13 * HOUR)
    sim.tg.unblock(bob)
    await press(sim, bob, await reply(sim, bob, sim.tg.dm(bob), "/forgetme"), "forget")
    await asyncio.sleep(700)
    assert stored_league(sim, league_id).ending == "played" and supergroup.messages[-1].photo
    assert traces(sim.store, bob.id, "Bobby") == []


async def test_a_double_tap_on_next_game_makes_no_move_in_the_next(sim):
    group, ann = sim.party("Ann")
    await start_league(sim, group, [ann], "jungo", computers=2)
    await asyncio.sleep(10)
    (first, second), dm = tables_of(sim, ann), sim.tg.dm(ann)
    await open_panel(sim, ann, first.id)
    await leave_game(sim, ann, dm, first.id)
    await asyncio.sleep(10)
    await double_tap(sim, ann, await lowest(sim, dm, "next"), "Next game")
    assert sim.table(second.id).moves == second.moves
