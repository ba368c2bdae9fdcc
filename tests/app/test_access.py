"""The page for those who find things by name: a screen reader, voice control or a switch."""

import re

import pytest
from playwright.async_api import expect

from engine.tables import lobby
from tests.support.jungo_page import own_cards, seated, table_with
from tests.support.pages import SIZES, at_rest, bid, button, fed_page, frame_of
from tests.support.tables import dealt, opened

_COVERED = """(cards) => cards.filter((card) => {
  card.scrollIntoView({inline: 'center'});
  const {x, y, width, height} = card.getBoundingClientRect();
  return !card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((card) => card.ariaLabel)"""


async def test_no_button_of_a_lobby_is_named_like_a_card(browser):
    lobby.join(table := opened("geier", opener_id=1), 1, "Ann", 0)
    async with fed_page(browser, frame_of(table)) as fed:
        await expect(fed.page.get_by_role("button", pressed=True)).to_have_accessible_name(re.compile("^Time.*1m$"))
        assert await own_cards(fed.page).count() == 0


async def test_a_button_is_named_bid_only_once_it_can_bid(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        await expect(button(fed.page, "Choose a card")).to_be_disabled()
        assert await button(fed.page, "Bid").count() == 0


async def test_a_button_is_disabled_while_its_move_is_on_its_way(browser):
    async with seated(browser, table_with("7 1 3", lying="8 8")) as player:
        await button(player.page, "Draw").click()
        await expect(button(player.page, "Draw")).to_be_disabled()
        await player.fed.answer(await player.fed.asked(), ok=False)
        await expect(button(player.page, "Draw")).to_be_enabled()


async def test_the_guard_against_double_taps_ends_when_a_card_is_chosen(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        await fed.page.clock.install(time=0)
        await fed.page.clock.pause_at(100)
        await bid(fed.page, 7)
        await fed.answer(await fed.asked(), ok=False, text="Not so fast.")
        await fed.page.wait_for_selector(".toast")
        await button(fed.page, "9").click()
        await button(fed.page, "Bid").click(force=True)
        assert (await fed.asked())["moves"] == ["bid 9"]


async def test_the_whole_of_a_chosen_run_is_announced(browser):
    async with seated(browser, table_with("3 6 6 6 1")) as player:
        for place in (2, 3, 0, 0):
            await own_cards(player.page).nth(place).press("Space")
        said = await player.page.locator("[role=log] p").all_text_contents()
        assert said[-4:] == ["Chosen: three 6s", "Chosen: two 6s", "Chosen: a 3", "No cards are chosen"]


async def test_a_dual_card_is_announced_as_one_card(browser):
    async with seated(browser, table_with("6 6 1", lying="3 3/4")) as player:
        await player.elsewhere("play 0 2 6", "discard")
        await expect(player.page.locator("body > [role=log]")).to_contain_text("You discard 3, 3 or 4")


async def test_a_card_drawn_by_key_waits_for_its_place(browser):
    async with seated(browser, table_with("7 1 3", lying="8 8")) as player:
        await player.page.clock.install(time=0)
        await button(player.page, "Draw").press("Enter")
        await player.made()
        await expect(button(player.page, "Take")).to_be_enabled()
        await player.page.clock.run_for(3000)
        await player.page.keyboard.press("End")
        await player.page.keyboard.press("Enter")
        assert await player.made() == ["place 3"]


@pytest.mark.long
@pytest.mark.parametrize("hand", ["", "1 2 2 3 4 5/6 6 7 8 1 3 5", "1 1 2 3/4 " * 5])
async def test_the_middle_of_every_card_can_be_tapped_whichever_is_chosen(browser, hand):
    table = table_with(hand) if hand else dealt("geier")
    async with fed_page(browser, frame_of(table), reduced_motion="reduce") as fed:
        cards = own_cards(fed.page)
        for width, height in SIZES.values():
            await fed.page.set_viewport_size({"width": width, "height": height})
            for place in (1, 5, 9):
                await cards.nth(place).click()
                await at_rest(fed.page)
                assert await cards.evaluate_all(_COVERED) == [], (width, place)
