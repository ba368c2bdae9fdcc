"""The phrases of `typed_times.txt`, and meanings written as they are there."""

from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

ZONE = "Europe/Berlin"
NOW = datetime(2026, 12, 25, 12, tzinfo=ZoneInfo(ZONE))


def cases():
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            meanings, _, phrases = line.partition(" = ")
            yield from ((phrase, set(meanings.split(" or "))) for phrase in phrases.split(" | "))


def written(starts):
    return ", ".join(f"{start.astimezone(NOW.tzinfo):%d.%m %H:%M}" for start in starts)


def first_starts(recurrence):
    return written(islice(recurrence.occurrences(NOW - timedelta(seconds=1)), 3))
