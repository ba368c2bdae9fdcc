"""Choosing and committing Jungo's moves in the page, on chosen tables."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.support.jungo_page import button, own_cards, row, seated, table_with
from tests.support.pages import at_rest, overflowing, requests


async def stop_clock(page):
    await page.clock.install(time=0)
    await page.clock.pause_at(datetime.fromtimestamp(5, UTC))


def moves_sent(player):
    return [message["moves"] for message in player.fed.sent if message["type"] == "move"]


async def test_a_tap_selects_a_run_and_further_taps_change_it_before_anything_is_sent(browser):
    async with seated(browser, table_with("3 6 6 6 1 8", lying="5")) as player:
        page, cards = player.page, own_cards(player.page)
        await expect(button(page, r"\d.*can be played")).to_have_count(4)
        for place, shown in [
            (2, "3 [6] [6] [6] 1 8"),
            (3, "3 [6] [6] 6 1 8"),
            (1, "3 6 [6] 6 1 8"),
            (3, "3 6 [6] [6] 1 8"),
            (5, "3 6 6 6 1 [8]"),
            (0, "3 6 6 6 1 8"),
            (1, "3 [6] [6] [6] 1 8"),
        ]:
            await cards.nth(place).click()
            assert await row(page) == shown
        await button(page, "Choose two 6s").click()
        assert moves_sent(player) == []
        assert await player.press("Play two 6s") == ["play 1 2 6"]
        felt = [each["type"] for each in await requests(page, "trigger_haptic_feedback")]
        assert felt[:9] == ["selection_change"] * 8 + ["impact"]


async def test_a_dual_card_plays_its_longest_run_and_offers_its_other_value(browser):
    async with seated(browser, table_with("5 5/6 6 6 2")) as player:
        await button(player.page, "5 or 6").click()
        assert await row(player.page) == "5 [5/6] [6] [6] 2"
        await button(player.page, "Choose two 5s").click()
        assert await row(player.page) == "[5] [5/6] 6 6 2"
        await button(player.page, "Choose a 5").click()
        assert await player.press("Play a 5") == ["play 1 1 5"]


async def test_beaten_cards_move_together_or_apart_and_are_taken_in_one_move(browser):
    async with seated(browser, table_with("1 4 7 7 2 8", lying="4 3/4")) as player:
        page, cards = player.page, own_cards(player.page)
        await player.elsewhere("play 2 2 7")
        await expect(button(page, "Discard")).to_be_visible()
        assert await row(page) == "1 4 [4] [3/4] 2 8"
        await cards.last.click()
        assert await row(page) == "1 4 2 8 [4] [3/4]"
        await button(page, "Move left").click()
        assert await row(page) == "1 4 2 [4] [3/4] 8"
        await button(page, "3 or 4").click()
        await cards.first.click()
        assert await row(page) == "[3/4] 1 4 2 4 8"
        assert await player.press("Take 2 cards here") == ["take", "place 3", "place 0"]
        await expect(button(page, "Take")).to_have_count(0)
        assert " ".join(player.table.position.hands[0]) == await row(page) == "3/4 1 4 2 4 8"


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
async def test_a_drawn_card_is_dragged_to_its_place(browser, pointer):
    table = table_with("1 3 5 7 8", step="drawn", pending=("7",))
    async with seated(browser, table, has_touch=True, reduced_motion="reduce") as player:
        page, cards = player.page, own_cards(player.page)
        assert await row(page) == "1 3 5 7 [7] 8"
        await at_rest(page)
        start, end = await cards.nth(4).bounding_box(), await cards.nth(1).bounding_box()
        path = [{"x": start["x"] + (end["x"] - start["x"]) * part / 8 + 9, "y": start["y"] + 40} for part in range(9)]
        if pointer == "mouse":
            await page.mouse.move(**path[0])
            await page.mouse.down()
            await page.mouse.move(**path[-1], steps=8)
            await page.mouse.up()
        else:
            screen = await page.context.new_cdp_session(page)
            for kind, points in [("Start", path[:1]), *(("Move", [each]) for each in path[1:]), ("End", [])]:
                await screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        await expect(cards.nth(1)).to_have_accessible_name("7, card 2 of 6, new")
        assert await player.press("Take the 7 here") == ["place 1"]


async def test_a_whole_turn_is_made_by_keyboard(browser):
    async with seated(browser, table_with("1 6 6 2 8", lying="3")) as player:
        page = player.page
        await button(page, "Spent cards").focus()
        for key in ("Tab", "End", "ArrowLeft", "ArrowLeft", "Space", "Tab", "Tab", "Enter"):
            await page.keyboard.press(key)
        assert await player.made() == ["play 1 2 6"]
        await expect(button(page, "Take the 3 here")).to_be_focused()
        for key in ("Home", "ArrowRight", "Enter"):
            await page.keyboard.press(key)
        assert await player.made() == ["take", "place 1"]


async def test_a_forced_draw_is_one_tap(browser):
    async with seated(browser, table_with("7 1 3", lying="8 8")) as player:
        await stop_clock(player.page)
        assert await player.press("Draw") == ["draw"]
        await expect(player.page.locator(".filling")).to_have_text("Take the 7 here")
        await player.page.clock.run_for(1900)
        assert moves_sent(player) == [["draw"]]
        await player.page.clock.run_for(200)
        assert await player.made() == ["place 1"]


@pytest.mark.parametrize(
    ("lying", "rules", "touch"),
    [("8 8", "basic", "hand"), ("8 8", "basic", "key"), ("8 8", "box", None), ("2", "basic", None)],
)
async def test_a_drawn_card_waits_after_a_touch_or_where_there_was_a_choice(browser, lying, rules, touch):
    async with seated(browser, table_with("7 1 3", lying=lying, rules=rules), reduced_motion="reduce") as player:
        page = player.page
        await stop_clock(page)
        await player.press("Draw")
        await expect(button(page, "Take the 7 here")).to_be_visible()
        if touch == "hand":
            await own_cards(page).last.click()
        if touch == "key":
            await page.keyboard.press("Shift")
        await page.clock.run_for(5000)
        assert moves_sent(player) == [["draw"]]
        assert await player.press("Take the 7 here") == ["place 3" if touch == "hand" else "place 1"]


async def test_under_box_rules_a_drawn_card_is_played_with_any_run_or_alone_or_discarded(browser):
    table = table_with("7 7 1 7 3", lying="5", rules="box", step="drawn", pending=("7/8",))
    async with seated(browser, table, "small") as player:
        page = player.page
        assert await row(page) == "[7] [7] [7/8] 1 7 3"
        await expect(button(page, "Play three 7s")).to_be_visible()
        assert await overflowing(page) == []
        for tap, name, steps in [
            ("3, card", r"Take the 7\|8 here", ["place 5"]),
            ("Move left", "Play two 7s", ["jungo 3 1 7"]),
            ("Choose an 8", "Play an 8", ["jungo 0 0 8"]),
            ("Choose three 7s", "Discard", ["discard"]),
        ]:
            await button(page, tap).click()
            await button(page, name).click()
            message = await player.fed.asked()
            assert message["moves"] == steps
            await player.fed.answer(message, ok=False)


async def test_a_hint_selects_or_arranges_its_move(browser):
    async with seated(browser, table_with("1 6 6 6 8", lying="3")) as player:

        async def hint(move):
            frame = player.frame()
            frame["own"]["hint"] = {"move": move, "text": move}
            await player.fed.show(frame)
            await expect(player.page.locator(".note")).to_have_text(move)

        await hint("play 2 2 6")
        assert await row(player.page) == "1 6 [6] [6] 8"
        await player.press("Play two 6s")
        await hint("discard")
        await expect(player.page.locator("body > [role=log]")).to_contain_text("Hint: Discard")
        await player.elsewhere("take")
        await hint("place 1")
        assert await row(player.page) == "1 [3] 6 8"


async def test_twelve_cards_fit_the_smallest_screen_in_one_row_of_honest_targets(browser):
    table = table_with("1 2 2 3 4 5/6 6 7 8 1 3 5", rivals=["1 2 3 4 5 6 7 8"] * 4)
    async with seated(browser, table, "small", language="ru", reduced_motion="reduce") as player:
        assert await overflowing(player.page) == []
        boxes = [await card.bounding_box() for card in await own_cards(player.page).all()]
        assert len(boxes) == 12 and len({box["y"] for box in boxes}) == 1
        assert min(box["width"] for box in boxes) >= 24


async def test_a_hand_of_forty_is_played_on_the_smallest_screen(browser):
    async with seated(browser, table_with("1 2 3 4 " * 9 + "1 2 8 8", lying="7 7"), "small") as player:
        page, cards = player.page, own_cards(player.page)
        await expect(cards.last).to_be_in_viewport(ratio=1)
        assert (await cards.first.bounding_box())["width"] >= 24
        await cards.last.click()
        assert await player.press("Play two 8s") == ["play 38 2 8"]
        await cards.first.click()
        await expect(button(page, "7, card 1 of 40")).to_be_in_viewport()
        assert await player.press("Take 2 cards") == ["take", "place 0", "place 1"]
