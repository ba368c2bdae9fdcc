"""The page and the real bot, from the first screen to leaving."""

import gzip

import pytest
from playwright.async_api import expect

from bot.locales import LANGUAGES, app_texts
from tests.support.app import page_address
from tests.support.pages import button, watched_page
from tests.support.playing import start_game

pytestmark = pytest.mark.long

MOST_BYTES = 100_000


async def open_table(page, stack, person, table_id):
    await page.goto(page_address(stack, person, table_id))
    await page.wait_for_selector(".felt")


async def choose(page, *names):
    for name in names:
        await button(page, name).click()


async def test_a_newcomer_goes_from_the_first_screen_to_a_game_its_rules_and_back(browser, app_stack):
    _, ann = app_stack.party("Ann", dm=True)
    async with watched_page(browser) as page:
        await page.goto(page_address(app_stack, ann))
        await button(page.get_by_role("region", name="Hol's der Geier"), "Play with computers").click()
        await button(page, "Add computer").click()
        await expect(page.locator(".chairs").get_by_role("listitem")).to_have_count(4)
        await choose(page, "Start")
        await page.wait_for_selector(".own-turn")
        await expect(page.get_by_role("timer")).to_be_hidden()
        await choose(page, "Menu", "Rules")
        await expect(page.get_by_role("dialog")).to_contain_text("Equal bids cancel")
        await choose(page, "Close", "Menu", "Your games")
        await page.get_by_role("button", name="Your move").click()
        await page.wait_for_selector(".felt")


async def test_an_offer_to_stop_is_made_on_one_page_and_accepted_on_another(browser, app_stack):
    group, ann, ben = app_stack.party("Ann", "Ben", dm=True)
    table_id = await start_game(app_stack, group, [ann, ben], "geier")
    async with watched_page(browser) as hers, watched_page(browser) as his:
        await open_table(hers, app_stack, ann, table_id)
        await open_table(his, app_stack, ben, table_id)
        await choose(hers, "Menu", "Offer to stop")
        await choose(his, "There is an offer to stop")
        await expect(his.get_by_role("dialog")).to_contain_text("Ann")
        await his.locator("dialog .success").click()
        for page in (hers, his):
            await expect(page.locator(".result")).to_contain_text("The game was stopped")
        assert app_stack.table(table_id).ending == "stopped"


async def test_leaving_asks_first_and_a_spectator_sees_the_forfeit(browser, app_stack):
    group, ann, ben, cat, dan = app_stack.party("Ann", "Ben", "Cat", "Dan", dm=True)
    table_id = await start_game(app_stack, group, [ann, ben, cat], "geier")
    async with watched_page(browser) as hers, watched_page(browser) as his:
        await open_table(hers, app_stack, ann, table_id)
        await open_table(his, app_stack, dan, table_id)
        await expect(his.locator("header")).to_contain_text("You are watching")
        await expect(his.locator(".rivals > li")).to_have_count(3)
        await expect(his.locator(".hand, .actions").get_by_role("button")).to_have_count(0)
        await choose(hers, "Menu", "Leave", "No, play on")
        await expect(hers.get_by_role("dialog")).to_be_hidden()
        await choose(hers, "Menu", "Leave", "Yes, leave")
        await expect(hers.locator(".note")).to_have_text("You left this table.")
        await expect(hers.locator(".actions").get_by_role("button")).to_have_text(["Your games"])
        await expect(his.locator(".seat", has_text="forfeited")).to_contain_text("Ann")


async def test_a_stranger_is_refused_a_table_and_led_to_their_own_games(browser, app_stack):
    group, ann = app_stack.party("Ann", dm=True)
    _, eve = app_stack.party("Eve", dm=True, language="ru")
    table_id = await start_game(app_stack, group, [ann], "geier", computers=1)
    async with watched_page(browser) as page:
        await page.goto(page_address(app_stack, eve, table_id))
        await page.locator(".notice").get_by_role("button", name="Ваши игры").click()
        await page.wait_for_selector(".tile")


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_first_table_is_under_100_kb_with_the_first_screen_and_all_headers(browser, app_stack, game):
    heaviest = max(LANGUAGES, key=lambda each: len(gzip.compress(app_texts(each).encode())))
    group, ann = app_stack.party("Ann", dm=True, language=heaviest)
    await start_game(app_stack, group, [ann], game, computers=2)
    async with watched_page(browser) as page:
        loaded = []
        page.on("request", lambda request: loaded.append(request))
        await page.goto(page_address(app_stack, ann))
        await page.click(".games button")
        await page.wait_for_selector(".felt")
        await page.wait_for_load_state("networkidle")
        sizes = {request.url: await request.sizes() for request in loaded}
        weight = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes.values())
        print(f"{game} in {heaviest}: {weight} bytes in {len(sizes)} requests")
        assert any(f"{game}/static/table.js" in url for url in sizes)
        assert 30_000 < weight < MOST_BYTES
