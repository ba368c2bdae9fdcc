"""What the page draws around a game, from chosen frames."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.locales import LANGUAGES
from engine.games import GAMES
from engine.tables import lobby
from tests.support.pages import (
    SIZES,
    bid,
    button,
    fed_page,
    frame_of,
    home_frame,
    overflowing,
    play_out,
    requests,
    tell,
)
from tests.support.tables import dealt, give_seat, opened

pytestmark = pytest.mark.long

BOT = Path(__file__).parents[2] / "bot"
LONG_NAME = "Александра Константинопольская"
MARKUP = "<img src=x onerror=f()>"
ACTING = re.compile("^(Bid|Play|Draw|Take|Discard|Rematch)")
OTHER_GAME = {"id": "u", "game": "geier", "title": LONG_NAME, "state": "turn", "deadline": 60, "slow": False}


def full_table(game, name):
    table = dealt(game, people=GAMES[game].player_counts[-1] - 1, computers=1)
    for number in range(len(table.people)):
        give_seat(table, number, number + 1, name)
    return table


def full_lobby(game, name):
    table = opened(game, opener_id=1)
    for user_id in range(1, GAMES[game].player_counts[-1]):
        lobby.join(table, user_id, name, 0)
    table.seats.append(full_table(game, name).seats[-1])
    return table


def announced(page):
    return page.locator("[role=log] p").all_text_contents()


@pytest.mark.parametrize("game", ["geier", "jungo"])
async def test_a_full_table_with_long_russian_names_needs_no_scrolling(browser, game):
    table = full_table(game, LONG_NAME)
    frames = [frame_of(full_lobby(game, LONG_NAME), 1, "ru", group=LONG_NAME)]
    frames += [frame_of(table, viewer, "ru", group=LONG_NAME) for viewer in (1, 99)]
    play_out(table)
    frames += [frame_of(table, 1, "ru") | {"games": [OTHER_GAME]}]
    frames += [home_frame([OTHER_GAME] * count, "ru") for count in (4, 6) if game == "geier"]
    for frame in frames:
        async with fed_page(browser, frame, reduced_motion="reduce") as fed:
            for width, height in SIZES.values():
                await fed.page.set_viewport_size({"width": width, "height": height})
                assert await overflowing(fed.page) == [], (frame.get("phase"), width)


async def test_names_stay_text_from_the_lobby_to_the_result(browser):
    table = full_table("geier", MARKUP)
    async with fed_page(browser, frame_of(full_lobby("geier", MARKUP), group=MARKUP)) as fed:
        page = fed.page
        await expect(page.locator(".chairs")).to_contain_text("<img src=x")
        await fed.show(frame_of(play_out(table), group=MARKUP))
        await expect(page.locator(".rivals")).to_contain_text("<img src=x")
        await fed.show(frame_of(table, group=MARKUP))
        await page.wait_for_selector(".standings :text('<img src=x')")
        assert await page.locator("img[src=x]").count() == 0


async def test_the_page_changes_to_the_language_of_its_frames(browser):
    async with fed_page(browser, home_frame()) as fed:
        await fed.show(home_frame(language="ru"))
        await expect(fed.page.locator("html[lang=ru] .tile").first).to_contain_text("Играть с ботами")


async def test_a_refused_move_is_a_toast_and_is_announced(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        await bid(fed.page, 7)
        await fed.answer(await fed.asked(), ok=False, text="That round is over.")
        await expect(fed.page.locator(".toast")).to_have_text("That round is over.")
        assert (await announced(fed.page)).count("That round is over.") == 1
        assert (await requests(fed.page, "trigger_haptic_feedback"))[-1]["notification_type"] == "error"


async def test_a_hint_is_asked_for_and_fits_on_the_smallest_screen(browser):
    frame = frame_of(dealt("geier", people=1, computers=5, chat_id=1), language="ru")
    hint = {"move": "bid 3", "text": "Приз невелик, так что крупные карты лучше поберечь для следующих раундов."}
    async with fed_page(browser, frame, "small") as fed:
        await fed.page.get_by_role("button", name="Подсказка").click()
        tap = await fed.asked()
        assert tap["data"] == "hint:t"
        await fed.answer(tap, text="Тренер думает…")
        await fed.page.wait_for_selector(".toast")
        await fed.show(frame | {"own": frame["own"] | {"hint": hint}})
        await expect(fed.page.locator(".note")).to_have_text(hint["text"])
        assert await fed.page.locator(".toast").count() == 0
        assert await overflowing(fed.page) == []


async def test_a_double_tap_does_not_press_the_button_that_has_come_under_the_finger(browser):
    async with fed_page(browser, frame_of(full_lobby("geier", "Ann"))) as fed:
        page = fed.page
        await overflowing(page)
        box = await button(page, "Start").bounding_box()
        finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await page.clock.install(time=0)
        await page.clock.pause_at(100)
        await page.mouse.click(*finger)
        ended = fed.frame | {"phase": "ended", "notes": {"lines": [], "buttons": []}}
        fed.send(ended)
        await fed.answer(await fed.asked())
        await button(page, "Your games").wait_for()
        await page.mouse.click(*finger)
        await page.clock.run_for(500)
        await page.mouse.click(*finger)
        await page.evaluate("dispatchEvent(new Event('online'))")
        await fed.hears("ping")
        assert [each["table"] for each in fed.sent if each["type"] == "look"] == ["t", None]


async def test_ones_turn_is_felt_once_and_a_warning_is_announced_once(browser):
    table = dealt("jungo")
    mover = table.seats[table.awaited[0]].user_id
    turn = frame_of(table, mover) | {"notes": {"lines": [[{"text": "One more miss forfeits."}]], "buttons": []}}
    async with fed_page(browser, frame_of(table, mover) | {"awaited": [], "own": turn["own"] | {"legal": []}}) as fed:
        await fed.show(turn)
        await fed.show(turn | {"title": "Later"})
        await expect(fed.page.locator("header")).to_contain_text("Later")
        await expect(fed.page.locator(".note")).to_have_text("One more miss forfeits.")
        assert (await announced(fed.page)).count("One more miss forfeits.") == 1
        assert await requests(fed.page, "trigger_haptic_feedback") == [{"type": "impact", "impact_style": "medium"}]


async def test_a_sheet_holds_the_keyboard_and_gives_the_focus_back(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        page = fed.page
        await button(page, "Menu").press("Enter")
        await page.keyboard.press("Tab")
        await expect(button(page, "Rules")).to_be_focused()
        await button(page, "Fair shuffle").press("Enter")
        await expect(page.get_by_role("dialog", name="Fair shuffle")).to_contain_text(fed.frame["seed_hash"])
        await page.keyboard.press("Escape")
        await expect(button(page, "Menu")).to_be_focused()
        await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_the_focus_follows_from_the_lobby_to_the_hand_and_to_the_result(browser):
    table = full_table("geier", "Ann")
    async with fed_page(browser, frame_of(full_lobby("geier", "Ann"))) as fed:
        page = fed.page
        await button(page, "Start").press("Enter")
        await fed.answer(await fed.asked(), frame_of(table))
        await expect(page.locator(".hand :focus")).to_have_count(1)
        play_out(table)
        await fed.show(frame_of(table))
        await page.wait_for_selector("#headline:focus")


async def test_the_result_comes_after_the_last_move_and_can_be_put_aside(browser):
    table = dealt("geier", people=3)
    before = play_out(table)
    winner = frame_of(table)["result"]["places"].index(1) + 1
    ended = frame_of(table, winner)
    ended["players"][winner - 1]["rating"] = [1216, 16]
    async with fed_page(browser, frame_of(before, winner)) as fed:
        page = fed.page
        await page.evaluate(
            """new MutationObserver(() => {
              if (document.querySelector('[data-phase=ended]')) window.order ??= [!!document.querySelector('.result')];
            }).observe(document.body, {subtree: true, attributes: true})"""
        )
        await fed.show(ended)
        await page.get_by_role("heading", name="You win!").wait_for()
        assert await page.evaluate("order") == [False]
        await expect(page.locator(".standings li").first).to_contain_text("rating 1216 +16")
        assert (await requests(page, "trigger_haptic_feedback"))[-1]["notification_type"] == "success"
        await expect(page.locator(".result").get_by_role("button", name=ACTING)).to_have_text(["Rematch"])
        await button(page, "See the table").click()
        await expect(page.locator(".result")).to_be_hidden()
        await tell(page, "back_button_pressed")
        await button(page, "Rematch").click()
        assert (await fed.asked())["data"] == "rematch:t"


async def test_a_quick_game_that_begins_during_a_result_is_gone_to(browser):
    play_out(table := dealt("geier"))
    slow = OTHER_GAME | {"id": "s", "slow": True}
    async with fed_page(browser, frame_of(table)) as fed:
        await fed.show(fed.frame | {"games": [slow]})
        await expect(fed.page.locator(".result .games")).to_contain_text("Your move")
        fed.send(fed.frame | {"games": [OTHER_GAME, slow]})
        fed.frame = frame_of(dealt("geier", id="u"))
        await fed.page.wait_for_selector("[data-table=u] .felt")
        assert [each["table"] for each in fed.sent if each["type"] == "look"] == ["t", "u"]


async def test_forced_colours_are_taken_on_and_the_cards_keep_their_own(browser):
    async with fed_page(browser, frame_of(dealt("geier")), forced_colors="active", color_scheme="dark") as fed:
        await expect(fed.page.locator(".prompt")).to_have_css("color", "rgb(255, 255, 255)")
        await expect(fed.page.locator(".chips b").first).to_have_css("color", "rgb(255, 255, 255)")
        await expect(fed.page.locator(".hand .land-0").first).to_have_css("color", "rgb(14, 124, 112)")
        assert await requests(fed.page, "set_header_color") == []


async def test_zoom_enlarges_the_words_of_a_sheet(browser):
    async with fed_page(browser, frame_of(dealt("geier"))) as fed:
        await fed.page.set_viewport_size({"width": 550, "height": 360})  # a desktop at 200%
        await button(fed.page, "Menu").click()
        await expect(button(fed.page, "Rules")).to_have_css("font-size", "14px")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_every_text_that_it_uses_and_no_other(language):
    scripts = [*BOT.glob("app/static/*.js"), *BOT.glob("games/*/static/*.js")]
    source = "".join(path.read_text("utf-8") for path in scripts)
    whole, beginnings = set(re.findall(r'"(app-[\w-]+)"', source)), tuple(re.findall(r"`(app-[\w-]+)\$\{", source))
    files = [BOT / f"locales/{language}/app.ftl", *BOT.glob(f"games/*/app.{language}.ftl")]
    fluent = "".join(path.read_text("utf-8") for path in files)
    written, quoted = set(re.findall(r"^(app-[\w-]+) =", fluent, re.M)), set(re.findall(r"\{ (app-[\w-]+) \}", fluent))
    assert "app-menu" in whole
    assert whole - written == set()
    assert [each for each in beginnings if not any(key.startswith(each) for key in written)] == []
    assert {key for key in written - whole - quoted if not key.startswith(beginnings)} == set()


def test_every_module_of_the_page_but_the_replays_is_asked_for_at_once():
    """One that is left to an import costs a further round trip."""
    static = BOT / "app/static"
    named = set(re.findall(r"app/static/(\S+\.js)", (static / "index.html").read_text("utf-8")))
    at_once = set(static.rglob("*.js")) - set(static.glob("replay/*.js"))
    assert named == {path.relative_to(static).as_posix() for path in at_once}
