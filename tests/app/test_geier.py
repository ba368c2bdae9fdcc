"""Geier's drawing, on chosen frames."""

import re
from itertools import groupby, pairwise

import pytest
from playwright.async_api import expect

from tests.support.geier_tables import bid, bid_button, bid_in_page, card_button, with_prizes
from tests.support.pages import PATIENCE_MS, at_rest, fed_page, frame_of, overflowing, requests

pytestmark = pytest.mark.long

expect.set_options(timeout=PATIENCE_MS)
NAMES = ("Ann", "Ben", "Cy", "Di")
SPECTATOR = 99

_RECORD = """() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());
  const seat = (each) => Number(each.dataset.key.split('-')[2]);
  const seats = (selector) => [...document.querySelectorAll(selector)].map(seat).sort();
  window.seen = [];
  new MutationObserver(() => seen.push({
    pot: texts('.pile .prize'), flying: texts('.ghost .prize'), own: texts('.seat.own .points')[0],
    cancelled: seats('.felt .cancelled'), took: seats('.felt .took'), result: texts('.result').length,
  })).observe(document.querySelector('main'), {subtree: true, childList: true, attributes: true, characterData: true});
}"""
_MOVING = """() => document.getAnimations().filter((each) => !(each instanceof CSSTransition))
  .filter((each) => each.effect.getKeyframes().some((frame) => frame.transform || /[1-9]/.test(frame.translate ?? '')))
  .map((each) => each.effect.target.closest('[data-key]')?.dataset.key ?? each.effect.target.className)"""
_TARGETS = """() => [...document.querySelectorAll('.hand button')].map((card) => {
  const box = card.getBoundingClientRect(), hits = (x, y) => card.contains(document.elementFromPoint(x, y));
  const count = (length, test) => Array.from({length}, (_, step) => test(step)).filter(Boolean).length;
  return [count(99, (x) => hits(box.x + x, box.y + 22)), count(99, (y) => hits(box.x + 20, box.y + y))];
})"""


async def set_speed(page, rate):
    """Of all motion and of its pauses."""
    session = await page.context.new_cdp_session(page)
    await session.send("Animation.setPlaybackRate", {"playbackRate": rate})


async def watch(fed, table, user_id=1):
    """Shows the frame that ends a round. Returns a function that lists the values that something went through."""
    await set_speed(fed.page, 8)
    await fed.page.evaluate(_RECORD)
    await fed.show(frame_of(table, user_id))
    await fed.page.wait_for_selector(".result" if table.ending else ".aside + .place-for-bid")
    seen = await fed.page.evaluate("seen")
    return lambda *names: [key for key, _ in groupby([each[name] for name in names] for each in seen)]


async def test_a_card_is_chosen_freely_and_only_the_button_bids_it(browser):
    table = with_prizes([8], names=NAMES[:3])
    async with fed_page(browser, frame_of(table)) as fed:
        page = fed.page
        await expect(bid_button(page)).to_have_count(0)
        await card_button(page, 3).click()
        await card_button(page, 7).click()
        await expect(page.get_by_role("button", pressed=True)).to_have_accessible_name("7")
        await expect(bid_button(page)).to_have_text("Bid 7")
        await bid_button(page).click()
        move = await fed.asked()
        assert move["moves"] == ["bid 7"]
        await expect(page.get_by_role("img", name="You bid 7")).to_have_text("7")
        await fed.answer(move, frame_of(bid(table, 7, 12)))
        await expect(page.locator(".prompt")).to_have_text("Waiting for Cy")
        await expect(page.locator("[data-seat='1']").get_by_role("img", name="Has bid face down")).to_have_text("")
        await expect(page.get_by_role("img", name="Has bid face down")).to_have_count(1)

        await card_button(page, 9).click()
        await expect(bid_button(page)).to_have_text("Bid 9 instead")
        await card_button(page, 7).click()
        await expect(page.get_by_role("button", name="You bid 7, and can still change it")).to_be_disabled()
        await bid_in_page(page, 9)
        await fed.answer(await fed.asked(), frame_of(bid(table, 9)))
        await expect(page.get_by_role("img", name="You bid 9")).to_have_text("9")
        assert [each["moves"] for each in fed.sent if each["type"] == "move"] == [["bid 7"], ["bid 9"]]


async def test_a_refused_bid_comes_back_and_a_choice_does_not_outlive_its_round(browser):
    table = with_prizes([8], 2)
    async with fed_page(browser, frame_of(table)) as fed:
        await bid_in_page(fed.page, 7)
        await fed.answer(await fed.asked(), ok=False, text="Not so fast.")
        await expect(bid_button(fed.page)).to_have_text("Bid 7")
        await expect(fed.page.get_by_role("img", name="You bid 7")).to_have_count(0)
        await fed.show(frame_of(bid(table, 2, 3)))
        await expect(bid_button(fed.page)).to_have_count(0)


async def test_only_unspent_cards_are_named_by_a_number_and_each_keeps_its_place(browser):
    table = with_prizes([8], 2, names=["Ann", "7 of 9"])
    async with fed_page(browser, frame_of(table), "small") as fed:
        targets, before = await fed.page.evaluate(_TARGETS), await card_button(fed.page, 12).bounding_box()
        assert len(targets) == 15
        assert [(wide, high) for wide, high in targets if wide < 34 or high < 44] == []
        await fed.show(frame_of(bid(bid(table, 1, 2), 11, 3)))
        numbered = fed.page.get_by_role("button", name=re.compile(r"^\d"))
        await expect(numbered).to_have_text([str(card) for card in range(2, 16) if card != 11])
        assert await card_button(fed.page, 12).bounding_box() == before


async def test_bids_turn_over_then_ties_cancel_then_the_pot_is_paid(browser):
    table = bid(with_prizes([8, -3], 4, names=NAMES), 7, 12, 12)
    async with fed_page(browser, frame_of(table)) as fed:
        steps = await watch(fed, bid(table, None, None, None, 5))
        assert steps("pot", "cancelled", "took") == [[["+8"], [], []], [["+8"], [1, 2], [0]], [["−3"], [1, 2], [0]]]
        assert steps("flying") == [[[]], [["+8"]], [[]]]
        counted = [int(points) for (points,) in steps("own")]
        assert (counted[0], counted[-1], counted) == (0, 8, sorted(counted))
        assert len(counted) > 2
        page = fed.page
        await expect(page.locator(".outcome")).to_have_text("Round 1 The 12s cancel. Your 7 takes +8.")
        await expect(page.locator(".rule")).to_have_text("lowest gets it")
        await expect(page.locator(".seat.own").get_by_role("img", name="8 points, in the lead")).to_be_visible()
        said = page.locator("body > [role=log]")
        await expect(said).to_contain_text("Bids: You 7, Ben 12, Cy 12, Di 5. The 12s cancel. Your 7 takes +8.")
        await expect(said).to_contain_text("Round 2. Pot −3: lowest gets it.")
        assert {"type": "notification", "notification_type": "success"} in await requests(
            page, "trigger_haptic_feedback"
        )

        await fed.show(frame_of(bid(table, 1, 2)))
        bens = page.locator("[data-seat='1']")
        await expect(bens.get_by_role("img", name="Has bid face down")).to_be_visible()
        await expect(bens.get_by_role("img", name="Round 1: 12, cancelled")).to_be_visible()


async def test_an_untaken_pot_stays_and_its_sum_decides_who_gets_it(browser):
    table = with_prizes([3, -5, 9], 2, names=NAMES[:2])
    async with fed_page(browser, frame_of(table, SPECTATOR)) as fed:
        steps = await watch(fed, bid(table, 4, 4), SPECTATOR)
        assert steps("pot", "flying") == [[["+3"], []], [["+3", "−5"], []]]
        await expect(fed.page.locator(".outcome")).to_contain_text("All bids cancel, so +3 stays.")
        await expect(fed.page.locator(".total")).to_have_text("−2")
        await expect(fed.page.locator(".rule")).to_have_text("lowest gets it")
        steps = await watch(fed, bid(table, 9, 2), SPECTATOR)
        assert [["+3", "−5"]] in steps("flying")
        await expect(fed.page.locator(".outcome")).to_contain_text("Ben gets −2 with 2.")
        await expect(fed.page.locator(".felt").get_by_role("button")).to_have_count(2)


async def test_the_next_bid_can_be_made_while_the_last_are_still_turning(browser):
    table = bid(with_prizes([8, -3], 2), 7)
    async with fed_page(browser, frame_of(table)) as fed:
        await at_rest(fed.page)
        await set_speed(fed.page, 0)
        await fed.show(frame_of(bid(table, None, 5)))
        await expect(fed.page.locator(".prompt")).to_have_text("Next prize: −3")
        assert "bid-0-1" in await fed.page.evaluate(_MOVING)
        await bid_in_page(fed.page, 2)
        move = await fed.asked()
        assert (move["moves"], move["stamp"]) == (["bid 2"], fed.frame["stamp"])
        await expect(fed.page.locator(".pile")).to_have_text("−3")
        await expect(fed.page.locator(".seat.own .points")).to_have_text("8")


async def test_with_reduced_motion_nothing_travels_and_every_step_is_still_shown(browser):
    table = bid(with_prizes([8, -3], 3, names=NAMES[:3]), 12, 12)
    async with fed_page(browser, frame_of(table), reduced_motion="reduce") as fed:
        await fed.page.evaluate(
            f"""() => {{
              window.moving = [];
              const watcher = new MutationObserver(() => moving.push(...({_MOVING})()));
              watcher.observe(document.body, {{subtree: true, childList: true}});
            }}"""
        )
        steps = await watch(fed, bid(table, None, None, 5))
        assert steps("pot", "took") == [[["+8"], []], [["+8"], [2]], [["−3"], [2]]]
        await expect(fed.page.locator(".outcome")).to_contain_text("The 12s cancel. Cy takes +8 with 5.")
        assert await fed.page.evaluate("moving") == []


async def test_the_last_round_is_seen_before_the_result_with_its_prizes(browser):
    table = with_prizes([10, -5], 2, names=NAMES[:2])
    for card in range(1, 15):
        bid(table, card, card + 1)
    async with fed_page(browser, frame_of(table), "small") as fed:
        await expect(bid_button(fed.page)).to_have_text("Bid 15")
        steps = await watch(fed, bid(table, 15, 1))
        assert steps("took", "pot", "result") == [[[], ["+9"], 0], [[0], ["+9"], 0], [[0], [], 0], [[0], [], 1]]
        anns = fed.page.locator(".standings .own")
        await expect(anns.locator(".chip")).to_have_text(["+9", "−1", "−2", "−3", "−4", "−5"])
        await expect(anns).to_contain_text("−6 points")


async def test_the_keyboard_chooses_with_arrows_and_bids_with_enter(browser):
    table = bid(with_prizes([8], 2), 2, 3)
    async with fed_page(browser, frame_of(table), "desktop") as fed:
        for key, card in (("ArrowRight", 1), ("ArrowRight", 3), ("End", 15), ("ArrowUp", 7), ("ArrowLeft", 6)):
            await fed.page.keyboard.press(key)
            await expect(card_button(fed.page, card)).to_be_focused()
            await expect(bid_button(fed.page)).to_have_text(f"Bid {card}")
        await fed.page.keyboard.press("Enter")
        move = await fed.asked()
        assert move["moves"] == ["bid 6"]
        await fed.answer(move, frame_of(bid(table, 6, 1)))
        await expect(card_button(fed.page, 7)).to_be_focused()
        await fed.page.keyboard.press("Enter")
        await expect(bid_button(fed.page)).to_be_enabled()
        assert len([each for each in fed.sent if each["type"] == "move"]) == 1


async def test_a_hint_chooses_its_card_once(browser):
    frame = frame_of(with_prizes([8]))
    hinted = frame | {"own": frame["own"] | {"hint": {"move": "bid 11", "text": "It is worth it."}}}
    async with fed_page(browser, frame) as fed:
        await fed.show(hinted)
        await expect(bid_button(fed.page)).to_have_text("Bid 11")
        await card_button(fed.page, 4).click()
        await fed.show(hinted | {"awaited": [0, 2]})
        await expect(fed.page.get_by_role("img", name="Has bid face down")).to_be_visible()
        await expect(bid_button(fed.page)).to_have_text("Bid 4")


async def test_a_rivals_cards_the_prizes_to_come_and_the_past_rounds_can_be_read(browser):
    table = bid(bid(with_prizes([8, -3, 10], names=NAMES[:3]), 7, 12, 7), 1, 2, 15)
    async with fed_page(browser, frame_of(table)) as fed:
        page, sheet = fed.page, fed.page.get_by_role("dialog")
        to_come = "To come: −5, −4, −2, −1, +1, +2, +3, +4, +5, +6, +7, +9"
        await expect(page.get_by_role("img", name=to_come, exact=True).locator(".chip")).to_have_count(12)
        await expect(page.locator("[data-seat='1'] .tally > *")).to_have_text(["1", "3–11", "13–15"])
        await expect(page.locator("[data-seat='2'] .tally > *")).to_have_text(["1–6", "8–14"])
        await page.get_by_role("button", name="Cards left: Ben").click()
        await expect(sheet.locator(".card")).to_have_text([str(card) for card in range(1, 16) if card not in (2, 12)])
        await expect(sheet.locator(".chip")).to_have_text(["+8"])
        await page.keyboard.press("Escape")
        await page.get_by_role("button", name="Last turns").click()
        await expect(sheet.get_by_role("row")).to_have_count(3)
        names = await sheet.get_by_role("img").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
        assert names == ["1, took −3", "2", "15", "7, cancelled", "12, took +8", "7, cancelled"]


@pytest.mark.parametrize(("user_id", "language"), [(1, "ru"), (SPECTATOR, "en")])
async def test_six_players_with_long_names_fit_the_smallest_screen(browser, user_id, language):
    table = with_prizes([10, -5, 9, 8, 7], 6, names=[f"{n}<b>Щ</b>Wolfgang Константинопольский" for n in range(6)])
    bid(bid(table, 15, 15, 14, 14, 13, 12), 1, 1, 2, 2, 3, 3)
    async with fed_page(browser, frame_of(table, user_id, language), "small") as fed:
        assert await overflowing(fed.page) == []
        await set_speed(fed.page, 8)
        await fed.show(frame_of(bid(bid(table, 12, 12, 11, 11, 10, 9), 5, 6, 7), user_id, language))
        await fed.page.wait_for_selector(".aside + .face-down")
        assert await overflowing(fed.page) == []
        await expect(fed.page.locator(".outcome")).to_contain_text("4<b>Щ</b>")
        parts = (".rivals", ".outcome", ".pot", ".prompt-line", ".hand")
        boxes = [await fed.page.locator(part).bounding_box() for part in parts]
        overlaps = [upper["y"] + upper["height"] - lower["y"] for upper, lower in pairwise(boxes)]
        assert max(overlaps) <= 1, overlaps
