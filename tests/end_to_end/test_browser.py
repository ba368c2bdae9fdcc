import pytest
from playwright.async_api import expect

from bot.sandbox.page import seat_friends
from tests.support.browser import phone
from tests.support.stack import Stack

PATIENCE_MS = 60_000


@pytest.mark.long
async def test_a_newcomer_plays_a_whole_game_on_the_page(tmp_path):
    async with Stack(tmp_path) as stack, phone() as page:
        seat_friends(stack.tg)
        errors = []
        page.on("pageerror", errors.append)
        await page.goto(stack.tg.url)
        group, dm = page.locator("[data-chat=group]"), page.locator("[data-chat=dm]")

        async def sees(chat, text):
            await expect(chat).to_contain_text(text, timeout=PATIENCE_MS)

        await group.get_by_role("button", name="Hol's der Geier").click()
        await group.get_by_role("button", name="Add computer").click()
        await sees(group, "2 of 6")
        await group.get_by_role("button", name="Start").click()
        chat = group
        for card in range(1, 16):
            if card == 8:
                await group.get_by_role("button", name="My hand").click()
                await dm.locator("[data-start]").click()
                chat = dm
            await sees(chat, f"round {card} of 15")
            await chat.get_by_role("button", name=str(card), exact=True).last.click()
        await sees(dm, "game over")
        await page.click("[data-tab=group]")
        await group.get_by_role("button", name="Rematch").click()
        await sees(group, "game 2")
        assert errors == []


@pytest.mark.long
async def test_an_organiser_names_a_league_by_a_reply_on_the_page(tmp_path):
    async with Stack(tmp_path) as stack, phone(viewport={"width": 320, "height": 640}) as page:
        seat_friends(stack.tg)
        await page.goto(stack.tg.url)
        group = page.locator("[data-chat=group]")

        async def write(text):
            await group.get_by_role("textbox").fill(text)
            await group.locator("[data-send]").click()

        await group.get_by_text("Hello!").wait_for()  # or the greeting may come last
        await write("/league")
        await group.get_by_role("button", name="Name it").click()
        await group.locator("[data-from=bot]", has_text="Reply to this message").locator("[data-reply]").click()
        await write("Winter cup")
        await expect(group.locator("[data-from=bot]").last).to_contain_text("Winter cup", timeout=PATIENCE_MS)
