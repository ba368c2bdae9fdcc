"""Asking for a rematch without a group: everyone is asked, and whoever asks gets an answer."""

import asyncio

import pytest

from engine.people.model import User
from engine.tables.model import Table
from tests.chaos.check_keys import documents
from tests.simulation.strangers import at_the_choice, search
from tests.support.playing import current, play_to_end, refusal, screen_of, start_by_link, start_inline
from tests.support.tournaments import reply_to


async def after_a_game_of_strangers(sim):
    people = [await at_the_choice(sim, name) for name in ("Ann", "Bob")]
    await search(sim, *people)
    for person in people:
        await sim.tg.tap(person, await sim.tg.sees(sim.tg.dm(person), button="I'm here"), "I'm here")
    (table,) = documents(sim.store, Table)
    await play_to_end(sim, sim.tg.dm(people[0]), people, table.id, people)
    await sim.tg.tap(people[0], result := screen_of(sim.tg.dm(people[0]), table.id), "Rematch")
    return *people, result


async def after_an_inline_game(sim, with_dm):
    people = [sim.tg.user(name) for name in ("Ann", "Bob")]
    for person in people[:with_dm]:
        await reply_to(sim, person, sim.tg.dm(person), "/start")
    chat = sim.tg.friends_chat("Ann and Bob", people)
    table_id, message = await start_inline(sim, chat, people, "geier")
    await play_to_end(sim, chat, people, table_id)
    return *people, table_id, message


async def say_not_now(sim, person):
    await sim.tg.tap(person, await sim.tg.sees(sim.tg.dm(person), "has asked for a rematch"), "Not now")


async def test_not_now_tells_the_asker_once_who_may_search_again_but_not_ask_again(sim):
    ann, bob, result = await after_a_game_of_strangers(sim)
    await say_not_now(sim, bob)
    await asyncio.sleep(90)
    (told,) = [each for each in sim.tg.dm(ann).messages if each.id > result.id]
    assert "rematch was declined" in told.text and not told.silent
    assert (await sim.tg.tap(ann, result, "Rematch")).text == refusal("rival-unavailable")
    await search(sim, ann)
    await sim.tg.sees(sim.tg.dm(ann), "You are waiting")


async def test_whoever_waits_for_a_strangers_answer_may_search_instead(sim):
    ann, _, _ = await after_a_game_of_strangers(sim)
    await search(sim, ann)
    await sim.tg.sees(sim.tg.dm(ann), "You are waiting")
    assert sim.get(User, ann.id).tables == []


async def test_the_asker_hears_that_a_stranger_has_not_answered(sim):
    ann, _, _ = await after_a_game_of_strangers(sim)
    waiting = await sim.tg.sees(sim.tg.dm(ann), "You have asked for a rematch")
    await sim.tg.sees(sim.tg.dm(ann), "did not answer", after=waiting, timeout=70)


@pytest.mark.parametrize("blocked", [False, True])
async def test_a_friend_by_link_says_not_now_or_cannot_be_reached(sim, blocked):
    ann, bob = people = [sim.tg.user(name) for name in ("Ann", "Bob")]
    table_id = await start_by_link(sim, people, "geier")
    await play_to_end(sim, sim.tg.dm(ann), people, table_id, people)
    if blocked:
        sim.tg.block(bob)
        await asyncio.sleep(2)
    answer = await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table_id), "Rematch")
    assert ("can't write to Bob" in answer.text) == blocked
    if not blocked:
        await say_not_now(sim, bob)
        await sim.tg.sees(sim.tg.dm(ann), "rematch was declined")
        assert sim.get(User, ann.id).tables == []


async def test_an_inline_rematch_from_the_private_chat_asks_the_other_there(sim):
    ann, bob, table_id, message = await after_an_inline_game(sim, with_dm=2)
    await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table_id), "Rematch")
    await sim.tg.tap(bob, await sim.tg.sees(sim.tg.dm(bob), "Ann has asked for a rematch"), "Join")
    await sim.tg.tap(bob, await current(sim, sim.tg.dm(bob), sim.table(table_id).rematch_id), "Start")
    await sim.tg.until(lambda: "round 1 of 15" in message.text)


async def test_whoever_asks_for_an_inline_rematch_learns_who_cannot_be_reached(sim):
    ann, _, table_id, _ = await after_an_inline_game(sim, with_dm=1)
    answer = await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table_id), "Rematch")
    assert answer.alert and "can't write to Bob" in answer.text


@pytest.mark.parametrize("how", ["expired", "left", "declined"])
async def test_an_abandoned_inline_rematch_brings_the_result_back(sim, how):
    ann, bob, _, message = await after_an_inline_game(sim, with_dm=2)
    result = message.text
    for _ in range(2):
        await sim.tg.tap(ann, message, "Rematch")
        await sim.tg.until(lambda: "game 2" in message.text, timeout=61)
        if how == "left":
            await sim.tg.tap(ann, message, "Leave")
        elif how == "declined":
            await say_not_now(sim, bob)
        await sim.tg.until(lambda: message.text == result, timeout=610 if how == "expired" else 61)
    await asyncio.sleep(120)
    assert message.text == result
