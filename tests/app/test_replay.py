"""The replay, tries and practice in the page, against the real product."""

import re

import pytest
from playwright.async_api import expect

from engine.practice.model import Practice
from engine.tables.coach import Review
from tests.support.app import page_address
from tests.support.finished import keep, seated
from tests.support.geier_tables import bid_in_page
from tests.support.jungo_page import button as button_beginning
from tests.support.jungo_page import row
from tests.support.pages import button, overflowing, requests, tell, watched_page
from tests.support.replays import begun_by, careless_game, lost_by, positions_played

pytestmark = pytest.mark.long


def number_in(move):
    return int(move.split()[1])


def next_day(stack, person):
    """Real processes cannot be moved on by a day, so their exercises are moved back. Simulated tests wait it out."""

    def age(tx):
        for exercise in (practice := tx.get(Practice, person.id)).exercises:
            exercise.due_day -= 1
        tx.put(practice)

    stack.store.transact(age)


async def press_when_ready(page, name):
    await page.wait_for_selector("html:not(.guarded)")
    await button_beginning(page, name).click()


async def test_a_lost_game_is_replayed_and_its_mistake_is_solved_and_met_again_on_a_later_day(browser, app_stack):
    stack = app_stack
    _, ann = stack.party("Ann", dm=True)
    table = begun_by(stack, ann, "geier")
    # Her highest cards go on the smallest prizes.
    prizes = table.position.prizes
    bids = [15 - sorted(prizes, key=abs).index(prize) for prize in prizes]
    async with watched_page(browser, "small", reduced_motion="reduce") as page:
        await page.goto(page_address(stack, ann, table.id))
        for card in bids:
            await bid_in_page(page, card)
            await expect(button(page.locator(".hand"), card)).to_have_count(0)
        await expect(page.locator("#headline")).to_have_text("Owl wins!")
        assert not await page.evaluate("performance.getEntriesByType('resource').some((e) => /replay\\//.test(e.name))")
        await press_when_ready(page, "Replay")
        await expect(page.locator(".coach")).to_contain_text("on the graph of your chances")

        exercise = stack.get(Practice, ann.id).exercises[0].puzzle
        puzzles = list(stack.get(Review, f"{table.id}:0").puzzles.values())
        await expect(page.locator(".mark")).to_have_count(len(puzzles))
        await page.locator(".mark").nth(puzzles.index(exercise)).click(force=True, position={"x": 1, "y": 0})
        await expect(page.locator(".better")).to_contain_text(f"Better: {exercise.best.move}")
        assert await overflowing(page) == []
        await press_when_ready(page, "Try again")
        await expect(page.locator(".try h1")).to_contain_text(f"Round {exercise.turn + 1}")
        await expect(page.locator(".hinted, .better")).to_have_count(0)
        await bid_in_page(page, number_in(exercise.played))
        await expect(page.locator(".coach.wrong")).to_contain_text("You did that in the game")
        await bid_in_page(page, number_in(exercise.solutions[-1].move))
        await expect(page.locator(".coach.right")).to_contain_text("Right")
        assert await overflowing(page) == []
        for screen in (".replay", ".result", ".home"):
            await tell(page, "back_button_pressed")
            await page.wait_for_selector(screen)
        await expect(button(page, "Practice")).to_contain_text("back tomorrow")

        next_day(stack, ann)
        await page.reload()
        await button(page, "Practice").click()
        await expect(page.locator(".try h1")).to_contain_text(f"Round {exercise.turn + 1}")
        await expect(page.locator(".rivals .name")).to_have_text("Rival 1")
        assert (await requests(page, "setup_back_button"))[-1] == {"is_visible": True}
        await bid_in_page(page, number_in(exercise.best.move))
        await expect(page.locator(".prompt")).to_contain_text("Solved")
        assert exercise not in [each.puzzle for each in stack.get(Practice, ann.id).exercises]


async def open_replay(page, stack, person, table_id):
    await page.goto(page_address(stack, person, f"replay-{table_id}"))
    await page.wait_for_selector(".mark")


async def test_keys_and_a_drag_lead_through_jungo_with_no_round_trip_and_any_seat_can_be_taken(browser, app_stack):
    _, ann = app_stack.party("Ann", dm=True)
    table = app_stack.table(lost_by(app_stack, ann, "jungo", seed=1, rules="box"))
    starts = {position.turn: position for position in reversed(positions_played(table))}
    async with watched_page(browser, "small") as page:
        sent = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        await open_replay(page, app_stack, ann, table.id)
        slider, heard = page.get_by_role("slider"), len(sent)

        async def rivals_hands():
            hands = await page.locator(".rival-hand .small-cards").evaluate_all("(all) => all.map((e) => e.ariaLabel)")
            return [tuple(filter(None, each.replace(" or ", "/").split(", "))) for each in hands]

        for _ in range(12):
            await page.keyboard.press("ArrowRight")
            turn = int(re.match(r"Turn (\d+)", await slider.get_attribute("aria-valuetext"))[1]) - 1
            assert await rivals_hands() == list(starts[turn].hands[1:])
        assert turn > 5
        box = await slider.bounding_box()
        await page.mouse.move(box["x"] + 30, box["y"] + 10)
        await page.mouse.down()
        await page.mouse.move(box["x"] + box["width"], box["y"] - 40, steps=10)
        await page.mouse.up()
        await expect(page.locator("h1")).to_contain_text("Game over")
        assert await rivals_hands() == list(table.position.hands[1:])

        await page.keyboard.press("Home")
        await button(page, "Whose cards").click()
        await button(page, "As Owl saw it").click()
        assert await row(page) == " ".join(starts[0].hands[1])
        assert await rivals_hands() == []
        assert [each for each in sent[heard:] if "ping" not in each] == []


async def test_each_of_jungos_mistakes_can_be_tried_and_given_up(browser, app_stack):
    _, ann = app_stack.party("Ann", dm=True)
    table_id = lost_by(app_stack, ann, "jungo", seed=1)
    async with watched_page(browser, reduced_motion="reduce") as page:
        await open_replay(page, app_stack, ann, table_id)
        puzzles = list(app_stack.get(Review, f"{table_id}:0").puzzles.values())
        assert {each.view["step"] for each in puzzles} >= {"turn", "drawn"}
        await press_when_ready(page, "Try your mistakes")
        for number, puzzle in enumerate(puzzles, 1):
            await expect(page.locator(".titles p")).to_have_text(f"Mistake {number} of {len(puzzles)}")
            assert await page.locator(".rival-hand .known").count() == sum(map(len, puzzle.view["known"][1:]))
            await press_when_ready(page, "(Draw|Take)")
            await page.wait_for_selector(".coach:is(.right, .wrong)")
            if await page.locator(".coach.wrong").count():
                await press_when_ready(page, "Show the answer")
                await expect(page.locator(".coach")).to_contain_text("The coach would")
            await press_when_ready(page, "Next mistake" if number < len(puzzles) else "Done")
        await expect(page.locator(".replay h1")).to_contain_text(f"Turn {puzzles[-1].turn + 1}")


@pytest.mark.parametrize(("game", "seats"), [("geier", 6), ("jungo", 5)])
async def test_a_member_of_the_group_replays_a_full_table_on_a_small_phone(browser, app_stack, game, seats):
    group, ann, cy = app_stack.party("Ann", "Cy", dm=True, language="ru")
    table = keep(app_stack.store, seated(careless_game(game, seats, id=game, chat_id=group.id), [ann]))
    async with watched_page(browser, "small", reduced_motion="reduce") as page:
        await page.goto(page_address(app_stack, cy, table.id))
        await press_when_ready(page, "Повтор")
        await expect(page.locator(".replay .rivals .seat")).to_have_count(seats)
        for _ in range(3):
            await button_beginning(page, "Шаг вперёд").click()
        await expect(page.locator("h1")).to_contain_text("4")
        assert await overflowing(page) == []
        assert app_stack.get(Review, f"{table.id}:0") is None
