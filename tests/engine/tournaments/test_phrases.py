from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import NAME_PATTERNS
from engine.competitions.calendar.phrases import parse_request
from engine.competitions.calendar.recurrence import Daily, Weekly
from engine.games import Refusal
from tests.engine.tournaments.typed_times import cases

ZONE = "Europe/Berlin"
NOW = datetime(2027, 1, 13, 12, 0, 30, tzinfo=ZoneInfo(ZONE))  # a Wednesday


def spellings(table):
    return [(text, meaning) for meaning, texts in table for text in texts.split("|")]


def parse_when(text):
    """A time alone."""
    request = parse_request(text, {})
    if request.when is None:
        raise Refusal("time-missing")
    return request.when


def resolved(text, now=NOW):
    [reading] = parse_when(text).readings(now, ZONE)
    return reading.resolve(now, ZONE)


DELAYS = [
    (0, "now|Сейчас|прямо сейчас|in 0m"),
    (10, "in 10m|IN  10 Minutes|in10min|через 10 минут|через 10мин.|Через 10м"),
    (30, "in half an hour|через полчаса|in 0.5h"),
    (60, "in an hour|через час|in 1 h|через 1 час"),
    (90, "in 1h30m|in 1 hour and 30 minutes|через 1,5 часа|через полтора часа|через час 30 минут"),
    (2880, "in 2 days|через 2 дня"),
]
ONE_OFFS = [
    ("2027-01-13 20:00", "20:00|20.00|20-00|20 : 00|8pm|8 P.M.|8:00pm|at 20|в 20 часов|в 8 вечера|8 часов вечера"),
    ("2027-01-13 20:00", "today 20:00|tonight at 8|сегодня вечером в 8|wednesday 20:00|13.01 20:00|20:00:00"),
    ("2027-01-13 20:10", "today 20.10|в 20.10|8.10pm|в 20 ч 10 мин"),
    ("2027-01-13 14:00", "в 2 часа дня|2 in the afternoon"),
    ("2027-01-13 12:00", "12:00|12pm|noon|в полдень|в 12 дня"),
    ("2027-01-14 00:00", "12am|midnight|в 12 ночи|0:00"),
    ("2027-01-14 09:00", "09:00|9am|в 9 утра"),
    ("2027-01-14 20:00", "tomorrow 8pm|8pm tomorrow|завтра в 20:00|Завтра, 20.00!|завтра 20"),
    ("2027-01-15 20:00", "2027-01-15 20:00|2027-01-15T20:00|15.01 20:00|20.00 15.01|15.01.2027 20.00|15.1.27 в 20"),
    ("2027-01-15 20:00", "15 января в 20:00|Jan 15th, 8pm|20:00 15 jan 2027|at 20 jan 15|15.01 8pm|15.01 в 20"),
    ("2027-01-15 20:00", "friday 20:00|в пятницу в 20|послезавтра 20:00|in 2 days at 20:00|пт 20:00"),
    ("2027-01-15 20:00", "friday 15.01 20:00|пятница, 15 января, 20:00"),
    ("2027-01-15 10:05", "в 10.05 утра 15.01"),
    ("2027-01-20 09:00", "wednesday 09:00"),
    ("2027-02-05 20:00", "5.2 20:00|05.02 20:00|5-го февраля в 20"),
    ("2027-11-25 20:10", "20.10 25.11"),
]
REPEATING = [
    (Weekly(zone=ZONE, clock=time(20), weekday=4), "every friday 20:00|20:00 EVERY Fri|fridays at 8pm|weekly fri 20"),
    (Weekly(zone=ZONE, clock=time(20), weekday=4), "каждую пятницу в 20.00|по пятницам в 8 вечера|по пт 20:00"),
    (Weekly(zone=ZONE, clock=time(9, 30), weekday=6), "каждое воскресенье 09:30|еженедельно в вс в 09.30"),
    (Daily(zone=ZONE, clock=time(20)), "daily 20:00|every day at 8pm|everyday 20.00|каждый день в 20|ежедневно 20:00"),
    (Daily(zone=ZONE, clock=time(20)), "каждый вечер в 8|every evening at 8|по вечерам в 8"),
]
REFUSED = [
    ("time-missing", "|tomorrow|завтра|daily|по пятницам|2027-01-15|25.02|вечером"),
    ("weekday-missing", "every 20:00"),
    ("time-past", "today 9am|вчера в 20:00|12.01 20:00|31.12 20:00"),
    ("date-past", "2020-01-01 20:00|0001-01-01 0:00|вчера|daily from 12.01 20:00"),
    ("time-too-far", f"in 400 days|in {'9' * 150}m|9999-12-31 23:59|29.02 20:00|in 53 weeks"),
    ("time-impossible", "25:00|24:01|20:61|25.00|at 99|99999999999999999999:00"),
    ("time-mismatch", "13am|в 1 вечера|8am pm"),
    ("repeat-unclear", "every first friday night at 1am|monthly mon fri 20:00"),
    ("date-impossible", "31.02 20:00|2027-13-01 20:00|29.02.2027 20:00|0000-01-01 20:00|31 апреля 20:00"),
    ("time-skipped", "2027-03-28 02:30"),
    ("time-conflict", "20:00 21:00|in 10m 20:00|now tomorrow|daily tomorrow 20:00"),
    ("time-conflict", "daily friday 20:00|monday 15.01 20:00|every friday 15.01 20:00"),
    ("word-unclear", "soon|20|in 10|in -5m|10 minutes ago|not friday 20:00|in ²m|20:5"),
    ("phrase-too-long", "9" * 5000),
]


@pytest.mark.parametrize(("text", "minutes"), spellings(DELAYS))
def test_a_delay_needs_no_time_zone(text, minutes):
    when = parse_when(text)
    assert not when.needs_zone
    assert when.readings(NOW, None)[0].resolve(NOW).at == NOW + timedelta(minutes=minutes)


@pytest.mark.parametrize(("text", "local"), spellings(ONE_OFFS))
def test_a_local_time_is_the_next_one_that_fits(text, local):
    assert parse_when(text).needs_zone
    assert resolved(text).at >= NOW
    assert f"{resolved(text).at.astimezone(ZoneInfo(ZONE)):%Y-%m-%d %H:%M}" == local


@pytest.mark.parametrize(("text", "recurrence"), spellings(REPEATING))
def test_repeating_events(text, recurrence):
    assert resolved(text) == recurrence


@pytest.mark.parametrize(("text", "reason"), spellings(REFUSED), ids=lambda text: text[:30])
def test_a_refusal_names_its_cause(text, reason):
    with pytest.raises(Refusal) as refusal:
        resolved(text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("2027-03-28 02:30", {"date": "2027-03-28", "time": "02:30", "zone": ZONE}),
        ("today 9am", {"date": "2027-01-13", "time": "09:00"}),
        ("28th fryday,", {"word": "fryday"}),
        ("tomorrow 8pn", {"word": "8pn"}),
        ("fryday 20:00", {"word": "fryday"}),
    ],
)
def test_a_refusal_carries_what_its_message_needs(text, facts):
    with pytest.raises(Refusal) as refusal:
        resolved(text)
    assert refusal.value.facts == facts


@pytest.mark.parametrize(("zone", "reason"), [(None, "zone-needed"), ("Mars/Olympus", "zone-unknown")])
def test_a_local_time_needs_a_real_zone(zone, reason):
    with pytest.raises(Refusal, match=reason):
        parse_when("20:00").readings(NOW, zone)


def test_when_the_clocks_go_back_a_doubled_time_is_the_first_still_to_come_and_a_delay_is_real_time():
    night = datetime(2027, 10, 31, 2, 10, tzinfo=ZoneInfo(ZONE))
    assert resolved("02:30", night).at == datetime(2027, 10, 31, 0, 30, tzinfo=UTC)
    assert resolved("02:05", night).at == datetime(2027, 10, 31, 1, 5, tzinfo=UTC)
    assert resolved("in 1h", night).at == datetime(2027, 10, 31, 1, 10, tzinfo=UTC)


def test_tomorrow_is_asked_about_when_the_named_zone_is_past_midnight_already():
    readings = parse_when("завтра в 20:00 мск").readings(NOW.replace(hour=23), ZONE)
    assert {each.day.day for each in readings} == {14, 15}


def days_meant(text, now):
    return [each.day.day for each in parse_when(text).readings(now, ZONE)]


IN_THE_SMALL_HOURS = [
    ([13, 14], "завтра в 11 утра|tomorrow 8pm|завтра|tomorrow evening|daily from tomorrow 8pm|завтра в 20:00 мск"),
    ([14, 15], "послезавтра в 20:00|day after tomorrow 8pm"),
    ([13, 20], "next wednesday 8pm"),
    ([13], "сегодня в 20:00|tomorrow wednesday 8pm|wednesday 8pm|20:00"),
    ([14], "tomorrow 00:10|завтра в четверг в 20:00"),
]
ON_SUNDAY_EVENING = [
    ([24], "sunday morning|в воскресенье утром|this sunday afternoon|вс днём|sunday lunchtime|sunday 10am"),
    ([17], "sunday evening|в воскресенье вечером|sunday night|sunday|sunday 9pm"),
    ([22, 29], "в пятницу через неделю в 20:00"),
]


@pytest.mark.parametrize(("text", "days"), spellings(IN_THE_SMALL_HOURS))
def test_before_dawn_tomorrow_may_be_the_day_that_has_just_begun(text, days):
    assert days_meant(text, NOW.replace(hour=0, minute=20)) == days


def test_the_small_hours_end_at_five():
    times = [NOW.replace(hour=hour, minute=59) for hour in (4, 5, 23)]
    assert [days_meant("tomorrow 8pm", now) for now in times] == [[13, 14], [14], [14]]


@pytest.mark.parametrize(("text", "days"), spellings(ON_SUNDAY_EVENING))
def test_a_part_of_a_weekday_that_has_passed_is_next_weeks(text, days):
    assert days_meant(text, NOW.replace(day=17, hour=19)) == days


def test_a_month_from_the_31st_is_the_last_day_of_a_shorter_one():
    assert f"{resolved('через месяц в 20:00', NOW.replace(day=31)).at:%d.%m}" == "28.02"


def test_ten_or_eleven_o_clock_needs_no_question_within_the_hour():
    counts = [len(parse_when(text).readings(NOW.replace(hour=10), ZONE)) for text in ("10:30", "11:30", "daily 10:30")]
    assert counts == [1, 2, 2]


def test_a_date_early_in_the_year_typed_in_december_is_next_year():
    assert resolved("15.01 20:00", NOW.replace(month=12)).at == datetime(2028, 1, 15, 19, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "game", "tables", "when"),
    [
        ("geier in 10m", "geier", None, "in 10m"),
        ("jungo 20:00", "jungo", None, "20:00"),
        ("jungo every friday 20:00", "jungo", None, "fridays 8pm"),
        ("каждую пятницу в 20.00 коршун", "geier", None, "fridays 8pm"),
        ("«Коршун, прочь!» дуэли завтра в 20:00", "geier", "duel", "tomorrow 8pm"),
        ("Group  Hol's der Geier NOW", "geier", "group", "now"),
        ("Джунго", "jungo", None, None),
        ("20:00", None, None, "20:00"),
        (" ", None, None, None),
    ],
)
def test_a_request_names_any_of_game_format_and_time(text, game, tables, when):
    request = parse_request(text, NAME_PATTERNS)
    assert (request.game, request.tables) == (game, tables)
    assert (request.when and request.when.readings(NOW, ZONE)) == (when and parse_when(when).readings(NOW, ZONE))


@pytest.mark.parametrize(
    ("text", "reason"), [("jungo geier", "two-games"), ("duel group", "two-formats"), ("chess 20:00", "word-unclear")]
)
def test_an_unclear_request_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse_request(text, NAME_PATTERNS)


TEXTS = [*spellings(DELAYS + ONE_OFFS + REPEATING + REFUSED), *cases()]
KNOWN_WORDS = sorted({word for text, _ in TEXTS for word in text.split()})
NUMBER = st.one_of(st.integers(0, 32), st.integers(0, 10**60)).map(str) | st.text(st.characters(categories=["N"]))
NUMBERS = st.builds(str.join, st.sampled_from(":.-,"), st.lists(NUMBER, min_size=1, max_size=3))
PHRASES = st.lists(st.sampled_from(KNOWN_WORDS) | NUMBERS, max_size=4).map(" ".join)


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(PHRASES | st.builds("in {} days".format, NUMBERS) | st.builds("{} 20:00".format, NUMBERS) | st.text())
def test_any_text_is_either_refused_or_a_start_that_is_not_past(text):
    try:
        when = parse_request(text, NAME_PATTERNS).when
        whole = [each for each in when.readings(NOW, ZONE) if not getattr(each, "missing", None)] if when else []
    except Refusal as refusal:
        assert all(len(str(fact)) <= 40 for fact in refusal.facts.values())
    else:
        for each in whole:
            assert NOW <= each.resolve(NOW, ZONE).next_after(NOW - timedelta(seconds=1)) <= NOW + timedelta(days=367)
