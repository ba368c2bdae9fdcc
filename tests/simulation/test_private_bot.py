"""IGROTEKA_ALLOWED_CHATS."""

import asyncio
import logging

import pytest

from engine.competitions.live.model import Event
from engine.competitions.model import Club
from engine.people.model import User
from tests.simulation.owners import Owners, an_owner, announced, forget, problems, restart_with, says
from tests.simulation.telegram import refuse
from tests.support.finished import traces
from tests.support.playing import (
    invitation,
    open_lobby,
    play_to_end,
    press,
    refusal,
    screen_of,
    start_by_link,
    start_game,
)
from tests.support.tournaments import reply_to


def questions(sim):
    return sum(call.method == "getChatMember" for call in sim.tg.calls)


async def test_an_outsider_gets_one_line_on_every_way_in_and_is_not_stored(sim):
    (family, ann), (club, zed) = sim.party("Ann"), sim.party("Zed", title="Zedclub")
    owner = await an_owner(sim, allowed_chats=(family.id,))
    await open_lobby(sim, family, ann, "geier")
    assert questions(sim) == 0
    _, link = await invitation(sim, ann, "geier")
    for text in ("/start", "/geier", "/daily", "/league geier", "hello", f"/start {link.partition('start=')[2]}"):
        line = await says(sim, zed, text)
        assert (line.text, line.buttons) == (refusal("outsider"), [])
    assert (await sim.tg.tap(zed, line, data="search:geier:quick")).text == refusal("outsider")
    assert (await says(sim, zed, "/forgetme")).text == refusal("nothing-kept")
    assert str(zed.id) in (await says(sim, zed, "/admin")).text

    friends = sim.tg.friends_chat("Friends", [ann, zed])
    assert await sim.tg.query(zed, friends) == []
    inline = sim.tg.choose(ann, friends, (await sim.tg.query(ann, friends))[0])
    assert (await sim.tg.tap(zed, inline, data=inline.buttons[0].data)).text == refusal("outsider")

    sim.tg.kick_bot(club)
    sim.tg.add_bot(club)
    sim.tg.block(zed)
    sim.tg.unblock(zed)
    sim.tg.join(ann, club)
    assert (await reply_to(sim, zed, club, "/league geier")).text == refusal("private-group")
    sim.tg.command(ann, club, "/geier")
    await asyncio.sleep(20)
    assert [message.text for message in club.messages if message.sender == sim.tg.bot] == [refusal("private-group")]
    assert traces(sim.store, "Zed", str(zed.id), str(club.id)) == []
    assert (await says(sim, owner, "/start")).buttons


async def test_membership_follows_joining_leaving_and_a_new_supergroup(sim):
    family, ann, bob = sim.party("Ann", "Bob", kind="group")
    cat = sim.tg.user("Cat")
    await an_owner(sim, allowed_chats=(family.id,))
    for _ in range(3):
        assert (await says(sim, bob, "/start")).buttons
    assert questions(sim) == 1
    assert (await says(sim, cat, "/start")).text == refusal("outsider")
    sim.tg.join(cat, family)
    sim.tg.leave(bob, family)
    assert (await says(sim, cat, "/start")).buttons
    assert (await says(sim, bob, "/start")).text == refusal("outsider")
    await forget(sim, bob)
    assert sim.get(User, bob.id) is None

    supergroup = sim.tg.migrate(family)
    await open_lobby(sim, supergroup, ann, "geier")
    assert (await says(sim, ann, "/start")).buttons
    supergroup.statuses[ann.id] = "left"  # of which a bot in a large group is not told
    await asyncio.sleep(600)
    assert (await says(sim, ann, "/start")).text == refusal("outsider")


async def test_telegrams_trouble_keeps_a_member_in_and_a_parked_update_survives_a_kill(sim):
    family, ann, bob = sim.party("Ann", "Bob")
    await an_owner(sim, allowed_chats=(family.id,))
    await says(sim, ann, "/start")
    await asyncio.sleep(700)
    for _ in range(6):
        sim.tg.faults.once("429", on="getChatMember")
    assert (await says(sim, ann, "/start")).buttons
    assert (await says(sim, bob, "/start")).text == refusal("unconfirmed")

    sim.tg.faults.once("hang", on="getChatMember")
    sim.tg.command(bob, sim.tg.dm(bob), "/start")
    await asyncio.sleep(2)
    assert sim.store.parked()
    await sim.outage(5)
    await sim.tg.sees(sim.tg.dm(bob), button="Find a game")
    assert sim.store.parked() == []


@pytest.mark.parametrize("why", ["CHAT_ADMIN_REQUIRED", "member list is inaccessible", "chat not found"])
async def test_when_telegram_will_not_tell_members_play_on_strangers_stay_out_and_the_owner_hears(sim, why, caplog):
    (family, ann, bob, cat, dan), zed = sim.party("Ann", "Bob", "Cat", "Dan"), sim.tg.user("Zed")
    await restart_with(sim, allowed_chats=(family.id,))
    await says(sim, dan, "/start")
    table_id = await start_by_link(sim, [ann, bob], "geier")
    await sim.outage(5)  # so that only their seats speak for Ann and Bob
    await says(sim, cat, "/start")
    logging.root.addHandler(caplog.handler)
    mend, owners = refuse(sim, "getChatMember", why), Owners(sim)
    table = await play_to_end(sim, sim.tg.dm(ann), [ann, bob], table_id, in_dm=[ann, bob])
    assert (table.ending, table.stand_in_moves) == ("played", [])
    await asyncio.sleep(700)
    assert (await says(sim, cat, "/start")).buttons
    for unknown in (zed, dan):
        assert (await says(sim, unknown, "/start")).text == refusal("unconfirmed")
    sim.tg.join(zed, family)
    sim.tg.leave(cat, family)
    assert (await says(sim, zed, "/start")).buttons
    assert (await says(sim, cat, "/start")).text == refusal("unconfirmed")

    await asyncio.sleep(300)
    [problem] = problems(sim)
    assert (problem.kind, problem.cause) == ("membership", f"{family.id}: Bad Request: {why}")
    assert owners.read() == ["⚠️ I cannot tell who is in an allowed group"]
    assert caplog.messages.count("Telegram does not say who is in a group") == 1
    mend()
    await asyncio.sleep(110)
    assert problems(sim) == []


async def test_someone_whom_telegram_does_not_know_is_an_outsider_and_no_problem(sim):
    family, ann = sim.party("Ann")
    await restart_with(sim, allowed_chats=(family.id,))
    refuse(sim, "getChatMember", "PARTICIPANT_ID_INVALID")
    Owners(sim)
    assert (await says(sim, ann, "/start")).text == refusal("outsider")
    await asyncio.sleep(10)
    assert problems(sim) == []


async def test_a_group_that_hides_its_members_does_not_keep_in_someone_who_has_left_another(sim):
    family, ann = sim.party("Ann")
    await restart_with(sim, allowed_chats=(-5, family.id))
    assert (await says(sim, ann, "/start")).buttons
    family.statuses[ann.id] = "left"
    await asyncio.sleep(700)
    assert (await says(sim, ann, "/start")).text == refusal("unconfirmed")


@pytest.mark.parametrize("killed", [False, True])
async def test_an_announcement_goes_to_members_only(sim, killed):
    (family, ann, bob), zed = sim.party("Ann", "Bob", dm=True), sim.tg.user("Zed")
    await says(sim, zed, "/start")  # while the bot was open to all
    owner = await an_owner(sim, allowed_chats=(family.id,))
    sim.tg.leave(bob, family)
    await sim.tg.tap(owner, await says(sim, owner, "/admin announce Tea"), "Send to people")
    if killed:
        await sim.outage(5)
    await sim.tg.sees(sim.tg.dm(owner), "Delivered: 2.", timeout=60)
    assert announced(sim, map(sim.tg.dm, (ann, bob, zed))) == [1, 0, 0]


async def test_a_groups_tournaments_wait_while_it_is_off_the_list(sim):
    (family, _), (club, zed) = sim.party("Ann"), sim.party("Zed")
    await reply_to(sim, zed, club, "/tournament geier every friday 20:00 UTC")
    await restart_with(sim, allowed_chats=(family.id,))
    last = club.last_message_id
    await asyncio.sleep(3.5 * 24 * 3600)
    assert club.last_message_id == last
    await restart_with(sim, allowed_chats=(family.id, club.id))
    await sim.tg.until(lambda: club.last_message_id > last)


async def test_they_go_on_when_the_list_is_removed(sim):
    (family, _), (club, zed) = sim.party("Ann"), sim.party("Zed")
    await reply_to(sim, zed, club, "/tournament geier every friday 20:00 UTC")
    await restart_with(sim, allowed_chats=(family.id,))
    await asyncio.sleep(60)
    [event_id] = sim.get(Club, club.id).competitions
    assert sim.get(Event, event_id).plan.suspended
    await restart_with(sim, allowed_chats=())
    await asyncio.sleep(10)
    assert not sim.get(Event, event_id).plan.suspended


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_game_in_a_group_that_is_taken_off_the_list_is_finished_and_no_other_begins(sim, game):
    (family, _), (club, zed, yan) = sim.party("Ann"), sim.party("Zed", "Yan", dm=True)
    table_id = await start_game(sim, club, [zed, yan], game)
    await restart_with(sim, allowed_chats=(family.id,))
    table = await play_to_end(sim, club, [zed, yan], table_id, in_dm=[yan])
    assert (table.ending, table.stand_in_moves) == ("played", [])
    result = await sim.tg.sees(club, button="Rematch")
    assert (await sim.tg.tap(zed, result, "Rematch")).text == refusal("private-group")
    assert (await says(sim, yan, "/geier")).text == refusal("outsider")


async def test_a_seat_lets_someone_finish_and_start_nothing_new(sim):
    (family, ann), zed, yan = sim.party("Ann"), sim.tg.user("Zed"), sim.tg.user("Yan")
    table_id = await start_by_link(sim, [zed, yan], "geier")
    _, link = await invitation(sim, ann, "jungo")
    await restart_with(sim, allowed_chats=(-5, family.id))
    for text in ("/jungo", "/start deal_geier", f"/start {link.partition('start=')[2]}"):
        assert (await says(sim, zed, text)).text == refusal("unconfirmed")
    menu = await says(sim, zed, "/start")
    assert (await sim.tg.tap(zed, menu, data="search:geier:slow")).text == refusal("unconfirmed")
    assert await sim.tg.query(zed, sim.tg.dm(zed)) == []
    table = await play_to_end(sim, sim.tg.dm(zed), [zed, yan], table_id, in_dm=[zed, yan])
    assert (table.ending, table.stand_in_moves) == ("played", [])
    result = await sim.tg.sees(sim.tg.dm(zed), button="Rematch")
    assert (await sim.tg.tap(zed, result, "Rematch")).text == refusal("unconfirmed")
    assert sim.get(User, zed.id).tables == []


async def test_admission_adds_no_read_to_a_move(sim, monkeypatch):
    family, ann, bob = sim.party("Ann", "Bob")
    await an_owner(sim, allowed_chats=(family.id,))
    table_id = await start_game(sim, family, [ann, bob], "geier")
    redis, reads = sim.bots_store.redis, []
    monkeypatch.setattr(redis, "mget", lambda wanted, read=redis.mget: reads.append(wanted) or read(wanted))
    await press(sim, ann, screen_of(family, table_id), "move")
    (with_bans,) = [wanted for wanted in reads if any(key.startswith("ig:ban:") for key in wanted)]
    assert f"ig:table:{table_id}" in with_bans


async def test_a_result_chosen_inline_in_the_bots_own_chat_gets_no_reply(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann", started=True))
    chosen = sim.tg.choose(ann, dm, (await sim.tg.query(ann, dm))[0])
    await asyncio.sleep(10)
    assert list(dm.messages) == [chosen]
