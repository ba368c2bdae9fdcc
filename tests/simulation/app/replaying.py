"""Opening a replay and practice, as the page does."""

from tests.simulation.app.playing import open_page
from tests.support.replays import trying


async def open_review(sim, person, table_id):
    """A page that shows a replay with its review."""
    page = await open_page(sim, person, f"replay-{table_id}")
    if page.frame["review_button"]:
        assert (await page.tap(page.frame["review_button"]))["ok"]
    await page.until(lambda: page.frame["verdicts"] is not None)
    return page


async def content(page, data):
    answer = await page.tap(data)
    assert answer["ok"], answer
    return answer["content"]


async def judged(page, question, move):
    return await content(page, trying(question, move))


async def practice_entry(page, game):
    starts = (await page.look(None))["starts"]
    return next((each for each in starts if (each["game"], each["kind"]) == (game, "practice")), None)
