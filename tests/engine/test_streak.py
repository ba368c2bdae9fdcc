from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from engine.daily.streak import Streak

ZONES = ("America/Los_Angeles", "Pacific/Auckland", "Europe/Moscow", "Asia/Kolkata", "UTC")


def at(zone, day, hour):
    """Day 0 is a Monday."""
    return (datetime(2027, 1, 4, tzinfo=ZoneInfo(zone)) + timedelta(days=day, hours=hour)).timestamp()


def counts(zone, games):
    streak, found = Streak(), []
    for game in games:
        streak.add(now := at(zone, *game), now)
        found.append(streak.days(now))
    return found


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([(0, 14), (1, 18)], [1, 2]),
        ([(0, 18), (1, 14), (2, 18)], [1, 2, 3]),
        ([(0, 20), (1, 9), (2, 23), (3, 8), (4, 20)], [1, 2, 3, 3, 5]),
        ([(0, 0.1), (1, 23.9)], [1, 2]),
        ([(0, 14), (0, 18), (1, 9), (1, 21)], [1, 1, 2, 2]),
        ([(0, 14), (0, 18), (2, 16)], [1, 1, 2]),
        ([(0, 9), (0, 21)], [1, 1]),
        ([(0, 20), (1, 20), (3, 20)], [1, 2, 1]),
        ([(0, 20), (2, 19), (4, 18), (6, 17)], [1, 2, 2, 2]),
    ],
)
def test_a_streak_counts_the_players_own_days(zone, games, expected):
    assert counts(zone, games) == expected


@pytest.mark.parametrize("zone", ZONES)
def test_a_game_at_any_waking_hour_of_each_day_keeps_the_streak(zone):
    for seed in range(20):
        rng = Random(seed)
        found = counts(zone, [(day, rng.uniform(6, 24)) for day in range(30)])
        assert all(day <= count <= day + 1 for day, count in enumerate(found)), seed


@pytest.mark.parametrize("zone", ZONES)
def test_games_on_both_sides_of_midnight_never_break_it(zone):
    found = counts(zone, [(day, (0.1, 23.9)[day % 2]) for day in range(20)])
    assert found == sorted(found) and found[-1] >= 19


def test_a_streak_stands_until_a_day_must_have_been_missed():
    streak = Streak()
    for day in range(400):
        streak.add(now := at("UTC", day, 20), now)
    assert [streak.days(now + hours * 3600) for hours in (47, 48)] == [400, 0]
    assert len(streak.later) <= 3
