from tests.simulation.app.playing import offered, open_page, press, words_of
from tests.support.progress import run_of_wins


async def test_the_page_offers_the_next_level_and_turns_to_its_table(sim):
    dm = sim.tg.dm(ann := sim.tg.user("Ann"))
    past_id, _ = await run_of_wins(sim, ann, dm)
    page = await open_page(sim, ann, past_id)
    assert "3 wins in a row" in words_of(page.frame["notes"]) and "rematch" in offered(page)
    await press(page, "next-level")
    await page.until(lambda: page.phase == "playing")
    assert [each["level"] for each in page.frame["players"] if each["level"]] == ["medium"] * 2
