"""Typed times from people whose language is neither English nor Russian: figures are read, and their words are not."""

import re
from collections.abc import Collection

from engine.competitions.calendar.typed.scanner import western_digits
from engine.games import Refusal

UNDERSTOOD = frozenset({"en", "ru"})
_PART_OF_AN_HOUR = r"(?:1/2|[13]/4)(?= [0-9]{1,2}(?!\S))"  # "1/2 8" is half past seven, and not a date
# Words that the vocabulary has, with another meaning. Those that mean the same, such as "nov" or «завтра», do no harm.
_FALSE_FRIENDS = {
    "de": rf"ct|(?<![0-9])(?<![0-9] )am|am(?= [0-9])|{_PART_OF_AN_HOUR}",  # on the hour and a quarter; "on the"
    "es": r"mar",  # Tuesday
    "id": rf"min|{_PART_OF_AN_HOUR}",  # Sunday
    "pt": r"pt",  # Portugal's time
    "uk": rf"нед|(?<![0-9] )час|{_PART_OF_AN_HOUR}",  # Sunday; "time"
}
_MINUTES = re.compile(r"(?<![0-9:.])[0-9]+ ?min\b(?! [0-9])")
_SLASHED_DATE = re.compile(r"(?<![\w/])([0-9]{1,2})/(0?[1-9]|1[0-2])(?:/([0-9]{2,4}))?(?![\w/])")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_FIRST = frozenset({"fa"})  # as in 2027/01/05, so both orders are offered


def as_meant(text: str, languages: Collection[str]) -> str:
    """Returns the phrase with its dates beyond doubt, or refuses a word that may be of one of these languages."""
    others = sorted(set(languages) - UNDERSTOOD)
    plain = _MINUTES.sub("", western_digits(text).lower())
    for language in others:
        if language in _FALSE_FRIENDS and (found := re.search(rf"\b(?:{_FALSE_FRIENDS[language]})\b", plain)):
            raise Refusal("word-unclear", word=found[0])
    return _SLASHED_DATE.sub(_day_first, western_digits(text)) if set(others) - _MONTH_FIRST else text


def _day_first(found: re.Match[str]) -> str:
    day, month, year = found.groups()
    return f"{day}.{month}.{year}" if year else f"{day}th {_MONTHS[int(month) - 1]}"
