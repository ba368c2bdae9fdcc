import asyncio
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bot.delivery.budget import ChatBudget, GlobalBudget
from bot.delivery.drawing import Line
from tests.simulation.loop import VirtualLoop


def sent_at(wanted, cosmetic=False):
    budget, now, times = ChatBudget(20), 0, []
    for moment in wanted:
        now = max(now, moment)
        now = max(now, budget.ready_at(now, cosmetic))
        budget.spend(now)
        times.append(now)
    return times


@pytest.mark.parametrize("seed", range(10))
def test_no_minute_has_over_twenty_and_no_burst_is_long(seed):
    rng = Random(seed)
    times = sent_at(sorted(rng.uniform(0, 60 * seed) for _ in range(200)))
    assert all(later - earlier > 60 for earlier, later in zip(times, times[20:], strict=False))
    assert all(later - earlier >= 2.999 for earlier, later in zip(times, times[3:], strict=False))


def test_a_chat_that_wants_too_much_slows_down_but_gets_nearly_all_of_its_budget():
    times = sent_at([0] * 200)
    assert max(later - earlier for earlier, later in pairwise(times)) < 9
    assert times[-1] < 200 / 19 * 60


def test_cosmetic_edits_leave_room_for_moves():
    times = sent_at([0] * 13, cosmetic=True)
    assert times[11] < 12 and times[12] > 60


def test_retry_after_holds_even_with_the_budget_lifted():
    budget = ChatBudget(0)
    budget.pause(7)
    assert budget.ready_at(1) == 7 and not budget.is_fresh(1) and budget.is_fresh(7)


def in_simulated_time(scenario):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(scenario())


def test_lines_that_are_all_full_share_the_slots_six_to_three_to_one():
    async def served():
        budget = GlobalBudget(1)
        budget.ask(Line.NOTICES, 0)
        turns = [(line, budget.ask(line, 0)) for line in (Line.NOTICES, Line.EVENTS, Line.TABLES) for _ in range(30)]
        for _ in range(20):
            budget.refund()
        return Counter(line for line, turn in turns if turn.done())

    assert in_simulated_time(served) == {Line.TABLES: 12, Line.EVENTS: 6, Line.NOTICES: 2}


def test_whoever_steps_out_of_a_line_keeps_their_place_and_loses_no_slot():
    async def scenario():
        budget = GlobalBudget(1)
        served, early, late = (budget.ask(Line.HEAVY, at) for at in (1, 2, 3))
        budget.withdraw(Line.HEAVY, early)
        again = budget.ask(Line.HEAVY, 2)
        budget.withdraw(Line.HEAVY, served)
        return early.done(), again.done(), late.done()

    assert in_simulated_time(scenario) == (False, True, False)


@pytest.mark.parametrize(("drawing", "next_after"), [(0.05, 0.5), (1, 5), (3600, 3610)])
def test_heavy_screens_are_drawn_one_at_a_time_and_for_a_fifth_of_the_time(drawing, next_after):
    async def second_begins():
        budget = GlobalBudget(30)
        _, second, *_ = (budget.ask(Line.HEAVY, 0) for _ in range(40))
        assert budget.ask(Line.TABLES, 0).done()
        asyncio.get_running_loop().call_later(drawing, budget.rest_from_heavy, drawing)
        await second
        return asyncio.get_running_loop().time()

    assert in_simulated_time(second_begins) == pytest.approx(next_after, abs=0.01)
