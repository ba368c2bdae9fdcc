"""The replay, tries and practice in the page, against the real product."""

import re

import pytest
from playwright.async_api import expect

from bot.locales import texts
from engine.document import new_id
from engine.games import decision_for
from engine.opponents import Advice
from engine.practice.model import Exercise, Practice
from engine.tables import endings
from engine.tables.coach import Review
from engine.tables.puzzles import puzzle_of
from tests.support.app import page_address
from tests.support.finished import keep, seated
from tests.support.geier_tables import bid_in_page
from tests.support.jungo_page import button as button_beginning
from tests.support.jungo_page import row, table_with
from tests.support.pages import at_rest, button, overflowing, requests, tell, watched_page
from tests.support.replays import begun_by, careless_game, lost_by, positions_played
from tests.support.tables import dealt, give_seat, step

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
        await expect(page.locator(".coach.wrong")).to_contain_text("As in the game")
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


WATCH_COACH = """() => {
  window.seen = [];
  const text = (name) => document.querySelector(name)?.innerText ?? null;
  const note = () => seen.push([text('h1 span'), text('.better span'), text('.hinted'), text('.outcome small')]);
  new MutationObserver(note).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


async def test_a_rounds_verdict_waits_until_the_last_bids_have_turned_over(browser, app_stack):
    _, ann = app_stack.party("Ann", dm=True)
    table_id = lost_by(app_stack, ann, "geier")
    async with watched_page(browser) as page:
        await open_replay(page, app_stack, ann, table_id)
        puzzle = list(app_stack.get(Review, f"{table_id}:0").puzzles.values())[-1]
        for key in ("End", "PageUp", "ArrowLeft"):
            await page.keyboard.press(key)
        await at_rest(page)
        before = await page.evaluate("[document.querySelector('.better span')?.innerText ?? null]")
        await page.evaluate(WATCH_COACH)
        await page.keyboard.press("ArrowRight")
        await expect(page.locator("h1")).to_contain_text(f"Round {puzzle.turn + 1}")
        seen = await page.evaluate("seen")
        assert seen[0] == [f"· Round {puzzle.turn}", *before, None, None]
        assert seen[-1][1] == f"Better: {puzzle.best.move}" and seen[-1][2]


def misjudged(position, played, best):
    """An exercise that is due, in which `best` alone is right."""
    decision = decision_for(position, 0)
    advice = Advice(best, 0.5, dict.fromkeys(decision.legal, 0.1) | {best: 0.5}, frozenset([best]), "none")
    return Exercise(number=1, due_day=0, puzzle=puzzle_of(decision, 3, 0, played, advice))


@pytest.mark.parametrize(
    ("language", "rules", "steps", "played", "best", "wrong", "right"),
    [
        ("en", "basic", ["draw"], "place 1", "place 2", ["Take"], ["Move right", "Take"]),
        ("ru", "box", ["draw"], "place 1", "discard", ["Забрать"], ["Сбросить"]),
        ("en", "box", ["play 0 2 5"], "discard", "take", ["Discard"], ["Take"]),
        ("en", "basic", ["play 0 2 5", "take"], "place 2", "place 1", ["Take"], ["Move left", "Take"]),
    ],
)
async def test_each_later_step_of_a_jungo_turn_can_be_practised(
    browser, app_stack, language, rules, steps, played, best, wrong, right
):
    (_, ann), t = app_stack.party("Ann", dm=True, language=language), texts(language)
    position = table_with("5 5 8 1 3 7", "3 3", rules=rules).position
    for move in steps:
        position = position.play(0, move)
    practice = Practice(id=ann.id, exercises=[misjudged(position, played, best)])
    app_stack.store.transact(lambda tx: tx.put(practice))
    answers = t("try-same", chance=10, best=50), t("try-best", chance=50, played=10)
    async with watched_page(browser, "small", reduced_motion="reduce") as page:
        await page.goto(page_address(app_stack, ann))
        await press_when_ready(page, t("app-start-practice"))
        for names, said in zip((wrong, right), answers, strict=True):
            for name in names:
                await press_when_ready(page, name)
            await expect(page.locator(".coach .lead")).to_have_text(said)
            assert await overflowing(page) == []


@pytest.mark.parametrize(("game", "moves"), [("geier", 0), ("geier", 7), ("jungo", 1)])
async def test_a_game_that_was_cut_short_is_replayed_as_far_as_it_went(browser, app_stack, game, moves):
    _, ann = app_stack.party("Ann", dm=True)
    table = dealt(game, 1, 1, id=new_id(), chat_id=ann.id)
    for _ in range(moves):
        step(table, table.awaited[0], level="random")
    endings.finish(table, "stopped", app_stack.store.now())
    keep(app_stack.store, give_seat(table, 0, ann.id, ann.name))
    async with watched_page(browser, "small") as page:
        await page.goto(page_address(app_stack, ann, f"replay-{table.id}"))
        await page.wait_for_selector(".replay")
        await app_stack.eventually(lambda: (review := app_stack.get(Review, f"{table.id}:0")) and review.done)
        for _ in range(moves + 1):
            await page.keyboard.press("ArrowRight")
        await expect(page.locator(".coach")).to_have_text("Game over")
        await expect(button(page, "Step forward")).to_be_disabled()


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
