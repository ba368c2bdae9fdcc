"""Every way from the sandbox's chats to the drawn table, which is in a frame from another site."""

import asyncio
import re
import socket

import pytest
from playwright.async_api import expect

from bot.sandbox.page import seat_friends
from tests.bot.cli.running import announced_port, started
from tests.support.app import AppStack
from tests.support.browser import phone
from tests.support.playing import start_game

PATIENCE_MS = 60_000
DESKTOP = {"width": 1100, "height": 720}

pytestmark = pytest.mark.long


def table_of(page, name):
    return page.frame_locator(f'[data-app="{name}"] iframe')


def card(table, number):
    return table.get_by_role("button", name=re.compile(rf"^{number}\b"))


async def bid(table, number):
    await card(table, number).click()
    await table.get_by_role("button", name=re.compile("^Bid")).click()


async def become(page, name):
    await page.click(f'[data-user="{name}"]')
    await page.wait_for_selector(f'[data-me="{name}"]')


async def test_plain_igroteka_shows_the_table_whatever_is_set_for_the_real_bot(tmp_path):
    real = socket.create_server(("127.0.0.1", 0))
    real_port = real.getsockname()[1]
    settings = f"IGROTEKA_APP_URL=https://127.0.0.1:{real_port}/\nIGROTEKA_APP_PORT={real_port}\nIGROTEKA_WORKERS=1\n"
    (tmp_path / ".env").write_text(settings)
    with real, started(tmp_path):
        async with phone(viewport=DESKTOP) as page:
            errors = []
            page.on("pageerror", errors.append)
            await page.goto(f"http://127.0.0.1:{await asyncio.to_thread(announced_port, tmp_path)}/")
            group, dm = page.locator("[data-chat=group]"), page.locator("[data-chat=dm]")
            await dm.locator("[data-start]").click()
            await group.get_by_role("button", name="Hol's der Geier").click()
            await become(page, "Ben")
            await group.get_by_role("button", name="Join").click()
            await expect(group).to_contain_text("2 of 6", timeout=PATIENCE_MS)
            await become(page, "Alice")
            await group.get_by_role("button", name="Start").click()

            await dm.get_by_role("button", name="Open table").click()
            await bid(hers := table_of(page, "Alice"), 15)
            await become(page, "Ben")
            await group.get_by_role("button", name="Open table").click()  # a startapp link
            await bid(his := table_of(page, "Ben"), 14)
            for table, spent, kept in ((hers, 15, 14), (his, 14, 15)):
                await expect(card(table, spent)).to_have_count(0, timeout=PATIENCE_MS)
                await expect(card(table, kept)).to_be_visible()
            assert [frame.url.split(":")[1] for frame in page.frames] == ["//127.0.0.1", "//localhost", "//localhost"]

            await become(page, "Alice")
            await page.locator('[data-app="Alice"] > header').get_by_role("button", name="Close").click()
            await dm.locator("[data-menu-app]").click()
            await hers.get_by_role("button", name="Your move").click()
            await card(hers, 14).wait_for()
            await page.locator('[data-app="Alice"] > header').get_by_role("button", name="Back").click()
            await hers.get_by_text("Your games").wait_for()
            assert errors == []


async def test_without_a_main_app_a_board_leads_to_the_table_through_the_private_chat(tmp_path):
    async with AppStack(tmp_path) as stack, phone() as page:
        group = seat_friends(stack.tg)
        alice, ben, *_ = stack.tg.users.values()
        table_id = await start_game(stack, group, [alice, ben], "geier")
        await page.goto(f"http://localhost:{stack.tg.port}/")
        await page.locator("[data-chat=group]").get_by_role("button", name="Open table").click()
        await page.locator("[data-chat=dm] [data-start]").click()
        await page.locator("[data-chat=dm]").get_by_role("button", name="Open table").last.click()
        await bid(table_of(page, "Alice"), 7)
        await stack.tg.tap(ben, group.find("round 1"), "3")
        await stack.eventually(lambda: stack.table(table_id).moves)
        assert sorted(move for _, move in stack.table(table_id).moves) == ["bid 3", "bid 7"]
