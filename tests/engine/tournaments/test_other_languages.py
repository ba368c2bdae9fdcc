import pytest

from bot.games import NAME_PATTERNS
from engine.competitions.arena.lengths import split_length
from engine.competitions.calendar.other_languages import as_meant
from engine.competitions.calendar.phrases import parse_request
from engine.games import Refusal
from tests.engine.tournaments.typed_times import NOW, ZONE, first_starts

WORDS = {
    "de": "am Freitag|halb 8|3/4 8|in 2 Std|morgen 20:00|so 20:00|mit 8|am 8|8 Uhr|Mo 8|do 20h|20:00 am 5.1.|20:00 ct",
    "es": "mar 8|mar 20:00|a las 8|mañana 20h|en 2 h|el 5 a las 20|vie 20h|5 de mayo|8 pm hoy|1 hora",
    "pt": "sex 20h|às 8|amanhã 20h30|em 10 min|ter 8|20:00 pt|5 set 20h|dia 5|por 1h|dom 8",
    "uk": "завтра о 8|через 2 години|неділя 20:00|час 20:00|в час|нед 8|пів на 8|о 20|на 30 хв|через тиждень",
    "id": "jam 8|min 20.00|min 8|20.00 min|besok 20.00|sen 8|8 malam|30 menit|1 jam|20.00 wib|1/2 8",
    "fa": "فردا ۲۰:۰۰|ساعت ۸|جمعه 20:00|۳۰ دقیقه",
}


@pytest.mark.parametrize("language", WORDS)
def test_words_of_another_language_are_never_read_as_a_start_or_a_length(language):
    for phrase in WORDS[language].split("|"):
        for is_arena in (False, True):
            with pytest.raises(Refusal) as caught:
                text = as_meant(f"geier {phrase}", {language, "en"})
                parse_request(split_length(text, NAME_PATTERNS)[1] if is_arena else text, NAME_PATTERNS)
            assert caught.value.reason == "word-unclear", phrase


@pytest.mark.parametrize(
    ("language", "phrase", "starts"),
    [
        ("de", "5.1. 20:00", {"05.01 20:00"}),
        ("de", "tomorrow 8 am", {"26.12 08:00"}),
        ("es", "5/1 20:00", {"05.01 20:00"}),
        ("es", "20:00 1/2", {"01.02 20:00"}),
        ("pt", "05/01/27 20h30", {"05.01 20:30"}),
        ("id", "5/1 20.00", {"05.01 20:00"}),
        ("id", "1/2 20.00", {"01.02 20:00"}),
        ("id", "in 10 min", {"25.12 12:10"}),
        ("uk", "завтра 20:00", {"26.12 20:00"}),
        ("fa", "۲۰۲۷/۰۱/۰۵ ۲۰:۳۰", {"05.01 20:30"}),
        ("fa", "\u2066٥/١ ٢٠:٣٠\u2069", {"05.01 20:30", "01.05 20:30"}),
        ("en", "5/1 20:00", {"05.01 20:00", "01.05 20:00"}),
    ],
)
def test_figures_are_read_in_every_language(language, phrase, starts):
    when = parse_request(as_meant(phrase, {language}), NAME_PATTERNS).when
    assert {first_starts(each.resolve(NOW, ZONE)) for each in when.readings(NOW, ZONE)} == starts


def test_a_length_can_be_in_persian_digits():
    assert split_length(as_meant("geier ۴۵", {"fa"}), NAME_PATTERNS) == (45, "geier")
