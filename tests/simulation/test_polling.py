"""Polling as Telegram answers it, and what the clocks make of that."""

import asyncio
from itertools import count

import pytest

from tests.support.playing import refusal, start_game
from tests.support.tournaments import reply_to


def on_polls(sim, change):
    """`change` gets the sandbox's reply to each poll, and returns what the bot is to get."""
    call = sim.tg.call

    async def changed(token, name, params):
        reply = await call(token, name, params)
        return await change(reply) if name == "getUpdates" else reply

    sim.tg.call, sim.loop.may_skip = changed, lambda: False


@pytest.mark.parametrize("late", [2.5, 3.5])
async def test_a_slow_reply_to_any_poll_restarts_no_clock(sim, late):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    since, rng = sim.store.uptime().since, sim.rng("replies")
    slow = iter([False, False, True] * 100)

    async def sometimes_slow(reply):
        await asyncio.sleep(late * next(slow))
        return reply

    on_polls(sim, sometimes_slow)
    for _ in range(18):
        await asyncio.sleep(rng.uniform(3.8, 4))
        sim.tg.say(ann, sim.tg.dm(ann), "/help")
    assert (sim.store.uptime().since, len(sim.table(table_id).stand_in_moves)) == (since, 2)


@pytest.mark.parametrize("offset", [0.3, 1.3, 2.3, 3.3])
async def test_a_turn_runs_out_within_a_second_of_its_time(sim, offset):
    group, ann, bob = sim.party("Ann", "Bob")
    sim.loop.may_skip = lambda: False
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await asyncio.sleep(40 + offset)
    sim.tg.say(ann, sim.tg.dm(ann), "/help")  # polls begin anew from here
    await asyncio.sleep(sim.table(table_id).seats[0].clock + 61.3 - sim.clock.now())
    assert len(sim.table(table_id).stand_in_moves) == 2


async def test_a_poll_that_is_repeated_at_once_does_not_vouch_for_what_it_left_behind(sim):
    _, ann = sim.party("Ann")
    vouched = []

    async def lose_the_first(reply):
        vouched.append(sim.store.uptime().last)
        return reply if len(vouched) > 1 else None

    await sim.kill_bot()
    for _ in range(3):
        sim.tg.say(ann, sim.tg.dm(ann), "/help")
    said = sim.clock.now()
    await asyncio.sleep(20)
    on_polls(sim, lose_the_first)
    await sim.start_bot()
    # The second poll got one update only, and the third the other two.
    assert vouched[2] <= said < sim.store.uptime().last


async def test_a_reply_that_is_cut_short_anywhere_loses_no_update(sim):
    await sim.kill_bot()
    ann, cuts = sim.tg.user("Ann"), count(1)
    sim.tg.say(ann, sim.tg.dm(ann), "/start }]}")

    async def cut(reply):
        return reply[0], reply[1][: next(cuts)]

    on_polls(sim, cut)
    await sim.start_bot()
    await sim.tg.sees(sim.tg.dm(ann), button="Find a game", timeout=3600)


async def test_a_parked_update_that_always_fails_is_answered_and_dropped(sim):
    group, ann = sim.party("Ann")
    menu = await reply_to(sim, ann, group, "/settings")
    sim.tg._methods._table["getChatAdministrators"] = lambda _: [{"of": "no known shape"}]
    assert (await sim.tg.tap(ann, menu, data=menu.buttons[0].data)).text == refusal("failed")
    await asyncio.sleep(1)
    assert sim.store.parked() == [] and "could not be applied" in sim.errors.pop()
