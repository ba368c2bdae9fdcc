from urllib.parse import urlencode

import aiohttp
import pytest
from aiogram.types import BotCommand, InlineKeyboardMarkup
from playwright.async_api import expect

from bot.sandbox.page import seat_friends
from tests.support.browser import phone


async def test_other_sites_and_bad_requests_are_refused(tg):
    group = seat_friends(tg)
    action = {"do": "say", "user": next(iter(tg.users)), "chat": group.id, "text": "Hi"}
    async with aiohttp.ClientSession(tg.url) as http:
        for headers, change, status in [
            ({"Host": "site.invalid"}, {}, 403),
            ({"Origin": "http://site.invalid"}, {}, 403),
            ({"Origin": "null"}, {}, 403),
            ({}, {"text": " "}, 400),
            ({}, {"text": "\ud800"}, 400),
            ({}, {"do": "fly"}, 400),
            ({}, {"user": 1}, 404),
            ({"Origin": tg.url}, {}, 200),
        ]:
            assert (await http.post("/page/act", json=action | change, headers=headers)).status == status
    assert [message.text for message in group.messages if not message.service] == ["Hi"]


@pytest.fixture
async def page():
    async with phone(timezone_id="Asia/Tokyo") as opened:
        yield opened


async def test_playing_on_a_phone(tg, bot, news, page):
    async def heard():
        await tg.until(lambda: tg.updates.pending)
        (update,) = await news()
        return update.event

    group = seat_friends(tg)
    await news()
    await bot.set_my_commands([BotCommand(command="hand", description="Мои карты")], language_code="ru")
    errors = []
    page.on("pageerror", errors.append)
    await page.goto(tg.url)
    in_group, in_dm = page.locator("[data-chat=group]"), page.locator("[data-chat=dm]")

    await page.click('[data-chip="/geier"]')
    assert (await heard()).text == f"/geier@{tg.bot.username}"
    await in_group.get_by_role("textbox").fill("<img src=x>")
    await page.keyboard.press("Enter")
    await expect(in_group.locator("[data-text]").last).to_have_text("<img src=x>")

    row = [
        {"text": "Join", "callback_data": "join"},
        {"text": "Start", "disabled": {}},
        {"text": "My hand", "url": f"https://t.me/{tg.bot.username}?start=seat"},
    ]
    text = '🦅 <b>Lobby</b> at <tg-time unix="86400" format="t">?</tg-time> /rules'
    board = await bot.send_message(group.id, text, reply_markup=InlineKeyboardMarkup(inline_keyboard=[row]))
    await expect(in_group.locator("b")).to_have_text("Lobby")
    await expect(in_group.locator("time")).to_contain_text("9:00")
    await expect(in_group.get_by_role("button", name="Start")).to_be_disabled()
    await page.get_by_role("link", name="/rules").click()
    assert (await heard()).text == f"/rules@{tg.bot.username}"

    await page.click('[data-user="Даша"]')
    await page.wait_for_selector('[data-me="Даша"]')
    await page.get_by_role("button", name="Join").click()
    tap = await heard()
    assert (tap.from_user.language_code, tap.data) == ("ru", "join")
    await tap.answer("Seated")
    await expect(in_group.locator("[data-toast]")).to_have_text("Seated")
    await page.get_by_role("button", name="Join").click()
    await (await heard()).answer("Already seated", show_alert=True)
    await expect(page.get_by_role("alertdialog")).to_contain_text("Already seated")
    await page.get_by_role("button", name="OK").click()

    await page.get_by_role("button", name="My hand").click()
    await in_dm.locator("[data-start]").click()
    assert (await heard()).text == "/start seat"
    await in_dm.locator("[data-menu]").click()
    await page.get_by_role("menuitem", name="Мои карты").click()
    assert (await heard()).text == "/hand"

    await board.delete()
    await bot.send_message(group.id, "News")
    await expect(page.locator("[data-tab=group] .unread")).to_have_text("1")
    await expect(in_group.locator("[data-from=bot] [data-text]")).to_have_text(["News"])
    await page.click('[data-user="Ben"]')
    await expect(in_dm.locator("[data-message]")).to_have_count(0)

    await page.click("[data-tab=friends]")
    friends = page.locator("[data-chat=friends]")
    await friends.get_by_role("textbox").fill(f"@{tg.bot.username} gei")
    query = await heard()
    link = f"https://t.me/{tg.bot.username}?start=table"
    invite = {"text": "Invite", "url": "https://t.me/share/url?" + urlencode({"url": link, "text": "Come & play"})}
    article = {"type": "article", "id": "1", "title": "Geier", "input_message_content": {"message_text": query.query}}
    await query.answer([article | {"reply_markup": {"inline_keyboard": [[invite]]}}])
    await friends.get_by_role("option", name="Geier").click()
    await friends.get_by_role("button", name="Invite").click()
    await expect(friends.locator("[data-text]")).to_have_text(["gei", f"{link}\nCome & play"])
    await page.click('[data-user="Гриша"]')
    await page.wait_for_selector('[data-me="Гриша"]')
    await friends.get_by_role("link", name=link).click()
    await in_dm.locator("[data-start]").click()
    opened = await heard()
    assert (opened.from_user.first_name, opened.text) == ("Гриша", "/start table")
    assert errors == []
