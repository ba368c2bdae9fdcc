from itertools import pairwise
from random import Random

import pytest

from bot.delivery.budget import ChatBudget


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
