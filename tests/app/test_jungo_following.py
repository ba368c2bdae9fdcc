"""Following a game of Jungo in the page: what is shown, what moves, and what a screen reader is told."""

import pytest
from playwright.async_api import expect

from engine.games.jungo.rules import LoggedTurn
from tests.support.jungo_page import button, own_cards, row, seated, table_with
from tests.support.pages import PATIENCE_MS, at_rest

pytestmark = pytest.mark.long

# Notes the cards that are animated from now on, and whether they travel.
NOTE_MOTION = """() => {
  window.moved = [];
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    const { target } = this.effect;
    const where = [".ghost", ".beaten", ".laid", ".holder"].find((each) => target?.closest(each));
    if (where) moved.push([where, this.effect.getKeyframes().some((each) => each.translate)]);
    play.call(this);
  };
}"""


async def told(page):
    """What has been announced since the last call."""
    log = page.locator("body > [role=log] p")
    await expect(log.first).to_be_attached()
    return await log.evaluate_all("(all) => all.map((each) => (each.remove(), each.textContent))")


async def test_every_event_is_announced_once_whether_a_turn_comes_whole_or_in_steps(browser):
    table = table_with("1 2", lying="3", rivals=("5 5 1", "4 8 8"), deck="", discards="8", rules="box", turn=1)
    async with seated(browser, table) as player:
        await told(player.page)
        for steps, said in [
            (["play 0 2 5"], ["P2 plays two 5s", "P2 has one card left!"]),
            (["take", "place 0"], ["P2 takes the 3"]),
            (["draw"], ["The discards are shuffled into a new deck.", "P3 draws a card"]),
            (
                ["jungo 1 2 8", "discard"],
                [
                    "Jungo! P3 plays three 8s",
                    "P3 discards 5, 5",
                    "P3 has one card left!",
                    "Nothing of yours beats three 8s",
                ],
            ),
            (
                ["draw", "discard", "draw", "place 0"],
                [
                    "The discards are shuffled into a new deck.",
                    "You draw a card",
                    "You discard the 5",
                    "P2 draws a card",
                    "Nobody has beaten those cards, so the table clears.",
                ],
            ),
        ]:
            await player.elsewhere(*steps)
            assert await told(player.page) == said


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_cards_travel_unless_motion_is_reduced_and_either_way_the_turn_can_be_read(browser, motion):
    table = table_with("8 1", lying="3", rivals=("5 1 1", "6 2 2"), turn=1, log=(LoggedTurn(0, "draw"),))
    async with seated(browser, table, reduced_motion=motion) as player:
        page = player.page
        await page.evaluate(NOTE_MOTION)
        await player.elsewhere("play 0 1 5", "discard")
        await expect(page.locator(".trick p")).to_have_text("P2: one 5")
        await expect(page.locator(".recent")).to_have_text("P2 discards the 3")
        await player.elsewhere("draw", "place 0")
        await expect(page.locator(".recent")).to_be_empty()
        await expect(page.locator(".last-move")).to_have_text(["played5", "drew"])
        travelled = {where for where, travels in await page.evaluate("moved") if travels}
        assert travelled == (set() if motion == "reduce" else {".laid", ".beaten", ".ghost"})


async def test_a_move_can_be_made_while_cards_are_on_their_way(browser):
    async with seated(browser, table_with("8 1", rivals=("5 1 1",), turn=1)) as player:
        page = player.page
        await at_rest(page)
        await page.evaluate("() => { Animation.prototype.play = Animation.prototype.pause }")
        await player.elsewhere("play 0 1 5")
        await own_cards(page).first.click()
        assert await page.evaluate("document.getAnimations().some((each) => each.playState === 'paused')")
        assert await player.press("Play an 8") == ["play 0 1 8"]


async def test_a_spectator_has_no_hand_and_sees_known_and_spent_cards(browser):
    table = table_with("4 4 5/6", lying="7", discards="3 1/2 3", known=(("4", "5/6"), (), ()))
    async with seated(browser, table, user_id=99) as player:
        page = player.page
        await expect(page.locator("[data-seat='0']")).to_contain_text("Known cards: 4, 5 or 6")
        await expect(page.get_by_role("img", name="Deck: 3 cards")).to_be_visible()
        assert await row(page) == ""
        await player.elsewhere("play 0 2 4")
        await expect(page.locator(".nearly-out")).to_have_text("1 card")
        await expect(page.locator(".beaten:not(.gone) .card")).to_have_count(1)
        await button(page, "Spent cards: 3 cards").click()
        await expect(page.locator(".spent li:not(.none) .unseen")).to_have_text(["3: 2 cards", "1 or 2: 1 card"])


async def test_a_fan_shows_as_many_known_cards_as_can_be_read_and_opens_them_all(browser):
    held = "1 2 2 3 4 5 5 6 7 8"
    table = table_with("4 4", rivals=(held, "1", "2", "3"), known=((), tuple(held.split()), (), (), ()))
    async with seated(browser, table, "small") as player:
        known = player.page.locator("[data-seat='1'] .known")
        await expect(known).to_have_text(["5", "6", "7", "8", "…"])
        await known.last.click()
        await expect(player.page.locator("dialog .small-card")).to_have_text(held.split())


async def test_cards_on_their_way_into_a_scrolling_hand_are_not_clipped(browser):
    async with seated(browser, table_with("1 2 " * 8, lying="8 8"), "small") as player:
        await at_rest(player.page)
        holder, deck = [await player.page.locator(each).bounding_box() for each in (".scrolls", ".deck")]
        assert holder["y"] <= deck["y"]
        for name in ("Spent cards", "Menu"):  # the hand lies under these, and must not take their taps
            await button(player.page, name).click()
            await button(player.page, "Close").click()


async def test_the_result_shows_open_hands(browser):
    async with seated(browser, table_with("8", lying="7", rivals=("1 5/6", "2")), reduced_motion="reduce") as player:
        await own_cards(player.page).click()
        await player.press("Play an 8")
        hands = player.page.locator(".result .open-hand [role=img]")
        await expect(hands).to_have_count(2, timeout=PATIENCE_MS)
        assert [await each.get_attribute("aria-label") for each in await hands.all()] == ["2", "1, 5 or 6"]
        await button(player.page, "See the table").click()
        await player.page.locator("[data-seat='1'] .rival-hand").click()
        await expect(player.page.locator("dialog .turns .small-card")).to_have_count(3)
