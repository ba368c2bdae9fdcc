"""The sandbox's page as the host of a Mini App. The app here only writes down what it is told."""

import json
from urllib.parse import parse_qsl

import aiohttp
import pytest
from aiogram.types import InlineKeyboardMarkup, MenuButtonWebApp, WebAppInfo
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.sandbox.page import seat_friends
from tests.support.browser import phone

APP = """<!doctype html><script>
  window.told = [];
  onmessage = ({ data }) => told.push(JSON.parse(data));
  window.ask = (eventType, eventData) => parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
</script><p>An app</p>"""
PATIENCE_MS = 60_000


class Window:
    def __init__(self, page, name):
        self.root = page.locator(f'[data-app="{name}"]')

    async def loaded(self):
        await self.root.frame_locator("iframe").get_by_text("An app").wait_for()
        self.frame = await (await self.root.locator("iframe").element_handle()).content_frame()
        self.given = dict(parse_qsl((await self.frame.evaluate("location.hash"))[1:]))
        return self

    async def ask(self, request, **details):
        await self.frame.evaluate("([request, details]) => ask(request, details)", [f"web_app_{request}", details])

    async def hears(self, event):
        """Takes the oldest such event, once there is one."""
        take = """(event) => {
          const at = told.findIndex((each) => each.eventType === event);
          return at >= 0 && told.splice(at, 1)[0];
        }"""
        return (await (await self.frame.wait_for_function(take, arg=event, polling=20)).json_value()).get("eventData")

    async def press(self, label):
        await self.root.get_by_role("button", name=label).click()


@pytest.fixture
async def app_url():
    async def serve(_):
        return web.Response(text=APP, content_type="text/html")

    application = web.Application()
    application.router.add_get("/", serve)
    async with TestServer(application, host="127.0.0.1") as server:
        yield f"http://localhost:{server.port}/"


def button(**action):
    return InlineKeyboardMarkup(inline_keyboard=[[{"text": "Open", **action}]])


async def test_two_people_use_an_app_side_by_side(tg, bot, app_url):
    group = seat_friends(tg)
    alice, ben, *_ = tg.users.values()
    tg.say(alice, tg.dm(alice), "/start")
    tg.main_app = app_url
    await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(text="Play", web_app=WebAppInfo(url=f"{app_url}?menu")))
    await bot.send_message(alice.id, "Panel", reply_markup=button(web_app={"url": f"{app_url}?table=1"}))
    await bot.send_message(group.id, "Board", reply_markup=button(url=f"https://t.me/{tg.bot.username}?startapp=1"))
    async with phone(viewport={"width": 1100, "height": 720}) as page:
        errors = []
        page.on("pageerror", errors.append)
        await page.goto(tg.url)
        dm = page.locator("[data-chat=dm]")

        await dm.get_by_role("button", name="Open").click()
        hers = await Window(page, "Alice").loaded()
        assert hers.frame.url.startswith(f"{app_url}?table=1")
        assert safe_parse_webapp_init_data(tg.token, hers.given["tgWebAppData"]).user.id == alice.id
        assert json.loads(hers.given["tgWebAppThemeParams"])["bg_color"] == "#ffffff"
        assert not await dm.is_visible()
        assert not await hers.frame.evaluate("() => { try { return !!parent.document } catch { return false } }")
        await hers.frame.evaluate("told.length = 0")
        for request in ("viewport", "safe_area", "content_safe_area", "theme"):
            await hers.ask(f"request_{request}")
        assert (await hers.hears("viewport_changed"))["height"] == await hers.frame.evaluate("innerHeight")
        assert (await hers.hears("safe_area_changed"))["bottom"] == 0
        assert (await hers.hears("content_safe_area_changed"))["top"] == 0
        assert (await hers.hears("theme_changed"))["theme_params"]["bg_color"] == "#ffffff"
        await page.emulate_media(color_scheme="dark")
        assert (await hers.hears("theme_changed"))["theme_params"]["bg_color"] == "#212121"
        await hers.press("Dark theme")
        assert (await hers.hears("theme_changed"))["theme_params"]["bg_color"] == "#ffffff"

        await page.click('[data-user="Ben"]')
        await page.wait_for_selector('[data-me="Ben"]')
        assert not await dm.get_by_role("button", name="Play").is_visible()  # he has not pressed Start
        await page.locator("[data-chat=group]").get_by_role("button", name="Open").click()
        his = await Window(page, "Ben").loaded()
        data = safe_parse_webapp_init_data(tg.token, his.given["tgWebAppData"])
        assert (data.user.id, data.start_param, data.chat_type) == (ben.id, "1", "supergroup")
        await hers.frame.evaluate("parent.postMessage('no JSON', '*'); parent.postMessage('null', '*')")
        await hers.ask("trigger_haptic_feedback", type="impact")
        await hers.ask("set_header_color", color="#003300")
        await hers.ask("setup_back_button", is_visible=True)
        await hers.press("Back")
        await hers.hears("back_button_pressed")
        await expect(hers.root).to_have_css("background-color", "rgb(0, 51, 0)")
        await expect(hers.root).to_have_css("color", "rgb(255, 255, 255)")
        assert not await his.root.get_by_role("button", name="Back").is_visible()

        await his.press("Minimise")
        assert await his.hears("visibility_changed") == {"is_visible": False}
        await page.get_by_role("button", name="Igroteka · Ben").click()
        assert await his.hears("visibility_changed") == {"is_visible": True}

        # Her link is followed as her, although he is chosen.
        await hers.ask("open_tg_link", path_full=f"/{tg.bot.username}?start=rules")
        await tg.until(lambda: tg.dm(alice).messages[-1].text == "/start rules", timeout=PATIENCE_MS / 1000)
        assert await hers.hears("visibility_changed") == {"is_visible": False}
        await dm.get_by_role("button", name="Play").click()
        hers = await Window(page, "Alice").loaded()
        assert hers.frame.url.startswith(f"{app_url}?menu")

        await page.set_viewport_size({"width": 320, "height": 640})
        assert await his.hears("visibility_changed") == {"is_visible": False}
        await hers.frame.wait_for_function("told.some(({ eventData }) => eventData.width === 320)")
        await hers.press("Close")
        await his.ask("close")
        await expect(page.locator("iframe")).to_have_count(0, timeout=PATIENCE_MS)
        assert await dm.is_visible()
        assert errors == []


async def test_the_page_frames_only_this_machine_and_takes_no_orders_from_an_app(tg, bot):
    seat_friends(tg)
    alice = next(iter(tg.users.values()))
    tg.say(alice, tg.dm(alice), "/start")
    local, far = "http://localhost:1/", "https://cards.example/"
    sent = {
        url: await bot.send_message(alice.id, "Hi", reply_markup=button(web_app={"url": url})) for url in (local, far)
    }
    async with aiohttp.ClientSession(tg.url) as http:
        for headers, on, asked, status in [
            ({}, local, local, 200),
            ({"Origin": local.rstrip("/")}, local, local, 403),
            ({}, local, "http://localhost:2/", 404),
            ({}, far, far, 400),
        ]:
            action = {"do": "open-button", "user": alice.id, "chat": alice.id, "message": sent[on].message_id}
            assert (await http.post("/page/act", json=action | {"text": asked}, headers=headers)).status == status
        assert (await http.get("/")).headers["Content-Security-Policy"] == (
            "default-src 'self'; frame-src http://localhost:* http://127.0.0.1:*; frame-ancestors 'none'"
        )
