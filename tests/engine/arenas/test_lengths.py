import pytest

from bot.games import NAME_PATTERNS
from engine.competitions.arena.lengths import split_length
from engine.competitions.calendar.phrases import parse_request
from engine.games import Refusal


@pytest.mark.parametrize(
    ("typed", "minutes", "start"),
    [
        *(("geier " + each, 90, "") for each in ("90", "1h30", "1h 30m", "1,5 ч", "1.5h", "полтора часа", "for 90")),
        *((each + " geier", 60, "") for each in ("1h", "1 HOUR", "for an hour", "на час", "60 минут", "one hour long")),
        ("geier 5m", 5, ""),
        ("geier 45 min", 45, ""),
        ("geier на полчаса", 30, ""),
        ("geier 3 часа", 180, ""),
        ("geier 1 час и 5 минут", 65, ""),
        ("geier", None, ""),
        *((f"geier {each}", None, each) for each in ("in 10m", "in 1h 30m", "in 1h30", "через час", "20:00", "now")),
        *((f"geier {each}", None, each) for each in ("friday 20", "friday 20h", "в 2 часа", "завтра 2 часа дня")),
        *((f"geier {each}", None, each) for each in ("10 minutes from now", "at 20h 30m", "in 2 days 3h", "5 jan 8pm")),
        ("geier in 10m 30m", 30, "in 10m"),
        ("geier in 10m for 1h", 60, "in 10m"),
        ("geier 1h in 10m", 60, "in 10m"),
        ("geier через 10 минут на час", 60, "через 10 минут"),
        ("geier 20:00 90", 90, "20:00"),
        ("geier 20:00 45", 45, "20:00"),
        ("geier 20:00 30m", 30, "20:00"),
        ("geier 1h 20:00", 60, "20:00"),
        ("geier 1h 10pm", 60, "10pm"),
        ("geier now 15m", 15, "now"),
        ("geier every friday 20:00 for 2 hours", 120, "every friday 20:00"),
        ("geier по пятницам в 20:00 на 1,5 часа", 90, "по пятницам в 20:00"),
        ("geier tomorrow 20:00 utc+3 1h", 60, "tomorrow 20:00 utc+3"),
    ],
)
def test_a_length_is_told_from_a_start(typed, minutes, start):
    length, rest = split_length(typed, NAME_PATTERNS)
    assert (length, parse_request(rest, NAME_PATTERNS)) == (minutes, parse_request(f"geier {start}", NAME_PATTERNS))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((each, "arena-length") for each in ("4m", "0", "181", "4h", "3h01", "20:00 for 5 hours", "9" * 150)),
        ("1h 20:00 30m", "arena-two-lengths"),
    ],
)
def test_a_length_that_will_not_do_is_refused_as_one(typed, reason):
    with pytest.raises(Refusal) as refused:
        split_length(f"geier {typed}", NAME_PATTERNS)
    assert refused.value.reason == reason
