"""Reading delays, times of day and time zones."""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from zoneinfo import available_timezones

from engine.competitions.calendar import vocabulary as words
from engine.competitions.calendar.typed.said import Options, Said, TimeOfDay, TypedDate
from engine.competitions.calendar.typed.scanner import Scanner, any_of, quoted
from engine.competitions.calendar.when import HORIZON, too_far
from engine.games import Refusal

_AMOUNT = r"[0-9]+(?:[.,][0-9]+)?"
_SPAN = rf"(?:(?:{_AMOUNT}|an?) )?{any_of(words.UNITS_IN_MINUTES.values())}(?!\S)"
_SPANS = rf"{_SPAN}(?: (?:and |и )?{_SPAN})*"
_AT = rf"(?:{words.AT}) "
_HOUR = r"([0-9]{1,2})"
_TIME = r"([0-9]{1,2})(?:(?::|\.(?!0[1-9]|1[0-2]))([0-9][0-9]))?(?: ([ap]m))?"  # never a date, like 05.01
_UNTIL = r" ?- ?| (?:to|till|until|до) "
_LONGEST_SURE_DELAY = 5  # hours. "In 20:00" is more often a slip for "at 20:00"
_LONGEST_RANGE = 6  # hours, for one that passes midnight
_OTHER_HALF = {"am": "pm", "pm": "am"}
_CONTINENTS = ("Europe", "Asia", "America", "Africa", "Australia")


def take_zones(phrase: Scanner) -> Iterator[Options]:
    for match in phrase.take(r"(?:(utc|gmt)|msk|мск) ?([+-]) ?([0-9]{1,2})(?::00)?"):
        offset = int(match[2] + match[3]) + (0 if match[1] else 3)
        if not -12 <= offset <= 14:
            raise Refusal("word-unclear", word=match[0])
        yield [Said(zone=f"Etc/GMT{-offset:+}" if offset else "UTC")]  # these zones' names have the sign reversed
    named = ((zone, rf"(?:{pattern})(?: time| времени)?") for zone, pattern in words.ZONES.items())
    yield from ([Said(zone=zone)] for zone in phrase.take_keys(named))
    if phrase.has(r"time|[a-z]+/\S+"):
        zones = _zones_by_name()
        yield from ([Said(zone=zones[match[0]])] for match in phrase.take(any_of(map(re.escape, zones))))


@cache
def _zones_by_name() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if zone.startswith(_CONTINENTS))
    cities = {f"{zone.rpartition('/')[2].replace('_', ' ').lower()} time": zone for zone in zones}
    return cities | {zone.lower(): zone for zone in zones}


def take_delays(phrase: Scanner) -> Iterator[Options]:
    if phrase.take("через день"):
        yield [Said(days_ahead=1), Said(days_ahead=2), Said(repeats=True, period="daily", interval=2)]
    phrase.rewrite(rf"(?:in )?({_SPANS}) (?:from now|later)", r"in \1")
    phrase.rewrite(rf"^\s*\+?({_AMOUNT} (?:{words.MINUTES}))\s*$", r"in \1")
    phrase.rewrite(
        rf"((?:{words.IN}) (?:[0-9]+ |an )?(?:{words.HOURS}) [0-9]{{1,2}})(?! (?:{words.MINUTES})\b)", r"\1 m"
    )
    for match in phrase.take(rf"(?:{words.IN}) (?:about |примерно )?({_SPANS})(?: time)?"):
        spans = Scanner(match[1])
        minutes = sum(
            unit * float((span[1] or "1").replace(",", "."))
            for unit, pattern in words.UNITS_IN_MINUTES.items()
            for span in spans.take(rf"(?:({_AMOUNT}) )?(?:{pattern})")
        )
        if minutes > HORIZON / timedelta(minutes=1):
            raise too_far()
        yield [Said(delay=timedelta(minutes=minutes))]
    for match in phrase.take(rf"(?:{words.IN}) {_HOUR}:([0-5][0-9])"):
        delay = Said(delay=timedelta(hours=int(match[1]), minutes=int(match[2])))
        yield [delay] if int(match[1]) <= _LONGEST_SURE_DELAY else [_clock(match[1], match[2]), delay]
    yield from ([Said(delay=timedelta())] for _ in phrase.take(words.NOW))


def take_spoken_clocks(phrase: Scanner) -> Iterator[Options]:
    """Reads times such as "half past 7" and «без четверти восемь»."""
    minutes = rf"(half|(?:a )?quarter|четверт[ьи]|пол|половин[аеу]|[1-5]?[0-9])(?: (?:{words.MINUTES}))?"
    for match in phrase.take(rf"{minutes} past {_HOUR}") + phrase.take(rf"(half) {_HOUR}"):
        yield [_clock(match[2], _minutes(match[1]))]
    # "5 to 8" alone may be a range, and is read with those.
    for opening in (rf"без {minutes}", rf"(?![0-9]+ to){minutes} to"):
        for match in phrase.take(rf"{opening} {_HOUR}(?: ((?<=12 )[ap]m))?"):
            yield [_before(int(match[2]), _minutes(match[1]), match[3])]
    for hour, name in enumerate(words.OF_THE_NTH, 1):
        for match in phrase.take(rf"(?![0-9]+ {name}){minutes}[- ]?{name}"):
            yield [_before(hour, 60 - _minutes(match[1]))]


def _minutes(word: str) -> int:
    return int(word) if word.isdigit() else 30 if word.startswith(("half", "пол")) else 15


def _before(hour: int, minutes: int, half: str | None = None) -> Said:
    """The time so many minutes before `hour`. `half` is that of `hour`, so a quarter to 12pm is in the morning."""
    said = Said(clock=TimeOfDay(hour - 1 or 12, 60 - minutes, exact=hour > 13))
    return _with_half(said, _OTHER_HALF[half] if half and hour == 12 else half)


def take_ranges(phrase: Scanner) -> Iterator[Options]:
    """Reads ranges such as "8-10pm", of which only the start matters. "19-21" may also be one time of day."""
    phrase.rewrite(rf"(с|from) ([0-9:.]+) (?:{words.HOURS}) до", r"\1 \2 до")
    start = rf"(?:(?:from|с) |(?![0-9]+-[0-9][0-9] ))[0-9:.]+(?:{_UNTIL})"  # «в 7-10 вечера» may be 19:10
    for hours, day_part, its_half in words.RANGE_ENDS:
        end = rf"(?:{hours})(?:[:.][0-9][0-9])?"
        tail = rf"(?: (?:{words.HOURS}))? (?:in the |this )?(?:{day_part})"
        phrase.rewrite(rf"({start}{end}){tail}", rf"\1 {its_half}")
    pattern = rf"(?:(from|с) )?{_TIME}({_UNTIL}){_TIME}(?: (?:{words.HOURS}))?"
    for match in phrase.take(pattern):
        opening, hour, minute, half, link, end_hour, end_minute, end_half = match.groups()
        first, last = int(hour), int(end_hour)
        options: Options = []
        is_plain = not (opening or minute or half or end_minute)
        is_range = first <= 24 and (0 if end_minute else 1) <= last <= (12 if end_half else 24)
        if "-" in link and not end_half and first > last:
            # Unless it ends soon after, it is a time like 20-15, or "20:00 -3" with an offset that has lost its "UTC".
            is_range &= (last - first) % 24 <= _LONGEST_RANGE and link != " -"
        if is_range and (first != last or not is_plain):
            if end_half and not half and first <= 12:
                is_earlier = (first % 12, int(minute or 0)) < (last % 12, int(end_minute or 0))
                half = end_half if is_earlier else _OTHER_HALF[end_half]
                if (last, end_half) == (12, "pm") and first < 12:  # many write 12pm for midnight
                    options.append(_with_half(_clock(hour, minute), "pm"))
            elif not half and last > 12 and first <= 12 and last - first <= 12:
                half = "pm" if first == 12 else "am"
            options.append(_with_half(_clock(hour, minute), half))
        if is_plain and link == "-" and len(end_hour) == 2 and not (options and end_half):
            options += [_with_half(each, end_half) for each in clock_or_date(hour, end_hour, is_clock=first < 24)]
        if is_plain and link == " to " and first in (5, 10, 20, 25):
            options = [*(options if first < last else []), _before(last, first, end_half)]
        if not options:
            raise Refusal("word-unclear", word=quoted(match[0]))
        yield options


def _with_half(said: Said, half: str | None) -> Said:
    if half is None or said.clock is None:
        return said
    if said.clock.hour > 12:
        return said if half == "pm" else _impossible(f"{said.clock.hour} am")
    return Said(clock=TimeOfDay(said.clock.hour % 12 + 12 * (half == "pm"), said.clock.minute, exact=True))


def take_clocks(phrase: Scanner, *, bare_hour: bool) -> Iterator[Options]:
    """Reads times of day. A number alone is an hour only after "at", or where `bare_hour` allows it."""
    # A delay, a length or a number of players, and not a time of day.
    for match in phrase.take(r"in [0-9]+|for [0-9]{1,2}(?: hours?| hrs|$)"):
        raise Refusal("word-unclear", word=quoted(match[0]))
    yield from ([Said(clock=TimeOfDay(12, exact=True))] for _ in phrase.take(words.NOON))
    yield from ([Said(clock=TimeOfDay(0, exact=True))] for _ in phrase.take(words.MIDNIGHT))
    hours, minutes = rf"(?: (?:{words.HOURS}))", rf"(?: (?:{words.MINUTES}))"
    for pattern in (
        rf"(?:{_AT})?([0-9]+):([0-9][0-9])(?::00)?{hours}?",
        rf"{_AT}{_HOUR}\.([0-9][0-9]){hours}?",
        rf"(?:{_AT})?{_HOUR}{hours} ([0-9]){minutes}",
        rf"(?:{_AT})?{_HOUR}{hours}?[ ,]([0-9][0-9]){minutes}?",
        rf"(?:{_AT})?([01]?[0-9]|2[0-3])([0-5][05]){hours}?" if bare_hour else rf"{_AT}{_HOUR}([0-5][05])",
    ):
        yield from ([_clock(match[1], match[2])] for match in phrase.take(pattern))
    yield from (clock_or_date(match[1], match[2]) for match in phrase.take(r"([0-9]{1,2})\.([0-9][0-9]?)"))
    at = rf"(?:{_AT})?" if bare_hour else _AT
    yield from ([_clock(match[1])] for match in phrase.take(rf"{at}{_HOUR}{hours}?"))
    for match in phrase.take(rf"{_HOUR}{hours}"):
        delay = [Said(delay=timedelta(hours=int(match[1])))] if int(match[1]) <= 12 else []
        yield [_clock(match[1]), *delay]
    yield from ([_clock(match[1])] for match in phrase.take(rf"{_HOUR} o['’]? ?clock"))


def clock_or_date(first: str, second: str, *, is_clock: bool = False) -> Options:
    """The readings of figures such as 05.01, which may be a date or a time of day."""
    on = TypedDate(int(first), int(second))
    could_be_clock = len(second) == 2 and int(first) < 24 and int(second) < 60
    if could_be_clock and on.exists and not is_clock:
        return [Said(on=on._replace(is_guess=True)), _clock(first, second)]
    if not is_clock and (len(second) == 1 or (1 <= on.day <= 31 and 1 <= int(second) <= 12)):
        return [Said(on=on)]
    return [_clock(first, second)]


def _clock(hour: str, minute: str | int | None = None) -> Said:
    clock = TimeOfDay(int(hour), int(minute or 0), exact=hour.startswith("0") or int(hour) > 12)
    if clock[:2] > (24, 0) or clock.minute > 59:
        _impossible(f"{clock.hour}:{clock.minute:02}")
    return Said(clock=clock)


def _impossible(time: str) -> Said:
    raise Refusal("time-impossible", time=quoted(time))
