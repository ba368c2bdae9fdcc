"""Ways in which a player or an admin might try to gain by stopping a game, leaving it or muting the bot."""

import asyncio

import pytest

from engine.tables import Table, conduct
from engine.tables.storing import stop_tables
from tests.support.organising import remove
from tests.support.playing import (
    current,
    leave_game,
    open_menu,
    play_to_end,
    press,
    screen_of,
    start_game,
    start_inline,
    verbs,
)
from tests.support.tournaments import message_with, play_event, reply_to, start_event, table_of


async def geier(sim, *names):
    group, _, *people = sim.party("Admin", *names, dm=True)
    return group, await start_game(sim, group, people, "geier"), *people


async def rounds(sim, group, people, table_id, up_to):
    await play_to_end(sim, group, people, table_id, until=lambda table: table.position.turn == up_to)


async def result(sim, table_id):
    """The winners, and whether it is rated."""
    table = await sim.eventually(lambda: (table := sim.table(table_id)).ending and table)
    return [table.seats[number].name for number in conduct.winners(table)], conduct.is_rated(table)


@pytest.mark.parametrize("who", ["an admin who is not playing", "a player alone with computers"])
async def test_stop_asks_first_and_the_result_says_who_stopped(sim, who):
    tg, (group, admin, ann, bob) = sim.tg, sim.party("Admin", "Ann", "Bob", dm=True)
    chat, person = (group, admin) if "admin" in who else (tg.dm(ann), ann)
    table_id = await start_game(sim, chat, [ann, bob] if "admin" in who else [ann], "geier")
    for label, ending in (("No, play on", None), ("Yes", "stopped")):
        question = await tg.sees(chat, "It ends with no result", after=tg.command(person, chat, "/stop"))
        assert sim.table(table_id).ending is None
        await tg.tap(person, question, label)
        await tg.until(lambda question=question: not question.buttons)
        assert sim.table(table_id).ending == ending
    assert f"Stopped by {person.name}" in (await current(sim, chat, table_id)).text


@pytest.mark.parametrize(
    ("how", "said"),
    [("agreed", "by agreement"), ("declined", "Bob said no"), ("withdrawn", "Ann withdrew"), ("lapsed", "has lapsed")],
)
async def test_an_offer_to_stop_has_buttons_only_while_it_stands(sim, how, said):
    group, table_id, ann, bob = await geier(sim, "Ann", "Bob")
    question = await sim.tg.sees(group, "Ann asks to stop", after=sim.tg.command(ann, group, "/stop"))
    assert bob.id in question.mentions
    if how == "lapsed":
        await rounds(sim, group, [ann, bob], table_id, 1)
    else:
        await sim.tg.tap(ann if how == "withdrawn" else bob, question, "Yes" if how == "agreed" else "No")
    await asyncio.sleep(10)
    assert not any("stop-no" in verbs(message) for message in group.messages)
    (outcome,) = (message for message in group.messages if said in message.text)
    assert (outcome is not question, ann.id in outcome.mentions) == (how == "declined", how == "declined")
    assert sim.table(table_id).ending == ("stopped" if how == "agreed" else None)


@pytest.mark.parametrize("reachable", [True, False])
async def test_a_stop_of_an_inline_game_is_asked_in_private_or_the_asker_learns_that_it_cannot_be(sim, reachable):
    tg, ann, bob = sim.tg, sim.tg.user("Ann"), sim.tg.user("Bob")
    for person in [ann, bob][: 1 + reachable]:
        tg.say(person, tg.dm(person), "/start")
    table_id, _ = await start_inline(sim, tg.friends_chat("Pals", [ann, bob]), [ann, bob], "geier")
    tg.command(ann, tg.dm(ann), "/stop")
    await press(sim, ann, await message_with(sim, tg.dm(ann), "stop"), "stop")
    own = await tg.sees(tg.dm(ann), "Ann asks to stop")
    assert (verbs(own), "I can't write to Bob" in own.text) == ({"stop-no"}, not reachable)
    if reachable:
        await tg.tap(bob, await tg.sees(tg.dm(bob), "Ann asks to stop"), "Yes")
        assert sim.table(table_id).ending == "stopped"


async def test_the_opener_cannot_stop_a_game_after_seeing_the_deal(sim):
    group, _, ann, bob = sim.party("Admin", "Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "jungo")
    await sim.tg.sees(group, "Yet to agree: Bob", after=sim.tg.command(ann, group, "/stop"))
    assert sim.table(table_id).ending is None


async def test_someone_who_leaves_gets_the_result_in_private_and_nothing_until_then(sim):
    group, table_id, ann, bob = await geier(sim, "Ann", "Bob")
    await leave_game(sim, ann, group, table_id)
    left = await sim.tg.sees(sim.tg.dm(ann), "The result will come here")
    await asyncio.sleep(5)
    calls = sum(call.chat_id == ann.id for call in sim.tg.calls)
    await rounds(sim, group, [bob], table_id, 14)
    assert sum(call.chat_id == ann.id for call in sim.tg.calls) == calls
    await play_to_end(sim, group, [bob], table_id)
    shown = await sim.tg.sees(sim.tg.dm(ann), "Bob wins!", after=left)
    assert "Placed last for leaving: Ann" in shown.text and "−" in shown.text


async def test_leave_and_export_are_answered_in_words_as_their_messages_may_lag(sim):
    _, table_id, ann, _ = await geier(sim, "Ann", "Bob")
    dm = sim.tg.dm(ann)
    assert (await press(sim, ann, await open_menu(sim, ann, dm, table_id), "ask-leave")).text.startswith(
        "Please confirm"
    )
    sim.store.transact(lambda tx: stop_tables(tx, [tx.get(Table, table_id)], by=None))
    assert (await press(sim, ann, await current(sim, dm, table_id), "export")).text == "The file is on its way."


async def muted_by_ann(sim, how, dm=False):
    group, ann, bob = sim.party("Ann", "Bob", dm=dm)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    board = await current(sim, group, table_id)
    sim.tg.mute_bot(group) if how == "mutes" else sim.tg.set_status(group, sim.tg.bot, "kicked", ann)
    await asyncio.sleep(1)
    return group, table_id, board, ann, bob


@pytest.mark.parametrize("how", ["mutes", "removes"])
async def test_a_game_waits_while_the_bot_is_muted_and_then_goes_on_rated(sim, how):
    group, table_id, _, ann, bob = await muted_by_ann(sim, how)
    await asyncio.sleep(3600)
    assert sim.table(table_id).moves == []
    sim.tg.add_bot(group)
    table = await play_to_end(sim, group, [ann, bob], table_id)
    assert (table.ending, conduct.placed_last(table), conduct.is_rated(table)) == ("played", [], True)


@pytest.mark.parametrize("how", ["mutes", "removes"])
async def test_a_player_who_keeps_the_bot_muted_loses(sim, how):
    _, table_id, _, ann, _ = await muted_by_ann(sim, how)
    await asyncio.sleep(100)
    sim.tg.say(ann, sim.tg.dm(ann), "/start")
    await sim.tg.sees(sim.tg.dm(ann), "Whoever has muted me then forfeits: Ann")
    await play_to_end(sim, sim.tg.dm(ann), [ann], table_id, until=lambda table: len(table.awaited) == 1)
    await asyncio.sleep(24 * 3600)
    assert await result(sim, table_id) == (["Bob"], True)
    await sim.tg.sees(sim.tg.dm(ann), "Placed last, for muting the bot: Ann")


async def test_those_who_prefer_the_board_get_panels_when_the_bot_is_muted(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    await sim.tg.tap(bob, await open_menu(sim, bob, group, table_id), "Mute")
    await sim.tg.until(lambda: not sim.tg.dm(bob).find(button="15"))
    sim.tg.mute_bot(group)
    await sim.tg.tap(ann, screen_of(sim.tg.dm(ann), table_id), "5")
    await sim.tg.sees(sim.tg.dm(bob), button="15", timeout=40)


async def admin_in_a_duel(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    event_id = await start_event(sim, group, [ann, bob])
    table_id = table_of(sim, ann, event_id).id
    await play_event(sim, [ann, bob], event_id, until=lambda _: sim.table(table_id).position.turn >= 12)
    await press(sim, ann, await reply_to(sim, ann, group, "/tournaments"), "tmenu")
    return group, ann, table_id, await message_with(sim, group, "tfield")


async def test_an_admin_who_aborts_their_own_duel_loses_it(sim):
    group, ann, table_id, card = await admin_in_a_duel(sim)
    await sim.tg.tap(ann, card, "End it early")
    await sim.tg.tap(ann, await sim.tg.sees(group, button="Yes"), "Yes")
    assert await result(sim, table_id) == (["Bob"], True)


async def test_an_organiser_who_removes_their_own_rival_loses_that_game(sim):
    group, ann, table_id, _ = await admin_in_a_duel(sim)
    table = sim.table(table_id)
    await remove(sim, ann, group, table.origin.id, next(each for each in sim.tg.users.values() if each.name == "Bob"))
    assert await result(sim, table_id) == (["Bob"], True)


@pytest.mark.parametrize(("admin_plays", "expected"), [(True, (["Bob"], True)), (False, (["Ann"], False))])
async def test_putting_a_player_out_of_the_group_costs_them_no_rating_and_saves_no_rival(sim, admin_plays, expected):
    group, admin, ann, bob = sim.party("Admin", "Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    sim.tg.set_status(group, bob, "kicked", by=ann if admin_plays else admin)
    await asyncio.sleep(1)
    await play_to_end(sim, group, [ann], table_id)
    assert await result(sim, table_id) == expected
    assert "for leaving: Bob" not in screen_of(sim.tg.dm(bob), table_id).text
