"""An invitation lasts for days, and nobody who came by one is dealt into a quick game while they are gone."""

import asyncio

import pytest

from engine.people.model import User
from tests.support.finished import traces
from tests.support.playing import current, invitation, leave_game, open_lobby, press, refusal, table_id_of, verbs
from tests.support.tournaments import reply_to

MINUTE, DAY = 60, 24 * 3600


def people(sim, *names):
    return [sim.tg.user(name) for name in names]


async def follow(sim, person, link):
    return await sim.tg.sees(sim.tg.dm(person), after=sim.tg.follow(person, link))


async def news(sim, person, after):
    """The messages that have sounded on a person's phone since `after`."""
    await asyncio.sleep(2)
    await sim.settled(dm := sim.tg.dm(person))
    return [each for each in dm.messages if each.id > after.id and each.sender == sim.tg.bot and not each.silent]


def labels(message):
    return [each.text for each in message.buttons]


def names(table):
    return sorted(seat.name for seat in table.seats)


async def start(sim, person, chat, table_id):
    return await sim.tg.tap(person, await current(sim, chat, table_id), "Start")


@pytest.mark.parametrize("later", [11 * MINUTE, 2 * DAY])
async def test_a_friend_who_comes_late_sits_down_with_the_host_who_hears_of_it(sim, later):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    table_id = table_id_of(lobby)
    await asyncio.sleep(later)
    bobs = await follow(sim, bob, link)
    assert (
        labels(bobs) == ["🚪 Leave", "📖 Rules"] and "Ann starts the game" in bobs.text and "A rated game" in bobs.text
    )
    assert (await sim.tg.tap(bob, bobs, data=f"start:{table_id}:9")).text == refusal("opener-only")
    (call,) = await news(sim, ann, lobby)
    assert call.text.splitlines()[1] == "🙋 At your table: Bob"
    await sim.tg.tap(ann, call, "Start")
    table = sim.table(table_id)
    assert table.position and names(table) == ["Ann", "Bob"]


@pytest.mark.parametrize("meanwhile", ["started", "played", "closed", "reopened"])
async def test_a_link_leads_to_its_host_after_its_table_is_gone(sim, meanwhile):
    ann, bob, cat = people(sim, "Ann", "Bob", "Cat")
    lobby, link = await invitation(sim, ann, "geier")
    await sim.tg.tap(ann, lobby, "Start" if meanwhile in ("started", "played") else "Leave")
    if meanwhile == "played":
        await leave_game(sim, ann, sim.tg.dm(ann), table_id_of(lobby))
    second = await open_lobby(sim, sim.tg.dm(ann), ann, "geier") if meanwhile == "reopened" else None
    await asyncio.sleep(2 * DAY)
    last = sim.tg.dm(ann).messages[-1]
    table_id = table_id_of(await follow(sim, bob, link))
    assert second is None or table_id == table_id_of(second)
    (call,) = await news(sim, ann, last)
    assert "Bob" in call.text and table_id_of(await follow(sim, cat, link)) == table_id
    await start(sim, ann, sim.tg.dm(ann), table_id)
    assert sim.table(table_id).position and names(sim.table(table_id)) == ["Ann", "Bob", "Cat"]


async def test_a_link_ends_after_a_week_or_when_the_host_closes_the_table_on_a_guest(sim):
    ann, bob = people(sim, "Ann", "Bob")
    _, old = await invitation(sim, ann, "jungo")
    lobby, link = await invitation(sim, ann, "geier")
    bobs = await follow(sim, bob, link)
    await sim.tg.tap(ann, await current(sim, sim.tg.dm(ann), table_id_of(lobby)), "Leave")
    (told,) = await news(sim, bob, bobs)
    assert "closed" in told.text and "Ann" in told.text
    assert "has been closed" in (await follow(sim, bob, link)).text
    await asyncio.sleep(7 * DAY + MINUTE)
    assert "has expired" in (await follow(sim, bob, old)).text
    assert sim.get(User, ann.id).tables == sim.get(User, bob.id).tables == []


async def test_a_guest_who_was_removed_does_not_come_back_to_a_later_table(sim):
    ann, eve = people(sim, "Ann", "Eve")
    lobby, link = await invitation(sim, ann, "geier")
    await follow(sim, eve, link)
    for data in (f"bar:{table_id_of(lobby)}:{eve.id}", f"add:{table_id_of(lobby)}"):
        await sim.tg.tap(ann, lobby, data=data)
    await start(sim, ann, sim.tg.dm(ann), table_id_of(lobby))
    assert sim.table(table_id_of(lobby)).position and "has removed you" in (await follow(sim, eve, link)).text


async def test_a_friend_learns_that_the_host_cannot_be_reached_or_has_been_forgotten(sim):
    ann, zoe, bob = people(sim, "Ann", "Zoey", "Bob")
    (_, blocked), (_, forgotten) = await invitation(sim, ann, "geier"), await invitation(sim, zoe, "geier")
    sim.tg.block(ann)
    await press(sim, zoe, await reply_to(sim, zoe, sim.tg.dm(zoe), "/forgetme"), "forget")
    await asyncio.sleep(700)
    assert "can't write to the player who invited you" in (await follow(sim, bob, blocked)).text
    assert "leads nowhere" in (await follow(sim, bob, forgotten)).text and traces(sim.store, zoe.id, "Zoey") == []


@pytest.mark.parametrize("who", ["host", "guest"])
async def test_someone_who_is_forgotten_while_a_friend_waits_leaves_no_trace(sim, who):
    zoe, bob = people(sim, "Zoey", "Bob")
    host, guest = (zoe, bob) if who == "host" else (bob, zoe)
    await follow(sim, guest, (await invitation(sim, host, "geier"))[1])
    await press(sim, zoe, await reply_to(sim, zoe, sim.tg.dm(zoe), "/forgetme"), "forget")
    await asyncio.sleep(700)
    assert traces(sim.store, zoe.id, "Zoey") == []
    last = sim.tg.dm(bob).messages[-1].text
    assert "Zoey" not in last and ("closed" if who == "host" else "Invite a friend, or add") in last


async def test_the_host_hears_that_a_guest_has_left_and_both_that_their_table_has_expired(sim):
    ann, bob, cat = people(sim, "Ann", "Bob", "Cat")
    lobby, link = await invitation(sim, ann, "geier")
    bobs, cats = await follow(sim, bob, link), await follow(sim, cat, link)
    anns = await current(sim, sim.tg.dm(ann), table_id_of(lobby))
    await sim.tg.tap(cat, cats, "Leave")
    (left,) = await news(sim, ann, anns)
    assert "Cat has left your table" in left.text
    await asyncio.sleep(7 * DAY)
    for person, last in ((ann, left), (bob, bobs)):
        (told,) = await news(sim, person, last)
        assert "Nobody started" in told.text


async def test_a_quick_game_starts_only_once_both_are_there(sim):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    table_id, bobs = table_id_of(lobby), await follow(sim, bob, link)
    await asyncio.sleep(DAY)
    for _ in range(2):
        assert "I have called Bob" in (await start(sim, ann, sim.tg.dm(ann), table_id)).text
    (call,) = await news(sim, bob, bobs)
    await asyncio.sleep(DAY)
    assert "I have called Ann" in (await sim.tg.tap(bob, call, "Start")).text and sim.table(table_id).in_lobby
    await start(sim, ann, sim.tg.dm(ann), table_id)
    assert sim.table(table_id).position


async def test_a_slow_game_starts_with_a_guest_who_came_hours_ago(sim):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    await follow(sim, bob, link)
    await asyncio.sleep(DAY / 2)
    anns = await current(sim, sim.tg.dm(ann), table_id_of(lobby))
    for label in ("24h", "Start"):
        await sim.tg.tap(ann, anns, label)
    assert sim.table(table_id_of(lobby)).position


async def test_two_who_are_there_go_ahead_without_a_third_who_does_not_answer(sim):
    ann, bob, cat = people(sim, "Ann", "Bob", "Cat")
    lobby, link = await invitation(sim, ann, "geier")
    await follow(sim, cat, link)
    await asyncio.sleep(DAY)
    await follow(sim, bob, link)
    for pause in (30, 31, 0):
        assert sim.table(table_id_of(lobby)).in_lobby
        await start(sim, ann, sim.tg.dm(ann), table_id_of(lobby))
        await asyncio.sleep(pause)
    assert sim.table(table_id_of(lobby)).position and names(sim.table(table_id_of(lobby))) == ["Ann", "Bob"]
    await sim.tg.sees(sim.tg.dm(cat), "went ahead without you")


async def test_only_the_computers_that_the_host_asked_for_stay_and_her_start_was_for_another_game(sim):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    assert "a turn" not in lobby.text and not verbs(lobby) & {"pace", "friendly"} and len(lobby.buttons) == 6
    await sim.tg.tap(ann, lobby, "Add computer")
    against_computers = lobby.button("Start").data
    await follow(sim, bob, link)
    assert (await sim.tg.tap(ann, lobby, data=against_computers)).text == refusal("terms-changed")
    anns = await current(sim, sim.tg.dm(ann), table_id_of(lobby))
    assert names(sim.table(table_id_of(lobby))) == ["Ann", "Bob", "Owl"] and {"pace", "friendly"} <= verbs(anns)


async def test_a_guest_who_waits_can_open_a_table_of_their_own(sim):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    await follow(sim, bob, link)
    assert table_id_of(await open_lobby(sim, sim.tg.dm(bob), bob, "geier")) != table_id_of(lobby)


async def test_a_guest_at_a_friendly_table_must_agree_to_a_rated_game(sim):
    ann, bob = people(sim, "Ann", "Bob")
    lobby, link = await invitation(sim, ann, "geier")
    table_id, bobs, dm = table_id_of(lobby), await follow(sim, bob, link), sim.tg.dm(ann)
    await sim.tg.tap(ann, await current(sim, dm, table_id), "Friendly")
    (told,) = await news(sim, bob, bobs)
    assert "not rated" in told.text
    await sim.tg.tap(ann, await current(sim, dm, table_id), "Friendly")
    await asyncio.sleep(10)
    await start(sim, ann, dm, table_id)
    (call,) = await news(sim, bob, told)
    assert sim.table(table_id).in_lobby and "A rated game" in call.text
    await sim.tg.tap(bob, call, "Start")
    assert sim.table(table_id).position


async def posted(sim, ann, bob):
    chat = sim.tg.friends_chat("Ann and Bob", [ann, bob])
    return chat, sim.tg.choose(ann, chat, (await sim.tg.query(ann, chat, "geier"))[0])


@pytest.mark.parametrize("taps", [("Join", "Start"), ("Start",)])
async def test_whoever_posts_an_inline_game_starts_it_though_the_friend_tapped_first(sim, taps):
    chat, message = await posted(sim, *(pair := people(sim, "Ann", "Bob")))
    await sim.tg.tap(pair[1], message, "Join")
    for label in taps:
        await sim.settled(chat)
        assert "starts the game" not in message.text
        await sim.tg.tap(pair[0], message, label)
    assert sim.table(table_id_of(message)).position and names(sim.table(table_id_of(message))) == ["Ann", "Bob"]


@pytest.mark.parametrize("reachable", [True, False])
async def test_an_inline_table_waits_for_days_and_its_host_is_called_back(sim, reachable):
    chat, message = await posted(sim, *(pair := people(sim, "Ann", "Bob")))
    ann, bob = pair
    welcome = await reply_to(sim, ann, sim.tg.dm(ann), "/start") if reachable else None
    await sim.tg.tap(ann, message, "Join")
    await asyncio.sleep(2 * DAY)
    assert ("can't write to Ann" in (await sim.tg.tap(bob, message, "Join")).text) != reachable
    if welcome:
        (call,) = await news(sim, ann, welcome)
        assert "Bob" in call.text
    await start(sim, bob, chat, table_id := table_id_of(message))
    assert sim.table(table_id).in_lobby
    await start(sim, ann, sim.tg.dm(ann) if reachable else chat, table_id)
    assert sim.table(table_id).position


async def test_inline_invitations_that_lie_unanswered_do_not_use_up_a_groups_tables(sim):
    group, ann = sim.party("Ann")
    await sim.tg.tap(ann, await open_lobby(sim, group, ann, "jungo"), "Leave")
    for _ in range(2):
        await sim.tg.tap(ann, sim.tg.choose(ann, group, (await sim.tg.query(ann, group, "geier"))[0]), "Join")
    await asyncio.sleep(11 * MINUTE)
    assert (await reply_to(sim, ann, group, "/geier")).button("Start")
