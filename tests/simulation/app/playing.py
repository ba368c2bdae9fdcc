"""Sitting down in the app, and playing by what its frames show."""

import asyncio
from urllib.parse import parse_qs, urlsplit

from tests.simulation.app.page import Page


async def open_page(sim, person, table_id=None, **options):
    """Returns once it has shown something, and its table has heard of that."""
    page = Page(sim, person, table_id, **options)
    await page.until(lambda: page.frame)
    await asyncio.sleep(0.5)
    return page


def buttons_of(*sheets):
    return [each for sheet in sheets if sheet for row in sheet["buttons"] for each in row]


def words_of(sheet):
    return "\n".join("".join(span["text"] for span in line) for line in sheet["lines"])


def offered(page, sheet=None):
    """The data of the buttons on a sheet, or else of all on the table, by their verbs."""
    frame = page.frame
    buttons = buttons_of(sheet) if sheet else [*buttons_of(frame["notes"], frame["question"]), *frame["menu"]]
    return {each["data"].partition(":")[0]: each["data"] for each in reversed(buttons) if each["data"]}


def invitation_on(page):
    """The link that a lobby's Invite shares."""
    shared = next(each["url"] for each in buttons_of(page.frame["notes"]) if each["url"])
    return parse_qs(urlsplit(shared).query)["url"][0]


async def press(page, verb, sheet=None):
    answer = await page.tap(offered(page, sheet)[verb])
    assert answer["ok"], answer
    return answer


async def start(page, game, kind="computers"):
    """From the first screen."""
    home = await page.look(None)
    return await page.tap(next(each["data"] for each in home["starts"] if (each["game"], each["kind"]) == (game, kind)))


def next_moves(own, rng):
    """One sensible tap's worth of steps."""
    legal = own["legal"]
    if plays := [each for each in legal if each.startswith(("play", "jungo"))]:
        return [max(plays, key=lambda each: (int(each.split()[2]), -int(each.split()[3])))]
    if "take" in legal:
        return ["take", *own["suggested"]] if rng.random() < 0.2 else ["discard"]
    return own["suggested"] or [rng.choice(legal)]


async def play(page, pause=3, until=lambda: False, timeout=300):
    """Makes each move after a pause, until the game is over."""
    rng = page.sim.rng(f"{page.person.name}'s page")
    while await page.until(lambda: page.is_asked or page.phase == "ended" or until(), timeout):
        if page.phase == "ended" or until():
            return
        await asyncio.sleep(pause)
        if page.is_asked:
            answer = await page.move(*next_moves(page.own, rng))
            assert answer["ok"], answer
