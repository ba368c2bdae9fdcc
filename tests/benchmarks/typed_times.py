"""Counts the phrases that a date library reads right, refuses and misreads. Install the library first.

python -m tests.benchmarks.typed_times dateparser|parsedatetime
"""

import sys
from collections import Counter

from tests.engine.tournaments.typed_times import NOW, ZONE, cases, written


def by_dateparser(phrase):
    import dateparser

    settings = {
        "RELATIVE_BASE": NOW.replace(tzinfo=None),
        "TIMEZONE": ZONE,
        "RETURN_AS_TIMEZONE_AWARE": True,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": "DMY",
    }
    return dateparser.parse(phrase, languages=["en", "ru"], settings=settings)


def by_parsedatetime(phrase):
    import parsedatetime

    locale = "en_US" if phrase.isascii() else "ru_RU"
    calendar = parsedatetime.Calendar(parsedatetime.Constants(locale, usePyICU=False))
    start, found = calendar.parseDT(phrase, NOW.replace(tzinfo=None))
    return start.replace(tzinfo=NOW.tzinfo) if found else None


def verdict(found, wanted):
    """To take one of several readings unasked is to misread. Where the time is missing, the right day will do."""
    if {found} == wanted or {f"? {found[:5]}"} == wanted:
        return "right"
    return "refused" if found == "refused" else "misread"


def count(read):
    """`read` gives a phrase's meaning as the labels write it."""
    verdicts = [(verdict(read(phrase), wanted), " or ".join(wanted)) for phrase, wanted in cases()]
    print("All phrases:", dict(Counter(each for each, _ in verdicts)))
    single = (each for each, label in verdicts if label.count(":") == 1 and "?" not in label)
    print("Those that mean one start:", dict(Counter(single)))


if __name__ == "__main__":
    parse = {"dateparser": by_dateparser, "parsedatetime": by_parsedatetime}[sys.argv[1]]
    count(lambda phrase: written([start]) if (start := parse(phrase)) and start >= NOW else "refused")
