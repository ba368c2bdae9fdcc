"""The app's page in Chromium, inside a stand-in for a native client. Any error or policy violation fails the test."""

import asyncio
import gzip
import json
import re
from contextlib import asynccontextmanager
from random import Random
from urllib.parse import quote, urlencode

from playwright.async_api import expect
from yarl import URL

from bot.app.files import load_files
from bot.app.frames import bare_frame, table_frame
from bot.app.server import content_policy
from bot.locales import texts
from bot.tables.screens.app_notes import notes_screen
from engine.tables import view_of
from tests.support import tables

SIZES = {"small": (320, 568), "phone": (390, 780), "desktop": (1100, 720)}
_COLOURS = ("bg_color", "secondary_bg_color", "text_color", "hint_color", "button_color", "button_text_color")
THEMES = {
    "light": dict(zip(_COLOURS, ("#ffffff", "#efeff3", "#000000", "#999999", "#2481cc", "#ffffff"), strict=True)),
    "dark": dict(zip(_COLOURS, ("#212d3b", "#151e27", "#ffffff", "#7d8b99", "#2f7cc0", "#ffffff"), strict=True)),
}
PATIENCE_MS = 30_000
ADDRESS = URL("http://127.0.0.1:8/")  # the browser's requests for it are answered before they reach the network

expect.set_options(timeout=PATIENCE_MS)

_NATIVE_CLIENT = """
window.requests = [];
window.TelegramWebviewProxy = {postEvent: (name, data) => requests.push([name, JSON.parse(data)])};
"""
_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', (e) => console.error('CSP', e.violatedDirective))"
_AT_REST = """() => document.getAnimations()
  .every(({effect}) => effect.getTiming().iterations === Infinity || effect.target?.closest('.clock'))"""
_OUTSIDE = """() => [...document.querySelectorAll('main button, main .card, .seat, .prompt, .note, .panel')]
  .filter((each) => each.checkVisibility() && !each.closest('.ghost'))
  .filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  })
  .concat([...document.querySelectorAll('html, main, main *')].filter((each) =>
    /auto|scroll/.test(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight + 1))
  .map((each) => each.className + ': ' + each.textContent.trim().slice(0, 30))"""


@asynccontextmanager
async def watched_page(browser, size="phone", native=True, **options):
    """A blank page. A socket that cannot connect is no error, as tests restart the bot."""
    width, height = SIZES[size]
    context = await browser.new_context(**{"viewport": {"width": width, "height": height}} | options)
    context.set_default_timeout(PATIENCE_MS)
    await context.add_init_script(_REPORT_VIOLATIONS + ";" + _NATIVE_CLIENT * native)
    page, errors = await context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    page.on("console", lambda said: said.type == "error" and errors.append(f"{said.text} {said.location['url']}"))
    try:
        yield page
    finally:
        await context.close()
        assert [each for each in errors if not each.startswith("WebSocket connection")] == []


async def tell(page, event, **data):
    """Sends the page one of the client's events."""
    await page.evaluate("([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data])


async def requests(page, name):
    """What the page has asked of the client under this name, oldest first."""
    return [data for each, data in await page.evaluate("requests") if each == f"web_app_{name}"]


async def at_rest(page):
    """Waits for the end of all motion but that of clocks and of endless pulses."""
    await page.wait_for_function(_AT_REST)


async def overflowing(page):
    """What lies outside the screen, or has to be scrolled."""
    await at_rest(page)
    return await page.evaluate(_OUTSIDE)


def frame_of(table, user_id=1, language="en", now=0, group=""):
    """What the server would send of a table from `tests.support.tables`. Someone without a seat is a spectator."""
    view, t = view_of(table, now, user_id), texts(language, in_app=True)
    is_playing = view.own is not None and view.players[view.own.number].presence == "here"
    bare = bare_frame(view_of(table, now), group, is_playing, t)
    return json.loads(json.dumps(table_frame(bare, view, notes_screen(view, t, "igroteka_bot"), t)))


class FedPage:
    """A page whose server is the test: it shows the frames that it is given, and keeps what it sends."""

    def __init__(self, page, frame):
        self.page, self.frame, self.files = page, frame, load_files()
        self.build, self.now, self.is_silent = self.files.build, 0, False
        self.sockets, self.sent, self._asked = [], [], asyncio.Queue()

    async def serve(self):
        await self.page.context.route(f"{ADDRESS}**", self._send_file)
        await self.page.context.route_web_socket("**/socket", self._accept)

    def address(self, theme="light", version="9.0"):
        user = json.dumps({"id": 1, "language_code": self.frame["language"]})
        given = {"tgWebAppData": urlencode({"user": user}), "tgWebAppVersion": version}
        fragment = urlencode(given | {"tgWebAppThemeParams": json.dumps(THEMES[theme])}, quote_via=quote)
        table = self.frame.get("id") or self.frame.get("table")
        return f"{ADDRESS}{f'?table={table}' if table else ''}#{fragment}"

    def send(self, frame):
        self.sockets[-1].send(json.dumps(frame))

    async def show(self, frame):
        """Sends a frame, which also answers the page's next `look`."""
        self.frame = frame
        self.send(frame)
        await self.page.evaluate("0")  # by now the page has it

    async def hears(self, kind, times=1):
        """Returns once the page has sent so many messages of a type."""
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while [each["type"] for each in self.sent].count(kind) < times:
                await asyncio.sleep(0.01)

    async def asked(self):
        """The next move or tap."""
        return await asyncio.wait_for(self._asked.get(), PATIENCE_MS / 1000)

    async def answer(self, message, frame=None, **fields):
        """Answers a move or a tap, after the frame that shows its effect."""
        if frame:
            await self.show(frame)
        plain = {"ok": True, "text": "", "alert": False, "url": None, "sheet": None, "table": None}
        self.send({"type": "answer", "id": message["id"]} | plain | fields)

    async def _send_file(self, route):
        headers = {"Content-Security-Policy": content_policy(ADDRESS)}
        if (path := URL(route.request.url).path) == "/":
            await route.fulfill(body=self.files.page, content_type="text/html", headers=headers)
        elif file := self.files.by_path.get(path.split("/", 2)[-1]):
            await route.fulfill(body=gzip.decompress(file.gzipped), content_type=f"{file.content_type}; charset=utf-8")
        else:
            await route.fulfill(status=404)

    def _accept(self, socket):
        self.sockets.append(socket)
        socket.on_message(self._take)

    def _take(self, text):
        self.sent.append(message := json.loads(text))
        if message["type"] in ("move", "tap"):
            self._asked.put_nowait(message)
        elif message["type"] in ("hello", "ping") and not self.is_silent:
            self.send({"type": "time", "now": self.now, "build": self.build})
        elif message["type"] == "look" and not self.is_silent:
            self.send(self.frame)


@asynccontextmanager
async def fed_page(browser, frame, size="phone", theme="light", **options):
    """A `FedPage` that shows its first frame. `options` are Playwright's, such as `reduced_motion="reduce"`."""
    async with watched_page(browser, size, **options) as page:
        fed = FedPage(page, frame)
        await fed.serve()
        await page.goto(fed.address(theme))
        await page.wait_for_selector("main:not(.notice), .notice h1:not(:empty):visible")
        yield fed


def button(page, name):
    """The buttons whose accessible name begins so."""
    return page.get_by_role("button", name=re.compile(rf"^{name}\b"))


async def bid(page, card):
    await button(page.locator(".hand"), card).click()
    await button(page, "Bid").click()


def home_frame(games=(), language="en"):
    starts = [
        {"game": game, "kind": kind, "detail": "", "data": f"{verb}:{game}", "table": None}
        for game in ("jungo", "geier")
        for kind, verb in (("computers", "open"), ("daily", "deal"))
    ]
    return {"type": "home", "language": language, "games": list(games), "starts": starts}


def play_out(table):
    """Plays a table from `tests.support.tables` to its end, and returns it as it stood before the last move."""
    rng = Random(0)
    while table.ending is None:
        before = table.model_copy(deep=True)
        tables.step(table, table.awaited[0], level="easy", rng=rng)
    return before
