"""The sandbox's page in headless Chromium, at the width of a phone."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


@asynccontextmanager
async def phone(**options):
    chromium = next(filter(None, map(shutil.which, NAMES)), None)
    assert chromium, "Chromium is not on PATH. `make test` installs it."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(**{"viewport": {"width": 390, "height": 780}} | options)
        page.set_default_timeout(60_000)
        yield page
        await browser.close()
