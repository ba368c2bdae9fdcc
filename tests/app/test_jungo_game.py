"""A whole game of Jungo in the page, against the real service and through its mishaps."""

import re
from contextlib import nullcontext

import pytest

from tests.support.app import page_address
from tests.support.jungo_page import button, own_cards
from tests.support.mishaps import WAIT_SECONDS, Mishaps
from tests.support.pages import watched_page


async def choose(page, frame):
    """Chooses as a simple player would, and returns the button that commits it."""
    cards, legal = frame["cards"], frame["own"]["legal"]
    plays = [move.split() for move in legal if move.startswith(("play", "jungo"))]
    if cards["step"] == "turn" and plays:
        await own_cards(page).nth(int(max(plays, key=lambda play: int(play[2]))[1])).click()
    if plays or cards["step"] == "turn":
        return button(page, "Play" if plays else "Draw")
    is_useless = "discard" in legal and cards["pending"][0] not in cards["hand"]
    return button(page, "Discard" if is_useless else "Take")


@pytest.mark.long
@pytest.mark.parametrize("rules", ["basic", "box"])
async def test_a_game_is_played_to_its_end_through_a_reload_a_lost_socket_and_a_restart(browser, app_stack, rules):
    ann = app_stack.tg.user(f"Ann {rules}", "en")
    app_stack.tg.say(ann, app_stack.tg.dm(ann), "/start")
    async with watched_page(browser, reduced_motion="reduce") as page:
        mishaps = await Mishaps.around(app_stack, page)
        await page.goto(page_address(app_stack, ann))
        await page.get_by_role("button", name="Play with computers").first.click()
        if rules == "box":
            await page.get_by_role("button", name="basic").click()
        await page.get_by_role("button", name=re.compile("Start$")).click()

        def is_asked():
            return mishaps.frame["phase"] == "ended" or mishaps.frame["own"]["legal"]

        to_come = ["reload", "move", "restart", "answer"]
        while await app_stack.eventually(is_asked, WAIT_SECONDS) and mishaps.frame["phase"] != "ended":
            frame, mishap, made = mishaps.frame, to_come.pop(0) if to_come else None, len(mishaps.sent)
            if mishap == "reload":
                await mishaps.reload()
            commit = await choose(page, frame)
            if mishap == "restart":
                await mishaps.restart_bot()
            async with mishaps.losing(mishap) if mishap in ("move", "answer") else nullcontext():
                await commit.click()
            # After a forced draw the page places the card by itself.
            made += 2 if rules == "basic" and frame["own"]["legal"] == ["draw"] else 1
            await app_stack.eventually(lambda made=made: len(mishaps.sent) == made, WAIT_SECONDS)
            await mishaps.answered()

        await button(page, "Rematch").wait_for()
        frame = mishaps.frame
        assert (to_come, frame["rules"]) == ([], rules)
        assert 0 in frame["cards"]["hand_sizes"]
        await mishaps.assert_applied_once(frame["id"], frame["own"]["seat"])
