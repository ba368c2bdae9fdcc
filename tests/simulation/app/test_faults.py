"""The app's server while Redis or Telegram fails, or is told something unexpected."""

import asyncio
import gc
import json

from bot.app.session import Session
from engine.store import keys
from tests.simulation.app.page import Page
from tests.simulation.app.playing import open_page
from tests.support.app import launch_data
from tests.support.playing import start_by_link, start_game


async def two_pages(sim):
    _, *people = sim.party("Ann", "Bob", dm=True)
    table_id = await start_by_link(sim, people, "geier")
    return [await open_page(sim, each, table_id) for each in people]


async def test_a_read_that_fails_leaves_no_page_hanging(sim):
    ann, bob = await two_pages(sim)
    sim.store.redis.set(keys.FORGOTTEN, "of the wrong type")  # it is read for someone who is not stored
    newcomer = Page(sim, sim.tg.user("Zed"))
    await asyncio.sleep(1)
    sim.store.redis.delete(keys.FORGOTTEN)
    await newcomer.until(lambda: newcomer.frame)
    await bob.move("bid 1")
    await ann.until(lambda: len(ann.frame["awaited"]) == 1, 1)
    assert all("WRONGTYPE" in each for each in sim.errors) and sim.errors
    sim.errors.clear()


async def test_pages_stay_current_after_their_feed_has_failed(sim):
    ann, bob = await two_pages(sim)
    sim.app.publish(None)
    await asyncio.sleep(2)
    await bob.move("bid 1")
    await ann.until(lambda: len(ann.frame["awaited"]) == 1, 1)
    assert len(sim.errors) == 1
    sim.errors.clear()


async def test_pages_that_keep_trying_while_redis_is_away_leave_nothing_behind(sim):
    ann, _ = pages = await two_pages(sim)
    sim.line.away = True
    for page in pages:
        page.write(type="look", table=page.table_id)
    await asyncio.sleep(600)
    tasks = len(asyncio.all_tasks())
    await asyncio.sleep(600)
    assert len(asyncio.all_tasks()) <= tasks + len(pages)
    assert len(sim.entrance.store._waiting) < 20
    sim.line.away = False
    assert (await ann.move("bid 1"))["ok"]


async def test_a_closed_page_is_let_go_of_while_redis_is_away(sim):
    pages = await two_pages(sim)
    sim.line.away = True
    for page in pages:
        page.write(type="look", table=page.table_id)
        await asyncio.sleep(1)
        page.close()
    await asyncio.sleep(60)
    gc.collect()
    ids = {page.person.id for page in pages}
    kept = [each for each in gc.get_objects() if type(each) is Session and each._clock is sim.bots_store.clock]
    assert len([each for each in kept if each.user_id in ids]) <= 1  # for the one read that is under way
    sim.line.away = False


async def test_unsigned_launch_data_is_refused_without_the_store(sim):
    sim.line.away = True
    page = await open_page(sim, sim.tg.user("Ann"), init_data="hash=0")
    assert page.frame["final"]
    sim.line.away = False


async def test_another_request_under_a_used_id_is_not_confirmed_in_its_place(sim):
    ann, _ = await two_pages(sim)
    move = {"type": "move", "id": "same", "table": ann.table_id, "stamp": ann.frame["stamp"]}
    await ann.ask(**move, moves=["bid 1"])
    assert (await ann.ask(**move, moves=["bid 2"]))["ok"] and ann.own["sealed_move"] == "bid 2"
    assert (await ann.ask(type="tap", id="same", data="rules:geier"))["sheet"]


async def test_an_onlooker_is_let_in_once_telegram_answers_again(sim):
    group, ann, bob, eve = sim.party("Ann", "Bob", "Eve", turn_seconds=3600)
    table_id = await start_game(sim, group, [ann, bob], "jungo")
    sim.session.reachable = False
    page = await open_page(sim, eve, table_id)
    assert page.frame["type"] == "refused"
    sim.session.reachable = True
    await page.until(lambda: page.phase == "playing", 45)


async def test_new_sockets_bring_no_new_right_to_ask_telegram(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    table_id, zed = await start_game(sim, group, [ann, bob], "jungo"), sim.tg.user("Zed")
    for _ in range(60):
        socket = sim.app.connect(zed.id)
        socket.write(json.dumps({"type": "hello", "init_data": launch_data(sim, zed)}))
        socket.write(json.dumps({"type": "look", "table": table_id}))
        await asyncio.sleep(1)
        socket.close()
    assert 0 < sum(call.params.get("user_id") == str(zed.id) for call in sim.tg.calls) <= 21
