"""Groups as their admins set them up."""

import asyncio
import re

import pytest

from engine.competitions.live.storing import end_event, find_event
from engine.ratings.model import Record, Stats
from tests.support.leagues import lowest, sign_up
from tests.support.playing import open_lobby, press, refusal, start_game
from tests.support.tournaments import event_id_of, message_with, reply_to, start_event

MOVED = "has been deleted"


async def test_stats_come_as_text_where_photos_are_forbidden(sim):
    group, ann = sim.party("Ann")
    group.forbidden = {"photos"}
    record = Record(played=1, won=1, rated=1, history=[1000, 1100])
    sim.store.transact(lambda tx: tx.put(Stats(id=ann.id, records={"geier": record})))
    reply = await reply_to(sim, ann, group, "/stats")
    assert "Played 1, won 1" in reply.text and not reply.photo


async def test_a_podium_comes_as_text_and_its_files_come_in_private(sim):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat")
    group.forbidden = {"photos", "documents"}
    event_id = await start_event(sim, group, [ann, bob])
    sim.store.transact(lambda tx: end_event(tx, find_event(tx, event_id), "played"))
    podium = await sim.tg.sees(group, button="CSV")
    assert "Ann" in podium.text and not podium.photo
    await sim.tg.tap(cat, podium, "CSV")
    link = (await sim.tg.sees(group, "files", after=podium)).buttons[0].url
    for url, kind in ((link, "document"), (podium.button("Crosstable").url, "photo")):
        asked = sim.tg.follow(cat, url)
        assert getattr(await sim.tg.sees(sim.tg.dm(cat), after=asked), kind)
    for wrong in (link[:-1] + "x", link.replace(event_id, "0" * len(event_id))):
        asked = sim.tg.follow(cat, wrong)
        assert (await sim.tg.sees(sim.tg.dm(cat), after=asked)).text == refusal("unknown-link")


async def test_a_game_in_a_deleted_topic_goes_on_in_general_and_can_be_fetched(sim):
    forum, ann, bob = sim.party("Ann", "Bob", kind="forum")
    topic, other = (sim.tg.open_topic(forum, name) for name in ("Games", "Chat"))
    await start_game(sim, forum, [ann, bob], "geier", topic=topic)
    sim.tg.delete_topic(forum, topic)
    asked = sim.tg.command(ann, forum, "/hand")
    await asyncio.sleep(10)
    board, note = (message for message in forum.messages if message.id > asked.id)
    assert (board.topic, note.topic) == (None, None) and board.button("15") and MOVED in note.text
    asked = sim.tg.command(ann, forum, "/hand", topic=other)
    assert (await sim.tg.sees(forum, button="15", after=asked)).topic == other


async def test_a_schedule_in_a_deleted_topic_is_announced_in_general(sim):
    forum, ann = sim.party("Ann", kind="forum", time_zone="UTC")
    topic = sim.tg.open_topic(forum, "Games")
    await reply_to(sim, ann, forum, "/tournament geier in 25h", topic)
    sim.tg.delete_topic(forum, topic)
    await asyncio.sleep(3700)
    assert (await message_with(sim, forum, "tjoin")).topic is None
    assert sum(MOVED in message.text for message in forum.messages) == 1


@pytest.mark.parametrize("way", ["/tournaments", "/hand", "/league geier"])
async def test_a_league_is_fetched_from_a_deleted_topic(sim, way):
    forum, ann = sim.party("Ann", kind="forum")
    topic, other = (sim.tg.open_topic(forum, name) for name in ("Games", "Chat"))
    await reply_to(sim, ann, forum, "/league geier", topic)
    sim.tg.delete_topic(forum, topic)
    await sign_up(sim, forum, [ann])
    await sim.tg.sees(forum, MOVED)
    asked = sim.tg.command(ann, forum, way, topic=other)
    if way == "/tournaments":
        await press(sim, ann, await lowest(sim, forum, "tshow", asked), "tshow")
    assert (await lowest(sim, forum, "tjoin", asked)).topic == other


async def test_a_game_under_a_channels_post_stays_in_the_comments(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    post = sim.tg.publish(group, "News", "Who plays?")
    comment = sim.tg.say(bob, group, "Me", reply_to=post)
    for replied, command in ((post, "geier"), (comment, "hand")):
        asked = sim.tg.say(ann, group, f"/{command}@{sim.tg.bot.username}", reply_to=replied)
        lobby = await sim.tg.sees(group, button="Start", after=asked)
    for person, verb in ((bob, "join"), (ann, "start")):
        await press(sim, person, lobby, verb)
    await sim.tg.tap(ann, await sim.tg.sees(group, button="15"), data="newrules")
    await asyncio.sleep(40)
    assert {message.reply_thread for message in group.messages if message.sender.is_bot} == {post.id}


async def test_an_ordinary_reply_is_no_thread(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    sim.tg.say(ann, group, f"/geier@{sim.tg.bot.username}", reply_to=sim.tg.say(bob, group, "Cards?"))
    assert (await sim.tg.sees(group, button="Start")).reply_to is None


async def test_an_anonymous_admin_confirms_their_taps_and_a_member_cannot_borrow_that(sim):
    ann, boss, bob = (sim.tg.user(name) for name in ("Ann", "Boss", "Bob"))
    group = sim.tg.group("Club", [bob], admins=[boss], anonymous=[ann])
    card = await reply_to(sim, ann, group, "/tournament geier in 25h")

    async def code_for(person):
        await asyncio.sleep(2)
        answer = await sim.tg.tap(person, card, data=f"tchoose:{event_id_of(card)}:level:hard")
        assert len(answer.text) <= 200
        return answer.alert and re.search(r"/confirm\S* (\d+)", answer.text)[1]

    hers, his = await code_for(ann), await code_for(bob)
    for code in (his, hers):
        assert (await reply_to(sim, bob, group, f"/confirm {code}")).text == refusal("confirm-as-group")
    assert (await reply_to(sim, ann, group, "/confirm 12")).text == refusal("confirm-unknown")
    assert "Ann" not in (await reply_to(sim, ann, group, f"/confirm {hers}")).text
    assert await code_for(bob) == his
    assert not await code_for(ann) and find_event(sim.store.begin(), event_id_of(card)).plan.level == "hard"
    await asyncio.sleep(3600)
    assert await code_for(ann) not in (False, hers)


async def test_an_anonymous_owner_who_only_taps_is_told_the_way(sim):
    ann = sim.tg.user("Ann")
    sim.tg.add_bot(group := sim.tg.group("Club", [], anonymous=[ann], bot="left"))
    assert "/confirm" in (await sim.tg.tap(ann, await sim.tg.sees(group, button="Settings"), "Settings")).text


@pytest.mark.parametrize("command", ["settings", "stats", "tournament"])
async def test_someone_who_writes_as_a_channel_is_told_why_not(sim, command):
    group, ann = sim.party("Ann")
    sim.tg.say(ann, group, f"/{command}@{sim.tg.bot.username}", channel="Ann's blog")
    await sim.tg.sees(group, refusal("as-channel"))


async def test_a_restricted_member_who_leaves_has_left(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    sim.tg.set_status(group, sim.tg.bot, "administrator")
    lobby = await open_lobby(sim, group, ann, "geier")
    await press(sim, bob, lobby, "join")
    sim.tg.set_status(group, bob, "restricted")
    await asyncio.sleep(3)
    assert "Bob" in lobby.text
    sim.tg.updates.allowed.remove("message")  # a large group has no service message for it
    sim.tg.leave(bob, group)
    await asyncio.sleep(12)
    assert "Bob" not in lobby.text


@pytest.mark.parametrize("kind", ["supergroup", "group"])
async def test_the_bot_says_hello_once_each_time_that_it_is_added(sim, kind):
    ann, link = sim.tg.user("Ann"), f"https://t.me/{sim.tg.bot.username}?startgroup=added"
    group = sim.tg.group("Club", [ann], kind=kind, bot="left")
    sim.tg.add_bot(group)
    await asyncio.sleep(100)
    group = sim.tg.migrate(group) if kind == "group" else group
    await asyncio.sleep(10)
    before = sum("Hello" in message.text for message in group.messages)
    assert before == (kind != "group")
    for count, (kicked, by_link) in enumerate([(True, False), (True, True), (False, True)], 1):
        kicked and sim.tg.kick_bot(group)
        await asyncio.sleep(5 if kicked else 100)
        sim.tg.follow(ann, link, group) if by_link else sim.tg.add_bot(group)
        await asyncio.sleep(10)
        assert sum("Hello" in message.text for message in group.messages) == before + count
