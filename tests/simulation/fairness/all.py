"""The promises that players are made. Each is checked on a run's history, and none by asking the product's rule."""

from tests.simulation.fairness.arenas import check_arenas
from tests.simulation.fairness.no_gain import check_no_gain
from tests.simulation.fairness.own_clock import check_own_clock
from tests.simulation.fairness.results_stand import check_results_stand
from tests.simulation.fairness.taps import check_taps
from tests.simulation.fairness.telling import check_telling


def check_fairness(history):
    for check in (check_own_clock, check_results_stand, check_no_gain, check_taps, check_telling, check_arenas):
        yield from check(history)
