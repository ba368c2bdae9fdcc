"""Read what is typed after `/tournament`, in English or Russian and in any order.

Whatever is not understood is refused: a word that was passed over could change the meaning of the rest.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import time, timedelta
from typing import TypeVar

from engine.games import Refusal
from engine.tournaments import vocabulary as words
from engine.tournaments.schedules import Format
from engine.tournaments.when import HORIZON, Delay, LocalTime, TypedDate, When, too_far

T = TypeVar("T")

_LONGEST_TEXT = 200
_LONGEST_QUOTE = 30
_TAKEN = "\n"  # stands where words were read, so that their neighbours do not join up
_AMOUNT = r"[0-9]+(?:[.,][0-9]+)?"
_SPAN = rf"(?:(?:{_AMOUNT}|an?) )?(?:{'|'.join(words.UNITS_IN_MINUTES.values())})(?!\S)"


@dataclass(frozen=True, slots=True)
class Request:
    """What was asked for. Whatever was left unsaid is None."""

    game: str | None
    tables: Format | None
    when: When | None


def parse_request(text: str) -> Request:
    """Read a phrase such as `jungo every friday 20:00`. Raises `Refusal`, and nothing else."""
    phrase = _Phrase(text)
    games, formats = set(phrase.take_keys(words.GAME_NAMES.items())), set(phrase.take_keys(words.FORMATS.items()))
    if len(games) > 1:
        raise Refusal("two-games")
    if len(formats) > 1:
        raise Refusal("two-formats")
    return Request(_only(games), _only(formats), _read_when(phrase))


def parse_when(text: str) -> When:
    """Read a time alone. Raises `Refusal`, and nothing else."""
    when = _read_when(_Phrase(text))
    if when is None:
        raise Refusal("time-missing")
    return when


class _Phrase:
    """The words that have not been read yet."""

    def __init__(self, text: str) -> None:
        text = " ".join(text.split())
        if len(text) > _LONGEST_TEXT:
            raise Refusal("phrase-too-long", most=_LONGEST_TEXT)
        text = unicodedata.normalize("NFC", text).lower().replace("ё", "е")
        text = re.sub(r" ?: ?", ":", text)
        text = re.sub(r"""[!?;«»"“”()]|\.(?= |$)|,(?![0-9])|(?<![0-9]),| [-–—] """, " ", text)
        text = re.sub(r"(?<=[0-9])(?=[a-zа-я])|(?<=[a-zа-я])(?=[0-9])", " ", text)
        self._text = " ".join(text.split())

    def take(self, pattern: str) -> list[re.Match[str]]:
        """Read every run of whole words that fits the pattern."""
        whole_words = re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
        found = list(whole_words.finditer(self._text))
        self._text = whole_words.sub(_TAKEN, self._text)
        return found

    def take_keys(self, patterns: Iterable[tuple[T, str]]) -> list[T]:
        return [key for key, pattern in patterns for _ in self.take(pattern)]

    def finish(self) -> None:
        self.take(words.FILLER)
        if unread := self._text.split():
            raise Refusal("word-unclear", word=unread[0][:_LONGEST_QUOTE])


@dataclass(frozen=True, slots=True)
class _Clock:
    """A time of day as typed. With no minutes, it was a bare hour."""

    hour: int
    minute: int | None

    def read(self, day_part: Collection[int] | None) -> time:
        hour, minute = self.hour, self.minute or 0
        if day_part is not None:
            meanings = (hour % 12, hour % 12 + 12) if 1 <= hour <= 12 else (hour,)
            hour = next((meaning for meaning in meanings if meaning in day_part), 24)
        elif self.minute is None and 1 <= hour <= 11:
            raise Refusal("hour-unclear", morning=f"{hour:02}:00", evening=f"{hour + 12}:00")
        if hour > 23 or minute > 59:
            raise Refusal("time-impossible", time=f"{self.hour}:{minute:02}"[:_LONGEST_QUOTE])
        return time(hour, minute)


def _read_when(phrase: _Phrase) -> When | None:
    delays = _take_delays(phrase)
    dates = _take_dates(phrase)
    evenings = phrase.take(words.EVERY_EVENING)
    daily, weekly = evenings + phrase.take(words.DAILY), phrase.take(words.WEEKLY)
    every_weekday = phrase.take_keys(enumerate(words.EVERY_WEEKDAY))
    weekdays = every_weekday + phrase.take_keys(enumerate(words.WEEKDAYS))
    repeats = bool(phrase.take(words.EVERY) or daily or weekly or every_weekday)
    days_ahead = phrase.take_keys(words.DAYS_AHEAD.items())
    day_parts = phrase.take_keys((hours, pattern) for pattern, hours in words.DAY_PARTS.items())
    if tonight := phrase.take(words.TONIGHT):
        days_ahead.append(0)
    if tonight or evenings:
        day_parts = day_parts or [words.EVENING_HOURS]
    named_day = bool(dates or weekdays or days_ahead or repeats)
    clocks = _take_clocks(phrase, bare_hour=named_day or bool(day_parts))
    dotted = phrase.take(rf"(?:({words.AT}) )?([0-9]+)\.([0-9][0-9]?)")
    phrase.finish()
    _sort_dotted(dotted, clocks, dates)

    if (delay := _only(delays)) is not None:
        if not (clocks or dates or named_day or day_parts):
            return Delay(delay)
        if not delay or delay % timedelta(days=1):
            raise Refusal("time-conflict")
        days_ahead.append(delay.days)
    if not (clocks or dates or named_day or day_parts):
        return None
    on, weekday, ahead = _only(dates), _only(weekdays), _only(days_ahead)
    # A weekday may go with a date, which it then has to match.
    ways_to_name_the_day = sum(map(bool, (dates or weekdays, days_ahead, daily)))
    if ways_to_name_the_day > 1 or (repeats and (dates or days_ahead)):
        raise Refusal("time-conflict")
    if on is not None and not on.exists:
        year = "" if on.year is None else f".{on.year:04}"
        raise Refusal("date-impossible", date=f"{on.day:02}.{on.month:02}{year}"[:_LONGEST_QUOTE])
    if repeats and not daily and weekday is None:
        raise Refusal("weekday-missing")
    if (clock := _only(clocks)) is None:
        raise Refusal("time-missing")
    return LocalTime(clock.read(_only(day_parts)), weekday, ahead, on, repeats)


def _only(found: Iterable[T]) -> T | None:
    distinct = set(found)
    if len(distinct) > 1:
        raise Refusal("time-conflict")
    return next(iter(distinct), None)


def _take_delays(phrase: _Phrase) -> list[timedelta]:
    delays = [timedelta() for _ in phrase.take(words.NOW)]
    for match in phrase.take(rf"(?:{words.IN}) ({_SPAN}(?: (?:and |и )?{_SPAN})*)"):
        spans = _Phrase(match[1])
        # The longest wordings go first: "half an hour" holds "an hour".
        units = sorted(words.UNITS_IN_MINUTES.items(), key=lambda unit: " " not in unit[1])
        minutes = sum(
            unit * float((span[1] or "1").replace(",", "."))
            for unit, pattern in units
            for span in spans.take(rf"(?:({_AMOUNT}) )?(?:{pattern})")
        )
        if minutes > HORIZON / timedelta(minutes=1):
            raise too_far()
        delays.append(timedelta(minutes=minutes))
    return delays


def _take_dates(phrase: _Phrase) -> list[TypedDate]:
    """Every date that cannot be a time. Day comes before month, but for the ISO form and a month in words."""
    day, month, year = r"(?P<day>[0-9]{1,2})", r"(?P<month>[0-9]{1,2})", r"(?P<year>[0-9]{4})"
    dates = [
        TypedDate(int(match["day"]), int(match["month"]), int(f"20{match['year']}"[-4:]))
        for pattern in (rf"{year}-{month}-{day}", rf"{day}\.{month}\.(?P<year>(?:[0-9][0-9]){{1,2}})")
        for match in phrase.take(pattern)
    ]
    day += r"(?: st| nd| rd| th|-го)?"
    for number, name in enumerate(words.MONTHS, 1):
        # In "at 20 may 5" the day is the 5th.
        for pattern in (rf"(?<!at )(?<!\bв ){day} (?:of )?(?:{name})", rf"(?:{name}) {day}"):
            for match in phrase.take(rf"{pattern}(?: {year})?"):
                dates.append(TypedDate(int(match["day"]), number, int(match["year"]) if match["year"] else None))
    return dates


def _take_clocks(phrase: _Phrase, *, bare_hour: bool) -> list[_Clock]:
    """Every time that cannot be a date. A number alone is an hour only after "at", or where `bare_hour` allows it."""
    clocks = [_Clock(hour, 0) for hour in phrase.take_keys(words.NAMED_HOURS.items())]
    for pattern in (r"([0-9]+)[:-]([0-9][0-9])(?::00)?", rf"([0-9]+) (?:{words.HOURS}) ([0-9][0-9])(?: мин\w*)?"):
        clocks += [_Clock(int(match[1]), int(match[2])) for match in phrase.take(pattern)]
    hours = phrase.take(rf"(?:(?:{words.AT}) ){'?' if bare_hour else ''}([0-9]{{1,2}})(?: (?:{words.HOURS}))?")
    return clocks + [_Clock(int(match[1]), None) for match in hours]


def _sort_dotted(dotted: list[re.Match[str]], clocks: list[_Clock], dates: list[TypedDate]) -> None:
    """Add each number like 15.01 to the clocks or to the dates, whichever the rest of the phrase leaves open."""
    undecided = []
    for match in dotted:
        at, first, second = match[1], int(match[2]), int(match[3])
        if len(match[3]) == 1:
            dates.append(TypedDate(first, second))
        elif at or first > 31 or not (first and 1 <= second <= 12):
            clocks.append(_Clock(first, second))
        elif first > 23:
            dates.append(TypedDate(first, second))
        else:
            undecided.append((first, second))
    if clocks:
        dates += [TypedDate(*numbers) for numbers in undecided]
    elif len(undecided) > 1:
        raise Refusal("date-or-time", first=dotted[0][0], second=dotted[1][0])
    else:
        clocks += [_Clock(*numbers) for numbers in undecided]
