"""Tables past what a group can show: a lobby and a result there, and the game in private chats."""

import asyncio
from statistics import median

import pytest

from bot.tables.handlers import seating, stopping
from engine.people.model import User
from engine.tables import overflow
from tests.simulation.app.reading import calls_to
from tests.simulation.club_night import club_night, crowded
from tests.support.playing import (
    current,
    open_lobby,
    open_menu,
    play_to_end,
    press,
    refusal,
    screen_of,
    start_game,
    table_id_of,
    verbs,
)

HOUR = 3600
IN_PRIVATE = "played in private chats"


async def seated(sim, group, people, topic=None):
    lobby = await open_lobby(sim, group, people[0], "geier", topic)
    for person in people[1:]:
        await press(sim, person, lobby, "join")
    return table_id_of(lobby)


async def tap(sim, person, chat, table_id, verb):
    return await press(sim, person, await current(sim, chat, table_id), verb)


async def dealt(sim, group, people, topic=None):
    table_id = await seated(sim, group, people, topic)
    await tap(sim, people[0], group, table_id, "start")
    await sim.settled(group)
    return table_id


def placeholder(group):
    (found,) = [each for each in group.messages if "playing in private chats" in each.text]
    return found


async def test_a_third_table_is_played_in_private_and_counts_in_its_group_and_topic(sim):
    group, ann, bob = await crowded(sim, "Ann", "Bob", kind="forum")
    topic = sim.tg.open_topic(group, "Cards")
    sim.store.transact(lambda tx: tx.put(tx.get(User, bob.id).model_copy(update={"muted": True})))
    table_id = await seated(sim, group, [ann, bob], topic)
    for chat in (group, sim.tg.dm(bob)):
        assert IN_PRIVATE in (await current(sim, chat, table_id)).text
    await tap(sim, ann, sim.tg.dm(ann), table_id, "start")
    await sim.settled(group)
    assert "Ann" in placeholder(group).text and [each.text for each in placeholder(group).buttons] == ["🃏 My hand"]
    since = sim.loop.time()
    sim.tg.follow(bob, placeholder(group).buttons[0].url)
    assert "mute" not in verbs(await open_menu(sim, bob, sim.tg.dm(bob), table_id))
    await asyncio.sleep(40)  # past half time, at which a board is posted afresh

    past = await play_to_end(sim, group, [ann, bob], table_id, in_dm=[ann, bob])
    assert past.stand_in_moves == [] and all(seat.group_rating for seat in past.seats)
    assert sorted(call.method for call in calls_to(sim, group, since)) == ["deleteMessage", "sendMessage"]
    result = screen_of(group, table_id)
    assert "game over" in result.text and result.topic == topic and sim.get(User, bob.id).muted

    await tap(sim, ann, sim.tg.dm(ann), table_id, "rematch")
    await sim.tg.sees(sim.tg.dm(bob), "Ann has asked for a rematch")
    assert (await sim.tg.sees(group, IN_PRIVATE, after=result)).topic == topic


async def test_a_closed_private_chat_opens_with_the_tap_on_join(sim):
    group, ann, bob = await crowded(sim, "Ann", "Bob", closed=["Bob"])
    table_id = await seated(sim, group, [ann])
    link = (await tap(sim, bob, group, table_id, "join")).url
    assert "Bob, I can't send you cards" in (await current(sim, group, table_id)).text
    assert "I can't send cards to Bob" in (await current(sim, sim.tg.dm(ann), table_id)).text
    assert "In 30 s" in (await tap(sim, ann, group, table_id, "start")).text
    assert bob.id in (await current(sim, group, table_id)).mentions and sim.table(table_id).in_lobby
    sim.tg.follow(bob, link)
    await sim.tg.sees(sim.tg.dm(bob), IN_PRIVATE)
    assert "can't send" not in (await current(sim, group, table_id)).text
    await tap(sim, ann, group, table_id, "start")
    assert "round 1 of" in (await current(sim, sim.tg.dm(bob), table_id)).text


@pytest.mark.parametrize("others", [["Cat"], []])
async def test_someone_who_keeps_it_closed_is_not_dealt_in_and_holds_nobody_up(sim, others):
    group, ann, bob, *rest = await crowded(sim, "Ann", "Bob", *others)
    table_id = await seated(sim, group, [ann, bob, *rest])
    await sim.settled(sim.tg.dm(bob))
    sim.tg.block(bob)
    await tap(sim, ann, group, table_id, "start")
    assert (await tap(sim, bob, group, table_id, "start")).url
    await asyncio.sleep(overflow.OPENING_SECONDS)
    for verb in ("unjoin", "join"):
        await tap(sim, bob, group, table_id, verb)
    answer, table = await tap(sim, ann, group, table_id, "start"), sim.table(table_id)
    assert sorted(seat.name for seat in table.seats) == ["Ann", *others] and sim.get(User, bob.id).tables == []
    assert answer.text == ("The cards are dealt." if others else refusal("too-few-players"))


async def test_blocking_the_bot_in_mid_game_is_called_out_in_the_group_and_escapes_nothing(sim):
    group, ann, bob = await crowded(sim, "Ann", "Bob")
    table_id = await dealt(sim, group, [ann, bob])
    await sim.tg.tap(bob, await current(sim, sim.tg.dm(bob), table_id), "1")
    sim.tg.block(bob)
    await sim.tg.tap(ann, await current(sim, sim.tg.dm(ann), table_id), "2")
    call = await sim.tg.sees(group, "Bob, I can't send you your cards")
    assert bob.id in call.mentions
    playing = asyncio.create_task(play_to_end(sim, group, [ann], table_id, in_dm=[ann]))
    await sim.tg.sees(group, "Bob, your time ran out", after=call, timeout=90)
    past = await playing
    assert [(seat.name, seat.presence) for seat in past.seats if seat.rating[1] < 0] == [("Bob", "absent")]


async def test_muting_the_bot_in_the_group_stops_no_clock(sim):
    group, ann, bob = await crowded(sim, "Ann", "Bob")
    table_id = await dealt(sim, group, [ann, bob])
    sim.tg.mute_bot(group)
    sim.tg.block(bob)
    await sim.tg.tap(ann, await current(sim, sim.tg.dm(ann), table_id), "2")
    await sim.eventually(lambda: sim.table(table_id).moves, 90)
    await asyncio.sleep(70)
    assert len(sim.table(table_id).moves) == 4 and not sim.table(table_id).lost_unseen_turn


async def test_the_groups_commands_reach_it(sim):
    group, _, ann, bob, cat = await crowded(sim, "Admin", "Ann", "Bob", "Cat")
    table_id = await dealt(sim, group, [ann, bob, cat])
    first = placeholder(group)
    sim.tg.command(bob, group, "/hand")
    await sim.tg.sees(group, "playing in private chats", after=first, timeout=30)
    sim.tg.command(bob, group, "/stop")
    await sim.tg.sees(sim.tg.dm(cat), "Bob asks to stop")
    sim.tg.command(bob, group, "/leave")
    await press(sim, bob, await sim.tg.sees(group, "leave this game?", timeout=30), "quit")
    assert {seat.name: seat.presence for seat in sim.table(table_id).seats}["Bob"] == "left"


async def test_an_admins_stop_lists_what_fits_and_their_own_table_first(sim, monkeypatch):
    monkeypatch.setattr(stopping, "_MOST_LISTED", 2)
    group, admin, ann = await crowded(sim, "Admin", "Ann")
    table_id = await dealt(sim, group, [admin, ann])
    sim.tg.command(admin, group, "/stop")
    listing = await sim.tg.sees(group, "Which table", timeout=30)
    assert len(listing.buttons) == 2 and table_id_of(listing) == table_id


async def test_the_pace_decides_anew_and_voids_the_start_that_others_have_seen(sim):
    group, ann, bob = await crowded(sim, "Ann", "Bob")
    table_id = await seated(sim, group, [ann, bob])
    await sim.tg.tap(bob, await current(sim, group, table_id), "8h")
    await sim.settled(group)
    lobby = await current(sim, group, table_id)
    assert IN_PRIVATE not in lobby.text
    start = lobby.button("Start").data
    assert IN_PRIVATE in (await sim.tg.tap(bob, lobby, "30s")).text
    assert (await sim.tg.tap(ann, lobby, data=start)).text == refusal("terms-changed")
    assert IN_PRIVATE in (await current(sim, group, table_id)).text


async def test_an_inline_lobby_that_has_lost_its_board_says_so_before_the_deal(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    message = sim.tg.choose(ann, group, (await sim.tg.query(ann, group, "geier"))[0])
    await sim.tg.tap(ann, message, "Join")
    await asyncio.sleep(HOUR)
    for game in ("geier", "jungo"):
        await start_game(sim, group, [bob], game, computers=1)
    await press(sim, ann, message, "add")
    assert IN_PRIVATE in (await press(sim, ann, message, "start")).text and sim.table(table_id_of(message)).in_lobby
    await sim.tg.until(lambda: IN_PRIVATE in message.text, chat=group, timeout=30)
    await press(sim, ann, message, "start")
    await sim.tg.sees(sim.tg.dm(ann), "round 1 of")


async def test_past_the_limit_a_table_is_refused(sim, monkeypatch):
    monkeypatch.setattr(seating, "MOST_CHAT_TABLES", 2)
    group, ann = await crowded(sim, "Ann")
    sim.tg.command(ann, group, "/geier")
    await sim.tg.sees(group, refusal("too-many-chat-tables", most=2))


@pytest.mark.long
async def test_a_club_of_forty_plays_at_eight_tables_and_its_boards_keep_up(sim):
    _, waits = await club_night(sim, tables=8)
    assert len(waits.results) == 6 and 429 not in {call.status for call in sim.tg.calls}
    assert median(waits.boards) < 1 and max(waits.boards) < 10
    assert max(waits.lobbies) < 20 and max(waits.results) < 60
