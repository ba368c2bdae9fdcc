import random
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.competitions.calendar.recurrence import LAST, Daily, Monthly, Once, Recurrence, Weekly

RECURRENCE = TypeAdapter(Recurrence)
FRIDAYS = Weekly(zone="Europe/Berlin", clock=time(20), weekday=4)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def starts(recurrence, after, many):
    return [f"{start:%m-%d %H:%M}" for start in islice(recurrence.occurrences(utc(after)), many)]


def test_a_weekly_event_keeps_its_local_time_across_both_clock_changes():
    assert starts(FRIDAYS, "2027-03-25", 2) == ["03-26 19:00", "04-02 18:00"]
    assert starts(FRIDAYS, "2027-10-25", 2) == ["10-29 18:00", "11-05 19:00"]


def test_a_skipped_time_moves_on_with_the_clocks_and_a_doubled_one_runs_once():
    nightly = Daily(zone="Europe/Berlin", clock=time(2, 30))
    assert starts(nightly, "2027-03-27", 3) == ["03-27 01:30", "03-28 01:30", "03-29 00:30"]
    assert starts(nightly, "2027-10-30", 3) == ["10-30 00:30", "10-31 00:30", "11-01 01:30"]
    assert nightly.next_after(utc("2027-10-31 00:30")) == utc("2027-11-01 01:30")


@pytest.mark.parametrize("zone", ["America/New_York", "America/Nuuk", "America/Santiago", "Australia/Lord_Howe"])
@pytest.mark.parametrize("clock", [time(0), time(2, 15), time(23, 30)])
def test_a_daily_event_runs_exactly_once_on_every_day_of_a_year(zone, clock):
    daily, local = Daily(zone=zone, clock=clock), ZoneInfo(zone)
    start = datetime(2026, 12, 31, 23, 59, tzinfo=local)
    for day in range(365):
        start = daily.next_after(start)
        assert start.astimezone(local).date() == date(2027, 1, 1) + timedelta(days=day)


BERLIN = {"zone": "Europe/Berlin", "clock": time(20)}


@pytest.mark.parametrize(
    ("recurrence", "expected"),
    [
        (
            Weekly(**BERLIN, weekday=4, interval=2, since=date(2027, 1, 1)),
            ["03-26 19:00", "04-09 18:00", "04-23 18:00"],
        ),
        (
            Weekly(**BERLIN, weekday=4, interval=2, since=date(2027, 1, 8)),
            ["04-02 18:00", "04-16 18:00", "04-30 18:00"],
        ),
        (Weekly(**BERLIN, weekday=1, also=(5,)), ["03-27 19:00", "03-30 18:00", "04-03 18:00"]),
        (Monthly(**BERLIN, number=26), ["03-26 19:00", "04-26 18:00", "05-26 18:00"]),
        (Monthly(**BERLIN, number=31), ["03-31 18:00", "04-30 18:00", "05-31 18:00"]),
        (Monthly(**BERLIN, number=1, weekday=4), ["04-02 18:00", "05-07 18:00", "06-04 18:00"]),
        (Monthly(**BERLIN, number=LAST, weekday=4), ["03-26 19:00", "04-30 18:00", "05-28 18:00"]),
        (Daily(**BERLIN, since=date(2027, 10, 30)), ["10-30 18:00", "10-31 19:00", "11-01 19:00"]),
    ],
)
def test_other_repeats_keep_their_days_and_local_time_across_a_clock_change(recurrence, expected):
    assert starts(RECURRENCE.validate_json(recurrence.model_dump_json()), "2027-03-25", 3) == expected


@pytest.mark.parametrize("number", [29, 30, 31, LAST])
def test_february_is_not_left_out(number):
    monthly = Monthly(**BERLIN, number=number)
    assert [starts(monthly, f"{year}-02-01", 1) for year in (2027, 2028)] == [["02-28 19:00"], ["02-29 19:00"]]


def released_starts(stored, after):
    """How the first release, which had no rules, went through the calendar a day at a time."""
    zone, clock = ZoneInfo(stored["zone"]), time.fromisoformat(stored["clock"])
    for day in (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in count()):
        both = [datetime.combine(day, clock.replace(fold=fold), zone).astimezone(UTC) for fold in (0, 1)]
        both = [start for start in both if start.astimezone(zone).date() == day]
        if stored.get("weekday", day.weekday()) == day.weekday() and both and both[0] > after:
            yield both[0]


@pytest.mark.parametrize(
    "zone",
    "UTC Europe/Berlin Europe/Moscow America/New_York America/Nuuk America/Santiago America/Havana Africa/Cairo "  # noqa: SIM905
    "Africa/Casablanca Asia/Kathmandu Australia/Lord_Howe Pacific/Chatham Pacific/Kiritimati".split(),
)
def test_a_released_schedule_starts_when_it_always_did(zone):
    rng = random.Random(zone)
    for weekday in (None, None, None, *range(7)):
        clock = f"{rng.choice([0, 1, 2, 3, 23, rng.randrange(24)]):02}:{rng.choice([0, 30, 45]):02}:00"
        stored = {"zone": zone, "clock": clock, "kind": "daily"}
        stored |= {} if weekday is None else {"kind": "weekly", "weekday": weekday}
        after = utc("2026-01-01") + timedelta(minutes=rng.randrange(10 * 365 * 24 * 60))
        many = 2 * (365 if weekday is None else 52)
        expected, recurrence = list(islice(released_starts(stored, after), many)), RECURRENCE.validate_python(stored)
        assert list(islice(recurrence.occurrences(after), many)) == expected
        assert [recurrence.next_after(start) for start in expected[:20]] == expected[1:21]


def test_the_next_start_is_strictly_later():
    start = utc("2027-01-15 19:00")
    assert FRIDAYS.next_after(start - timedelta(seconds=1)) == start
    assert FRIDAYS.next_after(start) == start + timedelta(weeks=1)
    assert Once(at=start).next_after(start - timedelta(seconds=1)) == start
    assert Once(at=start).next_after(start) is None


def test_missed_starts_are_counted():
    start = utc("2027-01-15 19:00")
    assert [FRIDAYS.missed(start, start + timedelta(days=days)) for days in (-9, 0, 6, 7, 365)] == [0, 0, 0, 1, 52]
    assert Once(at=start).missed(utc("2027-01-01"), utc("2028-01-01")) == 1


@pytest.mark.parametrize("recurrence", [FRIDAYS, Daily(zone="UTC", clock=time(9, 5)), Once(at=utc("2027-01-15"))])
def test_a_recurrence_survives_json(recurrence):
    assert RECURRENCE.validate_json(recurrence.model_dump_json()) == recurrence


@pytest.mark.parametrize("change", [{"zone": "Mars/Olympus"}, {"zone": "Europe"}, {"zone": ""}, {"weekday": 7}])
def test_a_bad_recurrence_is_not_loaded(change):
    with pytest.raises(ValidationError):
        RECURRENCE.validate_python(FRIDAYS.model_dump() | change)
