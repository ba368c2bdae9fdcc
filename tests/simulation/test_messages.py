"""Messages as people send them, and the API as it behaves."""

import asyncio

import pytest

from bot.sandbox import wire
from bot.sandbox.model import File
from engine.store.effects import deletion
from tests.support.documents import events_in
from tests.support.leagues import start_league
from tests.support.playing import refusal, start_game
from tests.support.tournaments import reply_to

NOVELTY = {"rich_message": {"blocks": [{"type": "of a later Bot API"}]}}


def replies(chat):
    return [message for message in chat.messages if message.sender.is_bot and not message.service]


def events(sim, group):
    return events_in(sim.store, group.id)


@pytest.mark.parametrize("photo", [None, File("1", "cat.png", b"1", 1, 1)], ids=["text", "caption"])
@pytest.mark.parametrize("text", ["/geier@{}!", "/Jungo@{}, anyone?", "/geier@{}🙂", "/geier@{}\nnow"])
async def test_a_command_ends_where_telegram_says(sim, text, photo):
    group, ann = sim.party("Ann")
    sim.tg.say(ann, group, text.format(sim.tg.bot.username), photo=photo)
    await sim.tg.sees(group, button="Start")


async def test_punctuation_after_a_command_is_no_argument(sim):
    group, ann = sim.party("Ann")
    sim.tg.say(ann, group, f"/tournament@{sim.tg.bot.username}: geier in 10m")
    await sim.tg.sees(group, button="Join")


async def test_an_edit_runs_a_command_that_had_failed_and_never_a_second_time(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    name = sim.tg.bot.username
    message = sim.tg.say(ann, group, f"/turnament@{name} geier 25:00")
    for time, count in (("25:00", 1), ("25:00", 1), ("friday 20:00", 2), ("friday 21:00", 2)):
        sim.tg.edit(message, f"/tournament@{name} geier {time}")
        await asyncio.sleep(5)
        assert len(replies(group)) == count
    await asyncio.sleep(26 * 3600)  # its receipt has gone
    sim.tg.edit(message, f"/tournament@{name} geier friday 22:00")
    await asyncio.sleep(5)
    assert len(events(sim, group)) == 1


async def test_in_private_only_an_edit_that_makes_a_command_is_answered(sim):
    ann = sim.tg.user("Ann")
    message = sim.tg.say(ann, dm := sim.tg.dm(ann), "/gier")
    for text in ("geier", "/geier"):
        await asyncio.sleep(3)
        sim.tg.edit(message, text)
    await sim.tg.sees(dm, button="Start")
    assert len(replies(dm)) == 2


async def test_stale_requests_lapse_with_one_line_and_a_time_is_read_from_its_message(sim):
    group, ann = sim.party("Ann", time_zone="UTC")
    await sim.kill_bot()
    sent = sim.clock.now()
    for text in ("/geier", "/jungo", "/tournament", "/tournament geier in 10m", "/tournament jungo in 47h"):
        sim.tg.command(ann, group, text)
    await sim.outage(20 * 3600)
    await asyncio.sleep(10)
    lapsed, scheduled = replies(group)
    assert lapsed.text == refusal("lapsed") and "Scheduled" in scheduled.text
    assert [event.starts_at for event in events(sim, group)] == [pytest.approx(sent + 47 * 3600, abs=60)]


async def test_a_wrong_clock_costs_no_command(sim):
    group, ann = sim.party("Ann")
    sim.step_clock(5 * 3600)
    assert (await reply_to(sim, ann, group, "/geier")).button("Start")


async def test_in_private_a_service_message_gets_no_reply_but_a_sticker_does(sim):
    ann = sim.tg.user("Ann")
    welcome = await reply_to(sim, ann, dm := sim.tg.dm(ann), "/start")
    sim.tg.send_other(ann, dm, pinned_message=wire.message(dm, welcome))
    sim.tg.send_other(ann, dm, message_auto_delete_timer_changed={"message_auto_delete_time": 86400})
    await asyncio.sleep(5)
    assert replies(dm) == [welcome]
    await sim.tg.sees(dm, "/help", after=sim.tg.send_other(ann, dm, sticker={"type": "regular"}))


async def test_no_name_or_title_comes_alive(sim):
    group, *people = sim.party("@someone", "/stop", "site.com", title="t.me/spam", dm=True)
    await start_game(sim, group, people, "geier")
    await reply_to(sim, people[0], group, "/stats")
    await asyncio.sleep(10)
    shown = [message for chat in sim.tg.chats.values() for message in replies(chat) if not message.button("🌐")]
    assert any("someone" in message.text for message in shown)
    assert not {entity["type"] for message in shown for entity in message.entities} & {"mention", "url", "bot_command"}


@pytest.mark.parametrize("addressed", [True, False])
async def test_a_renamed_bot_answers_to_its_new_name_and_mends_its_links(sim, addressed):
    group, ann, bob = sim.party("Ann", "Bob", turn_seconds=3600)
    await start_game(sim, group, [ann, bob], "geier")
    board = await sim.tg.sees(group, button="My hand")
    sim.tg.rename_bot("Cards_bot")
    if addressed:
        assert "@Cards_bot" in (await reply_to(sim, ann, group, "/help")).text
    await asyncio.sleep(15 if addressed else 320)
    assert sim.tg.link_to_bot(board.button("My hand").url)


async def test_a_renamed_bot_mends_the_links_of_leagues_and_invitations(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    await start_league(sim, group, [ann, bob])
    standings = await sim.tg.sees(group, button="My games")
    await sim.tg.tap(ann, await reply_to(sim, ann, sim.tg.dm(ann), "/start"), "Hol's der Geier")
    lobby = await sim.tg.sees(sim.tg.dm(ann), button="Invite a friend")
    await asyncio.sleep(30)
    sim.tg.rename_bot("Cards_bot")
    await asyncio.sleep(320)
    assert sim.tg.link_to_bot(standings.button("My games").url)
    assert "Cards_bot" in lobby.button("Invite a friend").url


@pytest.mark.parametrize("word", ["@someone", "site.com", "#news"])
async def test_a_word_that_is_quoted_back_stays_text(sim, word):
    group, ann = sim.party("Ann")
    reply = await reply_to(sim, ann, group, f"/tournament geier {word}")
    assert word in reply.text.replace("\u2060", "")
    assert {entity["type"] for entity in reply.entities} == {"bot_command"}


async def test_blanking_old_messages_keeps_to_the_budget(sim):
    group, _ = sim.party("Ann")
    old = [sim.tg.post(group, sim.tg.bot, text="An old board", html="An old board") for _ in range(25)]
    for message in old:
        message.date -= 3 * 24 * 3600
    sim.store.transact(lambda tx: [tx.mark_stale(deletion(group.id, group.id, message.id)) for message in old])
    await asyncio.sleep(180)
    assert {message.text for message in old} == {"🗑"}
    assert sum(call.method == "editMessageText" for call in sim.tg.calls) == len(old)


async def test_parts_of_a_later_bot_api_cost_no_update(sim, monkeypatch):
    group, ann = sim.party("Ann")
    user, member = wire.user, wire.member
    monkeypatch.setattr(wire, "user", lambda who: user(who) | {"is_premium": {"until": 1}} if who == ann else user(who))
    monkeypatch.setattr(wire, "member", lambda *each: member(*each) | {"tag": {"text": "new"}})
    novelty = sim.tg.send_other(ann, group, **NOVELTY)
    sim.tg.say(ann, group, f"/settings@{sim.tg.bot.username}", reply_to=novelty)
    assert (await sim.tg.tap(ann, await sim.tg.sees(group, button="hard"), "hard")).text.startswith("Saved")
    sim.tg.kick_bot(group)
    sim.tg.add_bot(group)
    await sim.tg.sees(group, "Hello")


async def test_the_operators_description_stays_and_ours_is_renewed(sim, monkeypatch):
    descriptions = sim.tg.descriptions
    await sim.eventually(lambda: len(descriptions) == 4)
    descriptions["description|"] = "Our family's cards"
    monkeypatch.setattr("bot.delivery.profile.game_in_text", lambda game, t: "Snap")
    await sim.outage(10)
    await asyncio.sleep(5)
    assert (descriptions["description|"], descriptions["description|ru"]) == ("Our family's cards", "")
    assert "Snap" in descriptions["short_description|"] and "Snap" in descriptions["short_description|ru"]
