"""The page in every language on the smallest phone, and the order in which a browser lays out Persian."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.locales import LANGUAGES, texts
from bot.screens.direction import directed
from tests.support.app import page_address
from tests.support.pages import fed_page, frame_of, overflowing, play_out, watched_page
from tests.support.replays import lost_by
from tests.support.tables import dealt, step
from tests.support.wording import SPOKEN

pytestmark = pytest.mark.long

_CUT = """() => [...document.querySelectorAll('main .button, main .prompt')]
  .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.textContent)"""
_SCALES = "(all) => all.map((each) => getComputedStyle(each).scale)"
_FROM_THE_LEFT = """(element) => {
  const found = [], walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) for (let at = 0; at < walker.currentNode.length; at++) {
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    found.push([range.getBoundingClientRect().left, walker.currentNode.data[at]]);
  }
  return found.sort((a, b) => a[0] - b[0]).map((each) => each[1]).join('').replace(/[^!-~−]/g, '');
}"""

_SIGNS_AFTER_THEIR_NUMBERS = """() => {
  const letters = [], walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) for (let at = 0; at < walker.currentNode.length; at++) {
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    const {left, top} = range.getBoundingClientRect();
    letters.push({left, top, text: walker.currentNode.data[at], line: walker.currentNode.parentNode.textContent});
  }
  return letters.filter((sign, at, {[at + 1]: next}) => /[+−]/.test(sign.text) && /[0-9]/.test(next?.text)
    && sign.top === next.top && sign.left > next.left).map((each) => each.line);
}"""


def under_way(game):
    table, rng = dealt(game, 1, 3), Random(1)
    while len(table.moves) < 12 or table.awaited[0] != 0:
        step(table, table.awaited[0], level="easy", rng=rng)
    return table


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_table_and_its_result_fit_in_every_language_and_the_hand_keeps_its_order(browser, game):
    table = under_way(game)
    async with fed_page(browser, frame_of(table), "small", reduced_motion="reduce") as fed:
        for is_over in (False, True):
            if is_over:
                play_out(table)
            for language in LANGUAGES:
                frame = frame_of(table, language=language)
                frame["players"][0]["rating"] = [895, -105] if is_over else None
                await fed.show(frame)
                await expect(fed.page.locator("html")).to_have_attribute("lang", language)
                await expect(fed.page.locator("html")).to_have_attribute("dir", "rtl" if language == "fa" else "ltr")
                await expect(fed.page.locator("main h1").first).to_contain_text(texts(language)(f"game-{game}"))
                assert (await overflowing(fed.page), await fed.page.evaluate(_CUT)) == ([], []), language
                assert await fed.page.evaluate(_SIGNS_AFTER_THEIR_NUMBERS) == [], language
                if not is_over:
                    first, second = [await fed.page.locator(".hand button").nth(at).bounding_box() for at in (0, 1)]
                    assert first["x"] < second["x"], language


async def test_the_first_screen_a_lobby_and_a_replay_fit_and_the_steps_point_apart(browser, app_stack):
    async with watched_page(browser, "small", reduced_motion="reduce") as page:
        for language in sorted(set(LANGUAGES) - set(SPOKEN)):
            _, ann = app_stack.party("Ann", dm=True, language=language)
            await page.goto(page_address(app_stack, ann, f"replay-{lost_by(app_stack, ann, 'geier')}"))
            await page.locator(".mark").first.click(force=True, position={"x": 1, "y": 0})
            await page.wait_for_selector(".better")
            assert (await overflowing(page), await page.evaluate(_CUT)) == ([], []), language
            arrows = await page.locator(".step .icon").evaluate_all(_SCALES)
            assert arrows == ["-1 1", "none"], language
            await page.goto(page_address(app_stack, ann))
            await page.wait_for_selector(".tile")
            assert await page.evaluate(_CUT) == [], language
            await page.locator(".tile .entry").first.click()
            await page.wait_for_selector(".chairs")
            assert (await overflowing(page), await page.evaluate(_CUT)) == ([], []), language


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("دست: 3  [5 5|6]  8", "3[55|6]8:"),
        ("Ann · بانک <b>−3</b> و <b>+105</b>", "+105−3Ann"),
        ("بنویس /arena geier 20:00 یا 2027-01-05", "2027-01-05/arenageier20:00"),
    ],
)
async def test_a_persian_message_keeps_hands_signs_and_commands_in_their_order(browser, text, from_the_left):
    async with watched_page(browser, "desktop") as page:
        await page.set_content(f'<p style="unicode-bidi: plaintext">{directed(text, is_html=True)}</p>')
        assert await page.locator("p").evaluate(_FROM_THE_LEFT) == from_the_left
