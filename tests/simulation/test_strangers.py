"""Find a game."""

import asyncio
from collections import Counter

from engine.people.model import User
from engine.ratings.model import Record, Stats
from engine.strangers.model import Search
from engine.tables.model import Table
from tests.chaos.check_keys import documents
from tests.simulation.strangers import SLOW, at_the_choice, search
from tests.support.double_taps import double_tap
from tests.support.finished import traces
from tests.support.playing import leave_game, play_to_end, press, refusal, screen_of


async def confirm(sim, person):
    await double_tap(sim, person, await sim.tg.sees(sim.tg.dm(person), button="I'm here"), "I'm here")


def pairs(sim):
    return sorted(sorted(seat.name for seat in table.seats) for table in documents(sim.store, Table))


async def test_a_quick_game_starts_once_both_are_there_is_rated_and_links_to_no_account(sim):
    people = ann, bob = await at_the_choice(sim, "Ann"), await at_the_choice(sim, "Bob")
    await search(sim, ann)
    await sim.tg.sees(sim.tg.dm(ann), "You are waiting")
    await search(sim, bob)
    await confirm(sim, ann)
    (table,) = documents(sim.store, Table)
    assert table.in_lobby
    await confirm(sim, bob)
    assert not any(seat.sealed_move for seat in sim.table(table.id).seats)
    await play_to_end(sim, sim.tg.dm(ann), people, table.id, people, until=lambda table: table.position.turn == 1)
    sim.tg.command(ann, sim.tg.dm(ann), "/stop")
    await sim.tg.sees(sim.tg.dm(bob), "Ann asks to stop")
    await play_to_end(sim, sim.tg.dm(ann), people, table.id, people)
    assert "rating" in screen_of(sim.tg.dm(bob), table.id).text
    await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table.id), "Rematch")
    await sim.tg.tap(bob, await sim.tg.sees(sim.tg.dm(bob), "asked for a rematch"), "Join")
    assert sim.table(sim.table(table.id).rematch_id).position
    for reader, other in (people, people[::-1]):
        assert not any(str(other.id) in str(call.params) for call in sim.tg.calls if call.chat_id == reader.id)


async def test_whoever_confirmed_goes_on_searching_when_the_other_does_not(sim):
    ann, bob, cat = [await at_the_choice(sim, name) for name in ("Ann", "Bob", "Cat")]
    await search(sim, ann, bob)
    await confirm(sim, ann)
    asked = sim.tg.dm(bob).find(button="I'm here")
    await sim.tg.sees(sim.tg.dm(bob), "you didn't confirm", after=asked, timeout=65)
    await sim.tg.sees(sim.tg.dm(ann), "You are waiting")
    await search(sim, cat)
    await sim.tg.tap(ann, await sim.tg.sees(sim.tg.dm(ann), "Cat", button="Leave"), "Leave")
    await sim.tg.sees(sim.tg.dm(cat), "the other player left")
    await sim.tg.sees(sim.tg.dm(cat), "You are waiting")
    assert pairs(sim) == [] and not sim.tg.dm(ann).find("You are waiting")


async def test_a_search_can_be_cancelled_offers_computers_and_ends_by_itself(sim):
    dm = sim.tg.dm(ann := await at_the_choice(sim, "Ann"))
    await double_tap(sim, ann, dm.messages[-1], SLOW)
    waiting = await sim.tg.sees(dm, "You are waiting")
    cancel = waiting.button("Cancel").data
    await sim.tg.tap(ann, waiting, data=cancel)
    await sim.tg.sees(dm, "was cancelled")
    await search(sim, ann)
    assert (await sim.tg.tap(ann, waiting, data=cancel)).text == refusal("search-over")
    await asyncio.sleep(28)
    assert not dm.find(button="Play computers")
    await sim.tg.tap(ann, await sim.tg.sees(dm, "unrated", button="Play computers"), "Play computers")
    assert "🤖" in (await sim.tg.sees(dm, "round 1 of 15")).text
    await search(sim, ann)
    await sim.tg.sees(dm, "Nobody came", after=await sim.tg.sees(dm, "You are waiting"), timeout=610)


async def test_people_are_seated_near_their_rating(sim):
    people = [await at_the_choice(sim, name) for name in "ABCD"]
    for person, mu in zip(people, (10, 40, 12, 43), strict=True):
        sim.store.transact(lambda tx, one=person, mu=mu: tx.put(Stats(id=one.id, records={"geier": Record(mu=mu)})))
    await search(sim, *people, label=SLOW)
    await asyncio.sleep(5)
    assert pairs(sim) == [["A", "C"], ["B", "D"]]
    assert all(table.position and table.timing.turn == 86400 for table in documents(sim.store, Table))


async def test_someone_who_was_refused_is_never_met_again_and_forgetting_leaves_no_trace(sim):
    ann, bob = await at_the_choice(sim, "Ann"), await at_the_choice(sim, "Bobby")
    await search(sim, ann, bob, label=SLOW)
    (table,) = await sim.eventually(lambda: documents(sim.store, Table))
    await leave_game(sim, ann, sim.tg.dm(ann), table.id)
    await double_tap(sim, ann, await sim.tg.sees(sim.tg.dm(ann), button="Don't meet again"), "Don't meet again")
    await sim.tg.tap(ann, await sim.tg.sees(sim.tg.dm(ann), button="Yes, never"), "Yes")
    assert (await sim.tg.tap(bob, screen_of(sim.tg.dm(bob), table.id), "Rematch")).text == refusal("rival-unavailable")
    await search(sim, ann, bob, label=SLOW)
    await asyncio.sleep(60)
    assert pairs(sim) == []
    dm = sim.tg.dm(bob)
    await press(sim, bob, await sim.tg.sees(dm, after=sim.tg.command(bob, dm, "/forgetme")), "forget")
    await asyncio.sleep(700)
    assert traces(sim.store, bob.id, "Bobby") == [] and not dm.find("You are waiting")


async def test_two_hundred_who_search_at_once_are_each_seated_once(sim):
    people = [sim.tg.user(f"P{number}", started=True) for number in range(200)]
    rng = sim.rng("races")
    sim.line.before_commit = lambda: rng.random() < 0.05 and sim.workers.work()
    menus = [sim.tg.post(sim.tg.dm(person), sim.tg.bot, text="Menu") for person in people]
    await asyncio.gather(
        *(sim.tg.fire(each, menu, data="search:jungo:slow") for each, menu in zip(people, menus, strict=True))
    )
    await asyncio.sleep(5)
    seats = Counter(seat.user_id for table in documents(sim.store, Table) for seat in table.seats)
    assert seats == Counter(person.id for person in people)
    assert {len(user.tables) for user in documents(sim.store, User)} == {1}


async def test_a_double_tap_on_play_computers_makes_no_bid(sim):
    await search(sim, ann := await at_the_choice(sim, "Ann"))
    offer = await sim.tg.sees(sim.tg.dm(ann), button="Play computers", timeout=60)
    await asyncio.sleep(5)
    await sim.tg.tap(ann, offer, "Play computers")
    panel = await sim.tg.sees(sim.tg.dm(ann), button="13")
    assert (await sim.tg.tap(ann, panel, "13")).text == refusal("double-tap")


async def test_stop_and_leave_end_a_search_and_leaving_before_the_first_move_is_a_rated_loss(sim):
    people = ann, bob = await at_the_choice(sim, "Ann"), await at_the_choice(sim, "Bob")
    for command in ("/stop", "/leave"):
        await search(sim, ann)
        await asyncio.sleep(5)
        said = await sim.tg.sees(sim.tg.dm(ann), after=sim.tg.command(ann, sim.tg.dm(ann), command))
        assert said.text == "The search was cancelled." and sim.get(Search, ann.id).outcome == "cancelled"
    await search(sim, ann, bob)
    await sim.tg.sees(sim.tg.dm(ann), button="I'm here")
    sim.tg.command(ann, sim.tg.dm(ann), "/stop")
    await sim.tg.sees(sim.tg.dm(ann), "You left this table")
    await search(sim, ann, bob, label=SLOW)
    await asyncio.sleep(10)
    (table,) = documents(sim.store, Table)
    second = next(each for each in people if each.id != table.opener_id)
    await leave_game(sim, second, sim.tg.dm(second), table.id)
    result = await sim.tg.sees(sim.tg.dm(second), f"Placed last for leaving: {second.name}")
    assert (sim.table(table.id).moves, "rating 947" in result.text) == ([], True)


async def test_stop_ends_a_search_while_a_daily_deal_is_open(sim):
    ann = await at_the_choice(sim, "Ann")
    await search(sim, ann)
    menu = await sim.tg.sees(sim.tg.dm(ann), button="Jungo", after=sim.tg.command(ann, sim.tg.dm(ann), "/daily"))
    await sim.tg.tap(ann, menu, "Jungo")
    await sim.tg.sees(sim.tg.dm(ann), "The search was cancelled.", after=sim.tg.command(ann, sim.tg.dm(ann), "/stop"))
    assert (sim.get(Search, ann.id).outcome, len(list(documents(sim.store, Table)))) == ("cancelled", 1)


async def test_nobody_waits_for_a_rematch_with_a_stranger_who_left_and_is_not_asked(sim):
    ann, bob = await at_the_choice(sim, "Ann"), await at_the_choice(sim, "Bob")
    await search(sim, ann, bob, label=SLOW)
    await asyncio.sleep(10)
    (table,) = documents(sim.store, Table)
    await leave_game(sim, bob, sim.tg.dm(bob), table.id)
    result = await sim.tg.sees(sim.tg.dm(ann), button="Rematch")
    assert (await sim.tg.tap(ann, result, "Rematch")).text == refusal("rival-unavailable")


async def test_two_who_have_a_game_going_are_not_paired_again_until_it_is_over(sim):
    ann, bob, cat = [await at_the_choice(sim, name) for name in ("Ann", "Bob", "Cat")]
    await search(sim, ann, bob, label=SLOW)
    (first,) = await sim.eventually(lambda: documents(sim.store, Table))
    await search(sim, ann, bob, label=SLOW)
    await asyncio.sleep(60)
    await search(sim, cat, label=SLOW)
    await asyncio.sleep(5)
    assert pairs(sim) in ([["Ann", "Bob"], ["Ann", "Cat"]], [["Ann", "Bob"], ["Bob", "Cat"]])
    await search(sim, ann, bob, label=SLOW)
    await asyncio.sleep(60)
    await leave_game(sim, ann, sim.tg.dm(ann), first.id)
    await asyncio.sleep(5)
    assert sim.table(first.id).ending and ["Ann", "Bob"] in pairs(sim)
