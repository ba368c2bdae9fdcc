"""Mistakes that come back on later days."""

import asyncio

import pytest

from engine.accounts.forgetting import forget
from engine.clock import DAY_SECONDS
from engine.people.model import User
from engine.practice.model import Practice
from engine.ratings.progress import Progress
from engine.store.backup import Backup
from engine.tables import coaching
from tests.simulation.app.playing import open_page
from tests.simulation.app.replaying import content, judged, open_review, practice_entry
from tests.support.finished import keep, seated, traces
from tests.support.replays import careless_game, lost_by, mistakes_in


async def days_later(sim, page, days=1):
    page.close()
    await asyncio.sleep(days * DAY_SECONDS)
    return await open_page(sim, page.person)


def best_move(sim, person):
    return sim.get(Practice, person.id).exercises[0].puzzle.best.move


async def test_a_mistake_comes_back_each_day_until_its_first_try_is_right_and_outlives_its_game(sim):
    _, ann = sim.party("Ann", dm=True)
    table_id = lost_by(sim, ann, "geier")
    page = await open_page(sim, ann)
    assert await practice_entry(page, "geier") is None
    page.close()
    page = await open_review(sim, ann, table_id)
    for verdict in mistakes_in(page.frame):
        await asyncio.sleep(2)
        asked = await content(page, verdict["mistake"]["button"])
        assert (await judged(page, asked, verdict["mistake"]["move"]))["outcome"] == "right"
    entry = await practice_entry(page, "geier")
    assert (entry["data"], entry["detail"]) == (None, "2 mistakes come back tomorrow")
    assert await practice_entry(page, "jungo") is None

    page = await days_later(sim, page)
    entry = await practice_entry(page, "geier")
    assert entry["detail"] == "2 mistakes of yours to solve"
    first = await content(page, entry["data"])
    assert "Solved" in (await judged(page, first, best_move(sim, ann)))["sequel"]
    second = await content(page, first["next"])
    assert second["next"] is None
    played = sim.get(Practice, ann.id).exercises[0].puzzle.played
    for move, outcome in ((played, "wrong"), (best_move(sim, ann), "right")):
        said = await judged(page, second, move)
        assert (said["outcome"], said["sequel"]) == (outcome, "It comes back tomorrow.")
    # The first review has expired by now.
    (await open_review(sim, ann, table_id)).close()
    assert (await practice_entry(page, "geier"))["detail"] == "1 mistake comes back tomorrow"

    page = await days_later(sim, page, 31)
    assert sim.table(table_id) is None
    last = await content(page, (await practice_entry(page, "geier"))["data"])
    assert last["cards"] == second["cards"]
    await judged(page, last, best_move(sim, ann))
    assert await practice_entry(page, "geier") is None
    assert "no longer" in (await page.tap(first["next"]))["text"]


async def test_practice_names_no_rival_and_goes_with_its_person(sim):
    group, ann, bob = sim.party("Ann", "Bobby", dm=True)
    table = keep(sim.store, seated(careless_game("geier", people=2, chat_id=group.id), [ann, bob]))
    await open_review(sim, ann, table.id)
    key = f"ig:practice:{ann.id}"
    assert key in traces(sim.store, ann.id) and key not in traces(sim.store, "Bobby", bob.id, "Owl", table.seed)
    assert Backup.take(sim.store).document(Practice, ann.id) == sim.get(Practice, ann.id)
    assert not (await (await open_page(sim, bob)).tap("practise:1:-"))["ok"]
    sim.store.transact(lambda tx: forget(tx, ann.id, None))
    assert sim.get(Practice, ann.id) is None


@pytest.mark.long
@pytest.mark.parametrize("is_private", [False, True])
async def test_a_review_that_ends_after_its_player_is_forgotten_and_back_leaves_nothing(sim, monkeypatch, is_private):
    group, ann, bob = sim.party("Ann", "Bob", dm=True)
    people, chat_id = ([ann], ann.id) if is_private else ([ann, bob], group.id)
    table = keep(sim.store, seated(careless_game("geier", people=len(people), chat_id=chat_id), people))
    real = coaching.advise

    def forgotten_meanwhile(decision, rng):
        if len(decision.legal) == 2:
            sim.store.transact(lambda tx: forget(tx, ann.id, None))
            sim.store.transact(lambda tx: tx.put(User(id=ann.id, name="Ann")))
        return real(decision, rng)

    monkeypatch.setattr(coaching, "advise", forgotten_meanwhile)
    sim.store.transact(lambda tx: coaching.ask_for_review(tx, table, 0))
    await asyncio.sleep(30)
    assert sim.get(coaching.coach.Review, "t:0").puzzles
    assert sim.get(Practice, ann.id) is None and sim.get(Progress, ann.id) is None
