"""Who is let into the app, and within which limits."""

import asyncio
import json
import logging
from unittest.mock import patch
from urllib.parse import parse_qs, quote

import pytest

from bot.app.launch import read_launch
from bot.sandbox.launch import init_data
from engine.games import Refusal
from engine.people.model import User
from tests.simulation.app.page import Page
from tests.simulation.app.playing import open_page, play, start
from tests.simulation.owners import an_owner, ban, forget, restart_with
from tests.support.app import launch_data
from tests.support.finished import traces
from tests.support.playing import refusal, start_by_link, start_game

HOUR = 3600
# From test/mod_test.ts of grammyjs/validator.
PUBLISHED = (
    "auth_date=1700000000&query_id=AAEAAAE&user=%7B%22id%22%3A1%2C%22first_name%22%3A%22Test%22%7D"
    "&hash=9dc8130af32fc091679f737ac7531bfd321296e2e7761519e088cfa93a6978ef"
)


def test_the_published_launch_data_passes_with_its_token_and_on_its_date():
    (launch := read_launch(PUBLISHED, "123456:ABC-DEF")).require_fresh(1700000060)
    assert launch.sender[:2] == (1, "Test")
    for token, now, reason in (("123456:ABC-DEG", 1700000060, "unsigned"), ("123456:ABC-DEF", 1800000000, "old")):
        with pytest.raises(Refusal) as refused:
            read_launch(PUBLISHED, token).require_fresh(now)
        assert refused.value.reason == f"launch-{reason}"


def is_turned_away(page, reason):
    return page.is_ended and page.frame["text"] == refusal(reason) and not page.socket.is_open


async def test_launch_data_is_checked_and_never_logged(sim, caplog):
    ann, bob = sim.tg.user("Ann"), sim.tg.user("Bob")
    good, user, now = launch_data(sim, ann), {"id": ann.id, "first_name": "Ann"}, sim.clock.now()
    signature = parse_qs(good)["hash"][0]
    unsigned = [
        good.replace(str(ann.id), str(bob.id)),
        good.replace(signature, signature[::-1]),
        good.replace(signature, "é" * 64),
        good.replace(signature, "%FF"),
        good.replace(f"hash={signature}", "x=1"),
        f"{good}&chat_instance=1",
        f"{good}&empty=",
        f"user={quote(json.dumps(user | {'id': bob.id}))}&{good}",
        f"hash=0&{good}",
        f"{good}&x={'я' * 3000}",
        init_data("1:another", user, now),
        init_data(sim.tg.token, {"first_name": "No id"}, now),
        init_data(sim.tg.token, user | {"id": -100}, now),
        *("", "&", "=", "hash", "\0"),
    ]
    old = [init_data(sim.tg.token, user, now + hours * HOUR) for hours in (-31, 2)]
    accepted = [good, init_data(sim.tg.token, user | {"first_name": "Аня 🐒&="}, now - 24 * HOUR, start_param="")]
    with caplog.at_level(logging.DEBUG), patch.object(logging.root, "handlers", [caplog.handler]):
        for reason, cases in (("launch-unsigned", unsigned), ("launch-old", old), (None, accepted)):
            for case in cases:
                page = await open_page(sim, ann, init_data=case)
                assert (is_turned_away(page, reason) and len(page.frames) == 1) if reason else page.frame["starts"], (
                    case
                )
    assert all(record.levelno < logging.WARNING for record in caplog.records)
    logged = str([vars(record) for record in caplog.records])
    assert not any(each in logged for each in (signature, "auth_date", "first_name"))


async def test_launch_data_runs_out_under_an_open_page(sim):
    ann = sim.tg.user("Ann")
    aged = init_data(sim.tg.token, {"id": ann.id, "first_name": "Ann"}, sim.clock.now() - 30 * HOUR + 60)
    page = await open_page(sim, ann, init_data=aged)
    assert page.frame["starts"]
    await asyncio.sleep(75)
    assert is_turned_away(page, "launch-old")


async def test_looking_stores_nobody(sim):
    group, ann, bob, zelda = sim.party("Ann", "Bob", "Zelda")
    page = await open_page(sim, zelda, await start_game(sim, group, [ann, bob], "geier"))
    assert page.phase == "playing"
    await asyncio.sleep(50)
    await page.look(None)
    assert traces(sim.store, zelda.id, zelda.name) == []
    assert (await page.tap("rules:geier"))["sheet"]
    assert not (await page.ask(type="move", table="none", stamp=0, moves=["bid 1"]))["ok"]
    await asyncio.sleep(660)  # until the receipts have lapsed
    assert traces(sim.store, zelda.id, zelda.name) == []


async def test_a_ban_closes_an_open_page_and_bars_a_new_one(sim):
    owner = await an_owner(sim)
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, [ann, bob], "geier")
    pages = [await open_page(sim, ann, table_id), await open_page(sim, ann)]
    await ban(sim, owner, ann)
    pages.append(await open_page(sim, ann, table_id))
    assert all(is_turned_away(page, "banned") for page in pages)

    # Nor does it help not to look first.
    (hidden := Page(sim, ann)).hide()
    assert (await hidden.tap("open:geier"))["text"] == refusal("banned") and sim.get(User, ann.id).tables == []


async def test_a_private_bot_lets_in_only_the_members_of_its_groups(sim):
    (family, _, bob), zed = sim.party("Ann", "Bob"), sim.tg.user("Zed")
    await restart_with(sim, allowed_chats=(family.id,))
    assert is_turned_away(await open_page(sim, zed), "outsider")
    (hidden := Page(sim, zed)).hide()
    assert (await hidden.tap("open:geier"))["text"] == refusal("outsider")
    assert traces(sim.store, zed.id, zed.name) == []

    await start(page := await open_page(sim, bob), "geier")
    sim.tg.leave(bob, family)
    await asyncio.sleep(45)
    assert is_turned_away(page, "outsider")


async def test_forgetting_closes_ones_pages_and_takes_the_name_off_the_others(sim):
    group, ann, bob, zelda = sim.party("Ann", "Bob", "Zelda", dm=True)
    past = await start_by_link(sim, [ann, zelda], "geier")
    await asyncio.gather(*[play(await open_page(sim, each, past), 0.5) for each in (ann, zelda)])
    running = await start_game(sim, group, [ann, bob, zelda], "geier")
    rivals = [await open_page(sim, ann, each) for each in (past, running)]
    own, hidden = await open_page(sim, zelda, running), Page(sim, zelda)
    hidden.hide()
    assert all("Zelda" in str(page.frame) for page in rivals)
    await forget(sim, zelda)
    await asyncio.sleep(2)
    assert is_turned_away(own, "forgotten")
    assert not any("Zelda" in str(page.frame) for page in rivals)
    assert (await hidden.tap("open:geier"))["text"] == refusal("forgotten")
    fresh = await open_page(sim, zelda)
    assert fresh.frame["games"] == [] and (await fresh.look(past))["type"] == "refused"
    await asyncio.sleep(660)  # until the receipts have lapsed
    assert traces(sim.store, zelda.id, zelda.name) == []


async def test_taps_count_against_one_limit_in_the_page_and_in_the_chat(sim):
    _, ann = sim.party("Ann", dm=True)
    page, welcome = await open_page(sim, ann), await sim.tg.sees(sim.tg.dm(ann))
    for _ in range(40):
        await sim.tg.tap(ann, welcome, data="no-such-button")
    answers = [await page.tap("rules:geier") for _ in range(30)]
    assert 20 <= sum(each["ok"] for each in answers) <= 22 and answers[-1]["text"] == refusal("too-fast")
    await asyncio.sleep(1)
    assert (await page.tap("rules:geier"))["ok"]


async def test_a_flood_of_messages_closes_that_persons_socket_alone(sim):
    flooder, other = [await open_page(sim, sim.tg.user(name)) for name in ("Ann", "Bob")]
    first = flooder.socket
    for _ in range(190):
        flooder.write(type="ping")
    await asyncio.sleep(0.1)
    assert first.is_open
    for _ in range(30):
        flooder.write(type="ping")
    await asyncio.sleep(0.1)
    assert not first.is_open and other.socket.is_open
    await asyncio.sleep(10)
    assert flooder.socket.is_open


async def test_a_fifth_page_closes_the_oldest(sim):
    ann = sim.tg.user("Ann")
    oldest, *others = [await open_page(sim, ann) for _ in range(5)]
    assert is_turned_away(oldest, "too-many-pages") and all(page.socket.is_open for page in others)
    others.pop().close()
    others.append(await open_page(sim, ann))
    assert all(page.socket.is_open for page in others)


async def test_a_socket_that_says_nothing_is_closed(sim):
    mute, page = sim.app.connect(0), await open_page(sim, sim.tg.user("Ann"))
    page.freeze()
    await asyncio.sleep(5)
    assert not mute.is_open and page.socket.is_open
    await asyncio.sleep(25)
    assert not page.socket.is_open


async def test_a_malformed_message_closes_the_socket(sim):
    ann = sim.tg.user("Ann")
    hello = json.dumps({"type": "hello", "init_data": launch_data(sim, ann)})
    move = {"type": "move", "id": "a", "table": "t", "stamp": 0, "moves": ["draw"]}
    wrong = [
        {},
        [],
        None,
        {"type": "x"},
        {"type": "look"},
        {"type": "look", "table": "a:b"},
        {"type": "tap", "id": "a"},
    ]
    wrong += [move | each for each in ({"moves": []}, {"moves": ["a"] * 17}, {"id": "a" * 41}, {"stamp": "x"})]
    texts = ["", "{", "[" * 5000, '{"type": "hello", "init_data": "\\ud800"}', *map(json.dumps, wrong)]
    for messages in [*([hello, each] for each in texts), *([each] for each in [*texts, json.dumps(move)])]:
        socket = sim.app.connect(ann.id)
        for text in messages:
            socket.write(text)
        await asyncio.sleep(0.5)
        assert not socket.is_open, messages


async def test_a_page_that_never_reads_holds_up_nobody_and_is_closed(sim):
    group, ann, bob, eve = sim.party("Ann", "Bob", "Eve")
    table_id = await start_game(sim, group, [ann, bob], "geier")
    *pages, reader = [await open_page(sim, each, table_id) for each in (ann, bob, eve)]
    reader.freeze()
    for _ in range(40):
        reader.socket.write(json.dumps({"type": "look", "table": table_id}))
        await asyncio.sleep(0.01)
    began = sim.loop.time()
    await asyncio.gather(*(play(page, 0.5) for page in pages))
    assert sim.loop.time() - began < 8 and reader.socket.is_open
    for _ in range(4):
        reader.socket.write(json.dumps({"type": "hidden"}))  # so that it is not closed for its silence
        await asyncio.sleep(7)
    assert not reader.socket.is_open
