"""The board, the panel and the page are ways to sit at the same table."""

import asyncio

import pytest

from engine.tables import conduct
from tests.simulation.app.playing import next_moves, open_page, play
from tests.simulation.app.reading import calls_to, sounds
from tests.support.playing import current, play_to_end, refusal, screen_of, start_game, take_turn, verbs


async def alone_with_computers(sim, game):
    _, ann = sim.party("Ann", dm=True)
    table_id = await start_game(sim, dm := sim.tg.dm(ann), [ann], game)
    await asyncio.sleep(10)
    return ann, dm, await open_page(sim, ann, table_id)


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_board_a_panel_and_a_page_finish_a_game_together(sim, game):
    group, ann, bob, cat = sim.party("Ann", "Bob", "Cat")
    for person in (bob, cat):
        sim.tg.command(person, sim.tg.dm(person), "/start")
    table_id = await start_game(sim, group, [ann, bob, cat], game)
    page, since = await open_page(sim, cat, table_id), sim.loop.time()
    table, _ = await asyncio.gather(play_to_end(sim, group, [ann, bob], table_id, in_dm=[bob]), play(page))
    assert conduct.is_rated(table) and table.stand_in_moves == []
    assert page.frame["result"]["places"] == conduct.final_places(table)
    assert all("review" in verbs(screen_of(chat, table_id)) for chat in (group, sim.tg.dm(bob), sim.tg.dm(cat)))
    assert [call.method for call in calls_to(sim, cat, since)] == ["editMessageText"]


async def test_a_turn_that_is_begun_in_the_page_is_finished_on_the_panel_and_the_other_way_round(sim):
    ann, dm, page = await alone_with_computers(sim, "jungo")
    await play(page, 0, until=lambda: page.is_asked and "draw" in page.own["legal"])
    await page.move("draw")
    page.hide()
    await asyncio.sleep(6)
    steps = len(sim.table(page.table_id).moves)
    while len(sim.table(page.table_id).moves) == steps:
        await take_turn(sim, ann, dm, page.table_id, sim.rng("taps")) or await place(sim, ann, dm, page.table_id)
    await sim.eventually(lambda: sim.table(page.table_id).awaited_people)
    panel = await current(sim, dm, page.table_id)
    await sim.tg.tap(ann, panel, data=next(each.data for each in panel.buttons if (each.data or "").endswith(":draw")))
    page.show()
    await page.until(lambda: page.is_asked and page.frame["cards"]["step"] == "drawn")
    assert (await page.move(*page.own["suggested"]))["ok"]
    assert sim.table(page.table_id).awaited_people == []


def place(sim, person, dm, table_id):
    panel = screen_of(dm, table_id)
    return sim.tg.tap(person, panel, data=next(each.data for each in panel.buttons if each.style))


async def test_a_bid_can_be_changed_from_either_side(sim):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    table_id = await start_game(sim, group, [ann, bob], "geier")
    page = await open_page(sim, ann, table_id)
    await page.move("bid 3")
    await sim.tg.tap(ann, screen_of(group, table_id), "7")
    await page.until(lambda: page.own["sealed_move"] == "bid 7")
    await page.move("bid 9")
    await sim.tg.tap(bob, screen_of(group, table_id), "1")
    assert sorted(move for _, move in sim.table(table_id).moves) == ["bid 1", "bid 9"]


async def test_a_tap_on_a_panel_that_was_left_behind_makes_no_move_and_brings_it_up_to_date(sim):
    ann, dm, page = await alone_with_computers(sim, "geier")
    await play(page, until=lambda: len(page.frame["cards"]["rounds"]) == 3)
    moves, since = sim.table(page.table_id).moves, sim.loop.time()
    assert "round 1 " in screen_of(dm, page.table_id).text
    assert (await sim.tg.tap(ann, screen_of(dm, page.table_id), "15")).text == refusal("stale-round")
    assert sim.table(page.table_id).moves == moves
    assert "round 4 " in (await current(sim, dm, page.table_id)).text and not sounds(sim, ann, since)

    # The open page goes on showing the game, and takes the seat back only by a move.
    await take_turn(sim, ann, dm, page.table_id, sim.rng("taps"))
    await page.until(lambda: len(page.frame["cards"]["rounds"]) == 4)
    assert "round 5 " in (await current(sim, dm, page.table_id)).text
    since = sim.loop.time()
    await play(page, until=lambda: len(page.frame["cards"]["rounds"]) == 8)
    assert calls_to(sim, ann, since) == []


async def test_hand_brings_the_panel_back_while_the_page_is_open(sim):
    ann, dm, page = await alone_with_computers(sim, "geier")
    await play(page, until=lambda: len(page.frame["cards"]["rounds"]) == 3)
    panel = await sim.tg.sees(dm, "round 4 ", after=sim.tg.command(ann, dm, "/hand"))
    await take_turn(sim, ann, dm, page.table_id, sim.rng("taps"))
    await sim.settled(dm)
    assert "round 5 " in panel.text


@pytest.mark.parametrize("first_to_close", [0, 1])
async def test_two_pages_of_one_person_show_the_same_and_either_keeps_the_chat_quiet(sim, first_to_close):
    ann, dm, page = await alone_with_computers(sim, "geier")
    pages, since = [page, await open_page(sim, ann, page.table_id)], sim.loop.time()
    answers = await asyncio.gather(pages[0].move("bid 1"), pages[1].move("bid 2"))
    await asyncio.sleep(2)
    assert len(pages[0].frame["cards"]["rounds"]) == 1 and pages[0].frame == pages[1].frame, answers
    pages.pop(first_to_close).close()
    await asyncio.sleep(100)
    assert calls_to(sim, ann, since) == []
    pages[0].close()
    await asyncio.sleep(6)
    assert "round 2 " in screen_of(dm, page.table_id).text


async def test_a_board_is_current_again_as_soon_as_one_player_is_back_in_the_chat(sim):
    group, *people = sim.party("Ann", "Bob")
    table_id = await start_game(sim, group, people, "geier")
    pages = [await open_page(sim, each, table_id) for each in people]
    await asyncio.sleep(10)
    for page in pages * 2:
        await page.until(lambda page=page: page.is_asked)
        await page.move(*next_moves(page.own, sim.rng("bids")))
    board = screen_of(group, table_id)
    assert "round 1 " in board.text and "behind" in board.text
    pages[0].close()
    await asyncio.sleep(6)
    assert "round 3 " in (board := screen_of(group, table_id)).text and "behind" not in board.text


async def test_a_page_catches_up_by_itself_when_the_news_of_a_commit_is_lost(sim):
    group, ann, bob = sim.party("Ann", "Bob")
    page = await open_page(sim, ann, table_id := await start_game(sim, group, [ann, bob], "geier"))
    await page.move("bid 1")
    sim.app.loses_change = lambda: True
    await sim.tg.tap(bob, screen_of(group, table_id), "2")
    await asyncio.sleep(1)
    assert not page.is_asked
    await page.until(lambda: page.is_asked, 41)
    assert (await page.move("bid 2"))["ok"] and page.own["sealed_move"] == "bid 2"


async def test_a_panels_button_that_makes_no_move_works_while_the_page_is_open(sim):
    ann, dm, page = await alone_with_computers(sim, "geier")
    before = (panel := screen_of(dm, page.table_id)).text
    await sim.tg.tap(ann, panel, data=f"hint:{page.table_id}")
    await asyncio.sleep(3)
    assert page.own["hint"]["text"] in panel.text and panel.text != before
