import html

import pytest

from bot.sandbox.markup import parse_html
from bot.screens.names import distinct_names, plain_name
from tests.support.names import PLAIN_FORMS, REAL


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Bob", "x" * 20], ["Ann", "Bob", "x" * 20]),
        (["Ann", "Bob", "Ann"], ["Ann (1)", "Bob", "Ann (2)"]),
        (["Ann", "Ann (1)", "Ann"], ["Ann (2)", "Ann (1)", "Ann (3)"]),
        (["Ann", "A\u200bnn\u3164"], ["Ann (1)", "A\u200bnn\u3164 (2)"]),
        (["Alexandra Konstantinovna"], ["Alexandra Konstanti…"]),
        (["Alexandra Konstantinovna"] * 2, ["Alexandra Konstanti… (1)", "Alexandra Konstanti… (2)"]),
        (
            ["Alexandra Konstantin Ivanova", "Alexandra Konstantin Petrova"],
            ["Alexandra K… Ivanova", "Alexandra K… Petrova"],
        ),
        (["a" * 20 + "1" + "z" * 9, "a" * 20 + "2" + "z" * 9], ["a" * 11 + "…" + "z" * 8 + f" ({n})" for n in (1, 2)]),
        (["\u3164", "\u2800"], ["Incognito (1)", "Incognito (2)"]),
    ],
)
def test_no_two_names_look_alike(names, shown):
    assert distinct_names(names) == shown


@pytest.mark.parametrize(
    "blank", ["", " ", "\u3164", "\u2800\u2800", "\u200b", "\ufe0f", "\u00ad\u2060 \uffa0", "\u202e"]
)
def test_a_blank_name_gets_a_readable_one(blank):
    assert plain_name(blank) == "Incognito"


def test_padding_does_not_hide_a_name():
    assert plain_name("\u3164" * 30 + "Ann Lee") == "Ann Lee"


@pytest.mark.parametrize(
    "name", ["@someone", "/stop", "site.com", "t.me/spam", "#tag", "$USD", "a@b.org", "сайт.рф", "tg://x"]
)
def test_a_name_stays_text(name):
    assert parse_html(f"1. {name} won", {})[1]
    for shown in (plain_name(name), *distinct_names([name, name])):
        text, entities = parse_html(f"1. {html.escape(shown)} won", {})
        assert not entities and name in text.replace("\u2060", "")


@pytest.mark.parametrize(("name", "shown"), PLAIN_FORMS.items(), ids=ascii)
def test_controls_and_piles_of_marks_are_dropped(name, shown):
    assert [plain_name(name)] == distinct_names([name]) == [shown]


@pytest.mark.parametrize("name", REAL)
def test_a_real_name_stays_whole(name):
    assert plain_name(name).strip("\u200e\u2068\u2069") == name


@pytest.mark.parametrize("letter", ["e\u0302\u0303", "ผึ้", "श्री", "👩🏽\u200d💻", "🇻🇳"])
def test_a_long_name_is_cut_between_letters(letter):
    for padding in range(4):
        names = ["x" * padding + letter * 20 + end for end in ("", "y")]
        for shown in (plain_name(names[0]), *distinct_names(names)):
            assert shown.replace(letter, "").strip("xy") == "…"
