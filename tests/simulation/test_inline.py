"""A table in an inline message, in a chat that the bot is not in or in one of its groups."""

import asyncio

import pytest

from engine.people.model import Chat
from tests.chaos.check_keys import documents
from tests.simulation.owners import an_owner, ban, says
from tests.support.playing import (
    awaited,
    open_lobby,
    play_to_end,
    press,
    refusal,
    start_game,
    start_inline,
    table_id_of,
)
from tests.support.tournaments import reply_to

DAY = 24 * 3600


def pair(sim, language="en"):
    ann, bob = sim.tg.user("Ann", language), sim.tg.user("Bob", language)
    return sim.tg.friends_chat("Ann and Bob", [ann, bob]), ann, bob


async def test_a_query_offers_every_game_in_the_askers_language_and_first_the_one_named(sim):
    chat, ann, _ = pair(sim)
    other, olya, _ = pair(sim, "ru")
    asked = [(ann, chat, ""), (ann, chat, "geier"), (olya, other, "geier"), (olya, other, "джу"), (ann, chat, "<x")]
    titles = [[result.title[2:] for result in await sim.tg.query(*each)] for each in asked]
    assert [first for first, _ in titles] == ["Jungo", "Hol's der Geier", "Коршун, прочь!", "Джунго", "Jungo"]


async def test_a_query_that_cannot_be_decoded_is_skipped_like_any_such_update(sim):
    chat, ann, _ = pair(sim)
    sim.tg.faults.once("undecodable", on="inline_query")
    assert len(await sim.tg.query(ann, chat, "geier")) == 2
    await asyncio.sleep(5)
    assert sim.tg.faults.injected["undecodable"] == 1 and not sim.errors


async def test_one_cached_result_makes_a_table_of_each_message_and_two_first_taps_one(sim):
    chat, ann, bob = pair(sim)
    (result, _) = await sim.tg.query(ann, chat, "geier")
    messages = [sim.tg.choose(ann, chat, result) for _ in range(2)]
    await asyncio.gather(*(sim.tg.fire(person, each, "Join") for each in messages for person in (bob, ann)))
    await sim.settled(chat)
    ids = [table_id_of(each) for each in messages]
    assert len(set(ids)) == 2 and [len(sim.table(each).seats) for each in ids] == [2, 2]
    for forged, reason in (
        (f"start:{ids[1]}:0", "other-chat"),
        ("open:geier", "unknown-button"),
        ("tnew:event", "unknown-button"),
    ):
        assert (await sim.tg.tap(bob, messages[0], data=forged)).text == refusal(reason)
    assert all(sim.table(each).in_lobby for each in ids)


async def test_the_result_and_the_rematch_are_edits_of_the_same_message(sim):
    chat, ann, bob = pair(sim)
    table_id, message = await start_inline(sim, chat, [ann, bob], "geier")
    await play_to_end(sim, chat, [ann, bob], table_id)
    assert "wins!" in message.text and "rating" in message.text
    assert (await sim.tg.tap(bob, message, data="inline:geier:en")).text == refusal("game-over")
    rematch = message.button("Rematch").data
    for person in (bob, ann):
        await sim.tg.tap(person, message, data=rematch)
    await sim.tg.tap(bob, await sim.tg.sees(chat, "2 of 6"), "Start")
    await sim.tg.sees(chat, "round 1 of 15")
    assert chat.messages == [message]
    assert {call.status for call in sim.tg.calls} == {200}


async def test_calls_go_to_the_private_chat_of_those_who_have_one(sim):
    chat, ann, bob = pair(sim)
    sim.tg.command(bob, sim.tg.dm(bob), "/start")
    table_id, message = await start_inline(sim, chat, [ann, bob], "jungo")
    await play_to_end(sim, chat, [ann, bob], table_id, until=lambda _: awaited(sim, table_id, [bob]))
    call = await sim.tg.sees(sim.tg.dm(bob), "Your turn")
    await sim.tg.sees(sim.tg.dm(bob), "Your turn", after=call, timeout=35)
    assert chat.messages == [message] and not sim.tg.dm(ann).messages


async def test_an_expired_lobby_opens_again_and_its_chat_is_forgotten_after_thirty_days(sim):
    chat, ann, bob = pair(sim, "ru")
    message = sim.tg.choose(ann, chat, (await sim.tg.query(ann, chat))[0])
    await sim.tg.tap(ann, message, "Играю")
    await sim.tg.tap(
        bob, await sim.tg.sees(chat, button="Открыть новый стол", timeout=7 * DAY + 10), "Открыть новый стол"
    )
    await sim.tg.sees(chat, "• Bob")
    await asyncio.sleep(36 * DAY)
    assert len(documents(sim.store, Chat)) == 1
    await asyncio.sleep(2 * DAY)
    assert documents(sim.store, Chat) == []


async def test_a_game_whose_message_is_deleted_goes_on_in_private(sim):
    chat, *people = pair(sim)
    for person in people:
        sim.tg.command(person, sim.tg.dm(person), "/start")
    table_id, message = await start_inline(sim, chat, people, "geier")
    sim.tg.delete(message)
    assert (await play_to_end(sim, chat, people, table_id, in_dm=people)).stand_in_moves == []
    assert not chat.messages


async def offered(sim, person, chat):
    return sim.tg.choose(person, chat, (await sim.tg.query(person, chat, "geier"))[0])


async def two_games(sim, group, people, inline_first):
    """The ids of an inline table and of an ordinary one."""
    if inline_first:
        return (await start_inline(sim, group, people, "geier"))[0], await start_game(sim, group, people, "geier")
    ordinary = await start_game(sim, group, people, "geier")
    return (await start_inline(sim, group, people, "geier"))[0], ordinary


@pytest.mark.parametrize("inline_first", [False, True])
async def test_in_the_bots_own_group_it_shares_the_budget_and_the_limits(sim, inline_first):
    group, *people = sim.party("Ann", "Bob")
    ids = await two_games(sim, group, people, inline_first)
    third = await offered(sim, people[0], group)
    await sim.tg.tap(people[0], third, "Join")
    await sim.tg.until(lambda: "played in private chats" in third.text, chat=group, timeout=30)
    counted_from = sim.loop.time() + 60 * inline_first  # what was spent before the first ordinary tap is not known
    await asyncio.gather(*(play_to_end(sim, group, people, each) for each in ids))
    assert {call.status for call in sim.tg.calls if call.time > counted_from} == {200}
    await asyncio.sleep(31 * DAY)
    assert sim.get(Chat, group.id) is not None


@pytest.mark.parametrize("inline_first", [False, True])
async def test_a_groups_ban_stops_its_inline_tables_and_lets_none_open(sim, inline_first):
    owner, (group, ann, bob) = await an_owner(sim), sim.party("Ann", "Bob")
    ids = await two_games(sim, group, [ann, bob], inline_first)
    await ban(sim, owner, group)
    assert [sim.table(each).ending for each in ids] == ["stopped"] * 2
    await asyncio.sleep(31 * DAY)
    message = await offered(sim, ann, group)
    assert (await sim.tg.tap(ann, message, "Join")).text == refusal("banned-group")
    await says(sim, owner, f"/admin unban {group.id}")
    await sim.tg.tap(ann, message, "Join")
    await sim.tg.sees(group, "1 of 6")


async def test_a_tap_that_a_ban_refuses_still_shows_which_chat_it_is(sim):
    owner, (group, ann, bob) = await an_owner(sim), sim.party("Ann", "Bob")
    menu = await reply_to(sim, ann, group, "/play")
    table_id, _ = await start_inline(sim, group, [ann, bob], "geier")
    await ban(sim, owner, group)
    assert sim.table(table_id).ending is None
    await press(sim, ann, menu, "open")
    assert sim.table(table_id).ending == "stopped"


async def test_the_groups_settings_and_commands_hold_for_it(sim):
    group, ann, bob = sim.party("Ann", "Bob", admins_only=True)
    await press(sim, ann, await open_lobby(sim, group, ann, "jungo"), "unjoin")
    olya = sim.tg.user("Оля", "ru")
    sim.tg.join(olya, group)
    message = await offered(sim, olya, group)
    join = message.buttons[0].data
    assert (await sim.tg.tap(bob, message, data=join)).text == refusal("admins-open-tables")
    await sim.tg.tap(ann, message, data=join)
    await sim.tg.until(lambda: "1 of 6" in message.text)
    assert "cannot post that again" in (await reply_to(sim, ann, group, "/hand")).text
    table_id, lobby = table_id_of(message), await open_lobby(sim, group, ann, "geier")
    menu = await reply_to(sim, ann, group, "/stop")
    await sim.tg.tap(ann, menu, data=next(each.data for each in menu.buttons if table_id in each.data))
    assert [sim.table(each).ending for each in (table_id, table_id_of(lobby))] == ["stopped", None]


@pytest.mark.parametrize("migrated", [False, True])
async def test_a_ban_holds_for_an_inline_table_where_no_ordinary_button_was_tapped(sim, migrated):
    owner, (group, ann, bob) = await an_owner(sim), sim.party("Ann", "Bob", kind="group")
    await reply_to(sim, ann, group, "/help")
    await ban(sim, owner, group)
    group = sim.tg.migrate(group) if migrated else group
    message = await offered(sim, ann, group)
    assert (await sim.tg.tap(bob, message, "Join")).text == refusal("banned-group")
    elsewhere = await offered(sim, ann, sim.tg.friends_chat("Friends", [ann, bob]))
    assert (await sim.tg.tap(bob, elsewhere, "Join")).text != refusal("banned-group")
