from bot.games import NAME_PATTERNS
from engine.competitions.calendar.phrases import parse_request
from engine.games import Refusal
from tests.engine.tournaments.typed_times import NOW, ZONE, cases, first_starts


def meaning(reading):
    if getattr(reading, "missing", None):
        return f"? {reading.period or (f'{reading.day:%d.%m}' if reading.day else '')}".strip()
    return first_starts(reading.resolve(NOW, ZONE))


def meanings(phrase):
    try:
        return {meaning(each) for each in parse_request(phrase, NAME_PATTERNS).when.readings(NOW, ZONE)}
    except Refusal:
        return {"refused"}


def test_every_phrase_has_the_meanings_that_it_is_labelled_with():
    assert len(list(cases())) > 300
    assert [(phrase, found) for phrase, wanted in cases() if (found := meanings(phrase)) != wanted] == []


def test_no_phrase_survives_a_word_that_is_not_understood():
    for number, (phrase, _) in enumerate(cases()):
        words = phrase.split()
        words.insert(number % (len(words) + 1), ("never", "кроме")[number % 2])
        assert meanings(" ".join(words)) == {"refused"}, words
