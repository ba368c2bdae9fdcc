"""Every tournament, settings and /forgetme screen, reached as people reach it."""

import asyncio

from tests.support.leagues import start_league
from tests.support.playing import press
from tests.support.tournaments import announce, enter, message_with, reply_to, start_event


async def _after(sim, person, message, *verbs):
    for verb in verbs:
        await asyncio.sleep(2)
        await press(sim, person, message, verb)
        await sim.settled(sim.tg.chats[message.chat_id])
    return message


def _in_group(command, *verbs):
    async def reach(sim, group, ann, bob):
        return await _after(sim, ann, await reply_to(sim, ann, group, command), *verbs)

    return reach


async def _announcement(sim, group, ann, bob, phrase="geier in 10m"):
    announcement = await announce(sim, group, ann, phrase)
    for person in (ann, bob):
        await enter(sim, person, announcement)
    return announcement


def _card(started, phrase, *verbs):
    async def reach(sim, group, ann, bob):
        await (
            start_event(sim, group, [ann, bob], phrase, 2) if started else _announcement(sim, group, ann, bob, phrase)
        )
        await _after(sim, ann, await reply_to(sim, ann, group, "/tournaments"), "tmenu")
        return await _after(sim, ann, await message_with(sim, group, "tfield"), *verbs)

    return reach


async def _entry(sim, group, ann, bob):
    await _announcement(sim, group, ann, bob, "geier in 16m")
    return await asyncio.sleep(70) or await message_with(sim, sim.tg.dm(ann), "tcheck")


async def _round(sim, group, ann, bob):
    event_id = await start_event(sim, group, [ann, bob], computers=2)
    await sim.tg.tap(ann, await reply_to(sim, ann, sim.tg.dm(ann), "/tournaments"), data=f"town:{event_id}")
    return await message_with(sim, sim.tg.dm(ann), "tquit")


async def _league_field(sim, group, ann, bob):
    await start_league(sim, group, [ann, bob])
    await _after(sim, ann, await message_with(sim, group, "tmenu"), "tmenu")
    return await _after(sim, ann, await message_with(sim, group, "tfield"), "tfield")


# Each returns the message, for a group of Ann, its admin, and Bob.
MENUS = {
    "settings": _in_group("/settings"),
    "languages": _in_group("/settings", "languages"),
    "zones": _in_group("/settings", "zone"),
    "region": _in_group("/settings", "zone", "zones"),
    "forgetme": _in_group("/forgetme"),
    "no tournaments": _in_group("/tournaments"),
    "wizard": _in_group("/tournament"),
    "wizard's days": _in_group("/tournament geier"),
    "wizard's dates": _in_group("/tournament geier next month"),
    "wizard's readings": _in_group("/tournament geier every second friday 20:00"),
    "planned card": _in_group("/tournament geier friday 20:00"),
    "arena's lengths": _in_group("/arena", "tset"),
    "arena's card": _in_group("/arena geier every friday 20:00"),
    "announcement": _announcement,
    "card": _card(False, "geier in 10m"),
    "repeating card": _card(False, "geier every day 20:00"),
    "running card": _card(True, "geier in 10m"),
    "running repeating card": _card(True, "geier every day 20:00"),
    "whom to withdraw": _card(True, "geier in 10m", "tfield"),
    "whom to take out of a league": _league_field,
    "check-in in private": _entry,
    "round in private": _round,
}
