import pytest

from bot.games import NAME_PATTERNS
from engine.competitions.naming import split_name
from engine.games import Refusal


@pytest.mark.parametrize("marks", ['""', "«»", "“”", "„“", "””", '“"', "''", "‘’"])
def test_a_name_may_stand_in_any_quotes(marks):
    assert split_name(f"geier {marks[0]}Friday  cup{marks[1]} at 8 o'clock") == ("Friday cup", "geier at 8 o'clock")


@pytest.mark.parametrize(
    ("text", "name", "rest"),
    [
        ("hol's der geier at 8 o'clock", "", "hol's der geier at 8 o'clock"),
        ("hol's der geier 'Ann's cup' now", "Ann's cup", "hol's der geier now"),
        ("«Кубок «Семья»» завтра", "Кубок «Семья»", "завтра"),
        ("«Коршун, прочь!» завтра", "", "Коршун, прочь завтра"),
        ("«Кубок» «Джунго» завтра", "Кубок", "Джунго завтра"),
        ('"Jungo night" geier', "Jungo night", "geier"),
        (f'"{"я" * 40}"', "я" * 40, ""),
    ],
)
def test_only_the_name_is_taken(text, name, rest):
    assert split_name(text, NAME_PATTERNS.values()) == (name, rest)


@pytest.mark.parametrize(
    ("text", "reason"),
    [(f'"{"я" * 41}"', "name-too-long"), ('"Cup friday 20:00', "name-unclosed"), ('"A" tomorrow "B"', "two-names")],
)
def test_a_name_that_will_not_do_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        split_name(text)
