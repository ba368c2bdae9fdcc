"""The page and a socket that fails. Time is the browser's simulated clock."""

import re
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.pages import FedPage, bid, button, fed_page, frame_of, home_frame, requests, watched_page
from tests.support.tables import dealt

pytestmark = pytest.mark.long


@asynccontextmanager
async def timed_page(browser, frame):
    """The device's clock is years away from the server's."""
    async with watched_page(browser) as page:
        await page.clock.install(time=1_000_000_000)
        await (fed := FedPage(page, frame)).serve()
        await page.goto(fed.address())
        await page.wait_for_selector("main:not(.notice)")
        yield fed


async def test_a_move_that_is_not_answered_is_sent_again_on_a_new_socket_under_its_id(browser):
    async with timed_page(browser, frame_of(dealt("geier"))) as fed:
        await bid(fed.page, 7)
        first = await fed.asked()
        await fed.page.clock.run_for(5000)
        assert await fed.asked() == first
        assert [each["type"] for each in fed.sent[-3:]] == ["hello", "look", "move"]
        await fed.answer(first, ok=False, text="Too late.")
        await fed.page.wait_for_selector(".toast")
        await fed.sockets[-1].close()
        await fed.hears("look", 3)
        assert [each["type"] for each in fed.sent].count("move") == 2


async def test_a_tap_that_is_older_than_the_servers_receipts_is_not_sent_again(browser):
    async with timed_page(browser, home_frame()) as fed:
        await button(fed.page, "Play with computers").first.click()
        await fed.asked()
        await fed.page.clock.fast_forward(600_000)
        await fed.hears("look", 2)
        await button(fed.page, "Daily deal").first.click()
        assert (await fed.asked())["data"] == "deal:jungo"


async def test_a_page_that_keeps_getting_frames_pings_only_before_the_server_would_give_it_up(browser):
    async with timed_page(browser, frame_of(dealt("geier"))) as fed:
        for number in range(4):
            assert "ping" not in [each["type"] for each in fed.sent]
            await fed.show(fed.frame | {"title": f"Frame {number}"})
            await expect(fed.page.get_by_text(f"Frame {number}")).to_be_attached()
            await fed.page.clock.run_for(5200)
        await fed.hears("ping")


async def test_a_silent_socket_is_given_up_and_the_break_is_shown_until_it_is_mended(browser):
    async with timed_page(browser, home_frame()) as fed:
        page, fed.is_silent = fed.page, True
        await page.clock.run_for(10_000)
        await fed.hears("ping")
        await page.clock.run_for(6000)
        await expect(page.locator(".lost")).to_have_text("Connecting…")
        await expect(page.locator(".tile").first).to_be_visible()
        await fed.hears("hello", 2)
        await fed.show(fed.frame)
        await expect(page.locator(".lost")).to_be_hidden()


async def test_a_sign_of_return_tests_the_socket_at_once(browser):
    async with timed_page(browser, home_frame()) as fed:
        hide = "Telegram.WebView.receiveEvent('visibility_changed', {is_visible: false})"
        await fed.page.evaluate(f"dispatchEvent(new Event('online')); {hide}")
        await fed.hears("hidden")
        assert [each["type"] for each in fed.sent[-2:]] == ["ping", "hidden"]


async def test_another_build_makes_one_reload_and_no_more(browser):
    async with fed_page(browser, home_frame()) as fed:
        fed.build = "newer"
        async with fed.page.expect_event("load"):
            await fed.sockets[-1].close()
        await fed.page.wait_for_selector(".tile")
        await button(fed.page, "Play with computers").first.click()
        await fed.asked()
        assert len(fed.sockets) == 3


async def test_a_page_that_cannot_draw_reloads_once_and_leaves_the_seat_to_the_chat(browser):
    async with watched_page(browser) as page:
        await page.add_init_script("console.error = () => {}")
        await (fed := FedPage(page, frame_of(dealt("geier")) | {"cards": {"pot": None}})).serve()
        await page.goto(fed.address(), wait_until="commit")
        await fed.hears("hidden", 2)
        await expect(page.get_by_role("heading")).to_contain_text("You can play on in the chat")
        fed.send({"type": "check"})
        await page.evaluate("dispatchEvent(new Event('online'))")
        await fed.hears("ping")
        assert len(fed.sockets) == 2
        assert "shown" not in [each["type"] for each in fed.sent]


async def test_a_web_view_that_is_too_old_says_so_and_leaves_the_seat_to_the_chat(browser):
    async with watched_page(browser) as page:
        await page.add_init_script("CSS.supports = (name) => name !== 'container-type'")
        await (fed := FedPage(page, frame_of(dealt("geier")))).serve()
        await page.goto(fed.address())
        await fed.hears("hello")
        await expect(page.get_by_role("heading")).to_contain_text("You can play on in the chat")
        await page.evaluate("dispatchEvent(new Event('online'))")
        await fed.hears("ping")
        assert "look" not in [each["type"] for each in fed.sent]


async def test_a_final_refusal_is_shown_and_ends_the_connecting(browser):
    async with timed_page(browser, frame_of(dealt("geier"))) as fed:
        await fed.show({"type": "refused", "language": "en", "table": None, "text": "Not for you.", "final": True})
        await expect(fed.page.get_by_role("heading")).to_have_text("Not for you.")
        await fed.sockets[-1].close()
        await fed.page.clock.run_for(60_000)
        await expect(fed.page.get_by_role("button")).to_have_count(0)
        await expect(fed.page.locator(".lost")).to_be_hidden()
        assert len(fed.sockets) == 1


async def test_the_clock_runs_by_the_servers_time_and_warns_once(browser):
    async with timed_page(browser, frame_of(dealt("geier")) | {"deadline": None}) as fed:
        page = fed.page
        await expect(page.get_by_role("timer")).to_be_hidden()
        await fed.show(fed.frame | {"deadline": 600, "turn_seconds": 600})
        await expect(page.get_by_role("timer")).to_contain_text(re.compile(r"10:00|9:\d\d"))
        await fed.show(fed.frame | {"deadline": 9})
        await page.clock.run_for(3000)
        warning = {"type": "notification", "notification_type": "warning"}
        assert (await requests(page, "trigger_haptic_feedback")).count(warning) == 1


async def test_a_slow_game_names_the_local_time_of_its_deadline(browser):
    frame = frame_of(dealt("geier")) | {"deadline": 8 * 3600, "turn_seconds": 8 * 3600}
    async with fed_page(browser, frame, timezone_id="Asia/Tokyo", locale="en-GB") as fed:
        await expect(fed.page.get_by_role("timer")).to_have_text("Move by 17:00")
