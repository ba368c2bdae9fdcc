import pytest

from engine.competitions.live import rounds
from engine.competitions.sitting import downtime
from engine.opponents.thinking import any_move
from engine.tables import gate
from engine.uptime import Uptime
from tests.support.events import HOUR, MINUTE, START, play_round, started
from tests.support.tables import show

BACK = START + 20 * MINUTE


@pytest.mark.parametrize(
    ("down", "need"), [(10, None), (MINUTE, "note"), (3 * MINUTE, "recall"), (HOUR, "recall"), (HOUR + 1, "halt")]
)
def test_what_a_downtime_calls_for_is_decided_once_the_bot_is_back(down, need):
    event, now = started(), START + down
    assert downtime.needs(event, now, Uptime(0, START)) is None
    assert downtime.needs(event, now, Uptime(now, now)) == need


def test_a_restored_event_is_recalled_however_old_the_backup():
    now = START + 1000 * 60 * MINUTE
    assert downtime.needs(started(), now, Uptime(0, 0).after_gap(now, now)) == "recall"


def test_after_a_recall_nobody_loses_a_turn_or_the_round_for_three_minutes():
    event = started()
    [(table, _)] = rounds.open_round(event, START)
    show(table, START)
    downtime.recall(event, [table], BACK, Uptime(BACK, BACK))
    assert sorted(event.news) == [(1, "recall"), (2, "recall")]
    for waited, lost in ((3 * MINUTE + 19, 0), (3 * MINUTE + 20, 1)):
        gate.tick(table, BACK + waited, Uptime(BACK, BACK + waited), any_move)
        assert ([seat.timeouts for seat in table.seats], table.autoplay) == ([lost, lost], False)


@pytest.mark.parametrize("when", ["before the first round", "in a round", "in a pause"])
def test_after_a_recall_the_next_round_opens_on_time_and_its_clocks_wait(when):
    event = started(people=4)
    if when == "in a pause":
        play_round(event)
    downtime.recall(event, [], BACK, Uptime(BACK, BACK))
    if when == "in a round":
        play_round(event)
    assert rounds.pause_is_over(event, Uptime(BACK, BACK + 30))
    (table, _), _ = rounds.open_round(event, BACK + 30)
    show(table, BACK + 30)
    for waited, lost in ((3 * MINUTE + 19, 0), (3 * MINUTE + 20, 1)):
        gate.tick(table, BACK + waited, Uptime(BACK, BACK + waited), any_move)
        assert [seat.timeouts for seat in table.seats] == [lost, lost]


def test_time_that_the_clock_has_jumped_over_ends_no_event():
    now = START + 2 * HOUR
    uptime = Uptime(0, START).after_step(now).after_gap(now, now)._replace(began=1)
    assert downtime.needs(started(), now, uptime) == "recall"
