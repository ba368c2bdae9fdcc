from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.tournaments.recurrence import Daily, Once, Recurrence, Weekly

RECURRENCE = TypeAdapter(Recurrence)
FRIDAYS = Weekly(zone="Europe/Berlin", clock=time(20), weekday=4)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def starts(recurrence, after, count):
    return [f"{start:%m-%d %H:%M}" for start in islice(recurrence.occurrences(utc(after)), count)]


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
