"""Headless Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Each window would start renderers for its address bar and a spare one, which is half the cost of a short test.
_LEAN = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding"


@asynccontextmanager
async def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    assert path, "Chromium is not on PATH. `make test` installs it."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=[_LEAN])
        yield browser
        await browser.close()


@asynccontextmanager
async def phone(**options):
    """A page of a phone's width."""
    async with chromium() as browser:
        page = await browser.new_page(**{"viewport": {"width": 390, "height": 780}} | options)
        page.set_default_timeout(60_000)
        yield page
