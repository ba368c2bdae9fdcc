"""The page and Telegram's client."""

import json

import pytest
from playwright.async_api import expect

from tests.support.pages import (
    ADDRESS,
    THEMES,
    FedPage,
    button,
    fed_page,
    frame_of,
    home_frame,
    overflowing,
    requests,
    tell,
    watched_page,
)
from tests.support.tables import dealt

pytestmark = pytest.mark.long

CLIENT = "http://localhost:8/"
WEB_CLIENT = """<link rel="icon" href="data:,"><iframe width=390 height=700 src="%s"></iframe><iframe></iframe>
<script>
  window.heard = [];
  addEventListener("message", ({data}) => heard.push(JSON.parse(data).eventType));
  window.text = (eventType, eventData) => JSON.stringify({eventType, eventData});
</script>"""


def colour(locator):
    return locator.evaluate("(element) => getComputedStyle(element).backgroundColor")


async def test_the_page_follows_the_theme_and_gives_the_bars_its_colour(browser):
    async with fed_page(browser, home_frame(), theme="light") as fed:
        page = fed.page
        assert await colour(page.locator(".tile").first) == "rgb(255, 255, 255)"
        await tell(page, "theme_changed", theme_params=THEMES["dark"])
        assert await colour(page.locator(".tile").first) == "rgb(33, 45, 59)"
        assert await requests(page, "set_header_color") == [{"color": "#efeff3"}, {"color": "#151e27"}]


async def test_the_felt_has_a_light_and_a_dark_form(browser):
    async with fed_page(browser, frame_of(dealt("geier")), theme="dark") as fed:
        dark = await colour(fed.page.locator("body"))
        await tell(fed.page, "theme_changed", theme_params=THEMES["light"])
        light = await colour(fed.page.locator("body"))
        assert sum(json.loads(f"[{light[4:-1]}]")) > 2 * sum(json.loads(f"[{dark[4:-1]}]"))


async def test_the_table_keeps_within_both_safe_areas_and_the_stable_height(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        page = fed.page
        await tell(page, "safe_area_changed", top=40, bottom=30, left=0, right=0)
        await tell(page, "content_safe_area_changed", top=46, bottom=0, left=0, right=0)
        await tell(page, "viewport_changed", height=700, is_state_stable=True)
        await tell(page, "viewport_changed", height=300, is_state_stable=False)
        top, bottom = await page.locator("header").bounding_box(), await page.locator(".actions").bounding_box()
        assert top["y"] == 86
        assert 650 < bottom["y"] + bottom["height"] <= 670
        assert await overflowing(page) == []


@pytest.mark.parametrize(("version", "swipes", "insets"), [("7.6", 0, 0), ("7.10", 1, 0), ("10.1", 1, 1)])
async def test_a_client_is_asked_only_for_what_its_version_has(browser, version, swipes, insets):
    async with watched_page(browser) as page:
        await (fed := FedPage(page, home_frame())).serve()
        await page.goto(fed.address(version=version))
        await page.wait_for_selector(".tile")
        assert await requests(page, "ready") == await requests(page, "expand") == [{}]
        assert await requests(page, "setup_swipe_behavior") == [{"allow_vertical_swipe": False}] * swipes
        assert len(await requests(page, "request_safe_area")) == insets


async def test_back_closes_a_sheet_and_then_leads_to_the_first_screen(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        page, fed.frame = fed.page, home_frame()
        await button(page, "Menu").click()
        await expect(page.locator("dialog:modal")).to_be_visible()
        await tell(page, "back_button_pressed")
        await expect(page.get_by_role("dialog")).to_be_hidden()
        await expect(page.locator(".felt")).to_be_visible()
        await tell(page, "back_button_pressed")
        await page.wait_for_selector(".tile")
        assert [each["is_visible"] for each in await requests(page, "setup_back_button")] == [True, False]


async def test_a_web_client_is_heard_and_no_other_window_is(browser):
    async with watched_page(browser, native=False) as page:
        await (fed := FedPage(page, frame_of(dealt("geier")))).serve()
        await page.route(CLIENT, lambda route: route.fulfill(body=WEB_CLIENT % fed.address(), content_type="text/html"))
        await page.goto(CLIENT)
        inside = page.frame_locator("iframe >> nth=0")
        await inside.locator(".felt").wait_for()
        await page.wait_for_function("() => heard.includes('iframe_ready') && heard.includes('web_app_ready')")
        await page.frames[2].evaluate("parent[0].postMessage(parent.text('content_safe_area_changed', {top: 99}), '*')")
        dark = {"theme_params": THEMES["dark"]}
        await page.evaluate("(data) => window[0].postMessage(text('theme_changed', data), '*')", dark)
        await inside.locator("html[data-theme=dark]").wait_for()
        assert (await inside.locator("header").bounding_box())["y"] < 20

        async with page.expect_event("framenavigated"):
            await page.evaluate("window[0].postMessage(text('reload_iframe'), '*')")
        await inside.locator(".felt").wait_for()
        assert len(fed.sockets) == 2


async def test_a_reload_without_the_fragment_keeps_the_launch_and_the_place(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        page, fed.frame = fed.page, home_frame()
        await tell(page, "back_button_pressed")
        await page.evaluate("history.replaceState(history.state, '', location.pathname + location.search)")
        await page.reload()
        await page.wait_for_selector(".tile")
        first, second = (each["init_data"] for each in fed.sent if each["type"] == "hello")
        assert first == second != ""


async def test_only_a_visible_page_answers_a_check(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        fed.send({"type": "check"})
        await fed.hears("shown")
        await tell(fed.page, "visibility_changed", is_visible=False)
        await fed.hears("hidden")
        fed.send({"type": "check"})
        await fed.show(fed.frame | {"title": "Later"})
        await expect(fed.page.locator("header")).to_contain_text("Later")
        await tell(fed.page, "visibility_changed", is_visible=True)
        await fed.hears("look", 2)
        assert [each["type"] for each in fed.sent].count("shown") == 1


async def test_a_link_to_telegram_opens_in_the_client(browser):
    invite = {"label": "📨 Invite", "data": None, "url": "https://t.me/share/url?url=x", "style": None}
    lobby = frame_of(dealt("geier")) | {"phase": "lobby", "cards": None, "notes": {"lines": [], "buttons": [[invite]]}}
    async with fed_page(browser, lobby) as fed:
        await button(fed.page, "Invite").click()
        assert await requests(fed.page, "open_tg_link") == [{"path_full": "/share/url?url=x"}]


async def test_outside_telegram_the_page_says_how_to_open_it(browser):
    async with watched_page(browser, native=False, locale="ru-RU") as page:
        await (fed := FedPage(page, home_frame())).serve()
        await page.goto(str(ADDRESS))
        await expect(page.get_by_role("heading")).to_contain_text("открывается в Telegram")
        assert fed.sockets == []
