"""A move is answered after its commit, and applied once whatever happens on the way."""

import asyncio
import io
from contextlib import redirect_stdout

import pytest

from bot.cli.backup import replace_data
from engine.store import keys
from engine.store.backup import Backup
from tests.simulation import disasters
from tests.simulation.app.playing import open_page, play, press, start
from tests.support.playing import refusal, start_by_link


async def at_own_turn(sim, game="jungo", legal="draw"):
    _, ann = sim.party("Ann", dm=True)
    await start(page := await open_page(sim, ann), game)
    await press(page, "start")
    await play(page, 0, until=lambda: page.is_asked and legal in page.own["legal"])
    return page


def own_moves(sim, page):
    return [move for seat, move in sim.table(page.table_id).moves if seat == page.own["seat"]]


def once(sim, mishap):
    """Has something happen at the commit of the next move or tap."""

    def listen(commands):
        if any(each[1].startswith(keys.RECEIPT_PREFIX) for each in commands):
            sim.listeners.remove(listen)
            mishap()

    sim.listeners.append(listen)


async def restart_after(sim, awaitable):
    await awaitable
    await sim.kill_bot()
    await sim.start_bot()


def lose_the_answer(sim, page):
    once(sim, page.socket.close)


def lose_the_commits_reply(sim, page):
    replies = iter([True])
    once(sim, lambda: setattr(sim.line, "loses_reply", lambda: next(replies, False)))


def kill_after_the_commit(sim, page):
    committed = asyncio.Event()
    once(sim, lambda: (sim.bot.running.clear(), committed.set()))
    return asyncio.create_task(restart_after(sim, committed.wait()))


def kill_before_the_commit(sim, page):
    sim.bot.running.clear()
    return asyncio.create_task(restart_after(sim, asyncio.sleep(2)))


def lose_the_way_there(sim, page):
    sim.app.reachable = False
    sim.loop.call_later(2, setattr, sim.app, "reachable", True)
    sim.loop.call_later(3, page.socket.close)


MISHAPS = [lose_the_answer, lose_the_commits_reply, kill_after_the_commit, kill_before_the_commit, lose_the_way_there]


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_a_move_and_a_tap_count_once_and_are_confirmed(sim, mishap):
    _, ann = sim.party("Ann", dm=True)
    await start(page := await open_page(sim, ann), "jungo")
    mishap(sim, page)
    await press(page, "add")
    assert len(sim.table(page.table_id).seats) == len(page.frame["players"]) == 4
    await asyncio.sleep(3)
    await press(page, "start")
    await play(page, 0, until=lambda: page.is_asked and "draw" in page.own["legal"])
    before = own_moves(sim, page)
    mishap(sim, page)
    assert (await page.move("draw"))["ok"]
    assert own_moves(sim, page) == [*before, "draw"] and page.frame["cards"]["step"] == "drawn"
    assert page.connections == (1 if mishap is lose_the_commits_reply else 3)
    assert not sim.line.loses_reply()


async def test_a_bid_that_is_sent_again_does_not_undo_a_later_one(sim):
    _, ann, bob = sim.party("Ann", "Bob", dm=True)
    page = await open_page(sim, ann, await start_by_link(sim, [ann, bob], "geier"))
    first = {"type": "move", "id": "first", "table": page.table_id, "stamp": page.frame["stamp"], "moves": ["bid 1"]}
    answer = await page.ask(**first)
    await page.move("bid 2")
    assert await page.ask(**first) == answer and page.own["sealed_move"] == "bid 2"

    # Another person's id of the same name is their own.
    other = await open_page(sim, bob, page.table_id)
    assert (await other.ask(**first))["ok"] and len(sim.table(page.table_id).moves) == 2


async def test_a_move_that_is_sent_again_after_its_receipt_has_lapsed_is_refused(sim):
    page = await at_own_turn(sim)
    move = {"type": "move", "id": "late", "table": page.table_id, "stamp": page.frame["stamp"], "moves": ["draw"]}
    await page.ask(**move)
    made = own_moves(sim, page)
    await asyncio.sleep(660)
    assert (await page.ask(**move))["text"] == refusal("move-counted") and own_moves(sim, page) == made


@pytest.mark.parametrize("trouble", ["away", "full"])
async def test_nothing_is_answered_until_redis_has_taken_the_move(sim, trouble):
    page = await at_own_turn(sim)
    before = own_moves(sim, page)
    setattr(sim.line, trouble, True)
    answer = asyncio.create_task(
        page.ask(200, type="move", table=page.table_id, stamp=page.frame["stamp"], moves=["draw"])
    )
    await asyncio.sleep(100)
    assert not answer.done() and own_moves(sim, page) == before
    setattr(sim.line, trouble, False)
    assert (await answer)["ok"] and own_moves(sim, page) == [*before, "draw"]


async def test_several_steps_are_made_all_or_none(sim):
    page = await at_own_turn(sim, legal="take")
    steps, before = ["take", *page.own["suggested"]], own_moves(sim, page)
    for wrong in ([*steps[:-1], "place 99"], [*steps, "draw"], ["discard", "draw"]):
        assert not (await page.move(*wrong))["ok"] and own_moves(sim, page) == before
    assert (await page.move(*steps))["ok"] and own_moves(sim, page) == before + steps


async def test_two_bids_in_one_move_are_refused(sim):
    page = await at_own_turn(sim, "geier", "bid 1")
    assert not (await page.move("bid 1", "bid 2"))["ok"] and own_moves(sim, page) == []


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_nonsense_is_refused_as_a_move(sim, game):
    page = await at_own_turn(sim, game, "bid 1" if game == "geier" else "draw")
    before = sim.table(page.table_id).moves
    for move in ("", " ", "bid", "bid 16", "bid ²", "bid -1", "play 0 0 0", "play -1 1 1", "place", "\0", "9" * 32):
        answer = await page.move(move)
        assert not answer["ok"] and answer["text"] != refusal("failed")
    for stamp in (-1, 10**30):
        assert not (await page.move(page.own["legal"][0], stamp=stamp))["ok"]
    assert sim.table(page.table_id).moves == before


async def test_an_open_page_shows_the_game_as_a_restore_has_left_it(sim):
    page = await at_own_turn(sim, "geier", "bid 1")
    backup = Backup.take(sim.store)
    await play(page, until=lambda: len(page.frame["cards"]["rounds"]) == 3)
    with disasters.backup_folder() as folder, redirect_stdout(io.StringIO()):
        replace_data(sim.store, backup, folder, force=True)
    sim.workers.wake()
    await page.until(lambda: page.frame["cards"]["rounds"] == [], 41)
    await play(page)
    assert page.connections == 1


@pytest.mark.parametrize("stamp", [keys.RESTORING, keys.MIGRATING])
async def test_pages_wait_while_the_data_is_not_in_todays_format(sim, stamp):
    page, redis = await at_own_turn(sim), sim.store.redis
    idle, key = await open_page(sim, page.person, page.table_id), keys.document("table", page.table_id)
    table, shown = redis.get(key), len(sim.app.sent)
    redis.mset({keys.FORMAT: stamp, key: '{"of": "an earlier format"}'})
    answer = asyncio.create_task(
        page.ask(200, type="move", table=page.table_id, stamp=page.frame["stamp"], moves=["draw"])
    )
    await asyncio.sleep(15)
    assert not answer.done() and not [each for each in sim.app.sent[shown:] if '"language"' in each.text]
    redis.mset({keys.FORMAT: keys.FORMAT_VERSION, key: table})
    assert (await answer)["ok"]
    await idle.until(lambda: idle.frame["cards"]["step"] == "drawn")
