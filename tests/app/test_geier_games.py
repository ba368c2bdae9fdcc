"""Whole games of Geier in the page, against the real product."""

import pytest
from playwright.async_api import expect

from tests.support.app import page_address
from tests.support.geier_tables import bid_in_page, card_button
from tests.support.mishaps import Mishaps
from tests.support.pages import PATIENCE_MS, watched_page
from tests.support.playing import ANSWER_SECONDS, current, press, seat_of, start_game

pytestmark = pytest.mark.long
expect.set_options(timeout=PATIENCE_MS)
BIDS = (7, 15, 1, 9, 12, 3, 14, 5, 10, 2, 13, 8, 4, 11, 6)


def bids_of(stack, table_id, person):
    table = stack.table(table_id)
    return [finished.bids[table.seat_number(person.id)] for finished in table.position.rounds]


async def bid_in_chat(stack, person, chat, table_id, card):
    await stack.tg.tap(person, await current(stack, chat, table_id), str(card), timeout=ANSWER_SECONDS)


async def test_a_game_is_played_to_its_end_through_a_reload_lost_sockets_and_a_restart(app_stack, browser):
    stack = app_stack
    group, ann = stack.party("Ann", dm=True)
    table_id = await start_game(stack, group, [ann], "geier", computers=2)
    async with watched_page(browser, "small") as page:
        mishaps = await Mishaps.around(stack, page)
        await page.goto(page_address(stack, ann, table_id))
        before_the_bid = {2: mishaps.reload, 4: mishaps.lose_socket, 10: mishaps.restart_bot}
        lost_with_the_bid = {6: "move", 8: "answer", 14: "answer"}
        for number, card in enumerate(BIDS):
            if number in before_the_bid:
                await before_the_bid[number]()
            if number in lost_with_the_bid:
                async with mishaps.losing(lost_with_the_bid[number]):
                    await bid_in_page(page, card)
            else:
                await bid_in_page(page, card)
            await expect(card_button(page, card)).to_have_count(0)
            await mishaps.answered()

        seat = stack.table(table_id).seat_number(ann.id)
        points = str(stack.table(table_id).position.public_view()["scores"][seat]).replace("-", "−")
        await expect(page.locator(".standings .own .score")).to_contain_text(f"{points} point")
        await mishaps.assert_applied_once(table_id, seat)
        assert bids_of(stack, table_id, ann) == list(BIDS)


async def test_the_board_a_panel_and_the_page_finish_one_game_and_have_a_rematch(app_stack, browser):
    stack, tg = app_stack, app_stack.tg
    group, ann, ben, cy = stack.party("Ann", "Ben", "Cy", dm=True)
    table_id = await start_game(stack, group, [ann, ben, cy], "geier")
    bens, cys = sorted(BIDS), sorted(BIDS, reverse=True)
    async with watched_page(browser) as page:
        await page.goto(page_address(stack, ann, table_id))
        for number, card in enumerate(BIDS):
            if number == 3:  # she begins in the page, and changes her bid on the board
                await bid_in_page(page, 6)
                await stack.eventually(lambda: seat_of(stack, table_id, ann).sealed_move == "bid 6")
                await bid_in_chat(stack, ann, group, table_id, card)
            elif number == 4:  # and the other way round
                await bid_in_chat(stack, ann, group, table_id, 6)
                await expect(page.get_by_role("img", name="You bid 6")).to_be_visible()
                await bid_in_page(page, card)
            else:
                await bid_in_page(page, card)
            await stack.eventually(lambda card=card: seat_of(stack, table_id, ann).sealed_move == f"bid {card}")
            await expect(page.get_by_role("img", name=f"You bid {card}", exact=True)).to_be_visible()
            await bid_in_chat(stack, ben, tg.dm(ben), table_id, bens[number])
            await expect(page.locator(".prompt")).to_have_text("Waiting for Cy")
            await bid_in_chat(stack, cy, group, table_id, cys[number])
            await expect(card_button(page, card)).to_have_count(0)
        assert [bids_of(stack, table_id, each) for each in (ann, ben, cy)] == [list(BIDS), bens, cys]
        assert stack.table(table_id).stand_in_moves == []

        await page.get_by_role("button", name="Rematch").click()
        await expect(page.locator("main")).to_have_attribute("data-phase", "lobby")
        next_id = await page.locator("main").get_attribute("data-table")
        assert stack.table(next_id).previous_id == table_id
        for person in (ben, cy):
            await press(stack, person, await current(stack, group, next_id), "join")
        await page.get_by_role("button", name="Start").click()
        await bid_in_page(page, 15)
        await stack.eventually(lambda: seat_of(stack, next_id, ann).sealed_move == "bid 15")
