"""Reading dates, weekdays and repeats."""

import re
from collections.abc import Iterator
from typing import cast

from engine.competitions.calendar import vocabulary as words
from engine.competitions.calendar.recurrence import LAST
from engine.competitions.calendar.typed.said import Options, Said, TypedDate
from engine.competitions.calendar.typed.scanner import Scanner, any_of
from engine.competitions.calendar.when import Period, too_far
from engine.games import Refusal

_LONGEST_INTERVAL = {"daily": 31, "weekly": 52, "monthly": 12}
_WEEKDAY, _MONTH_NAME = any_of(words.WEEKDAYS), any_of(words.MONTHS)
_ANY_WEEKDAY = any_of((*words.WEEKDAYS, *words.EVERY_WEEKDAY))
_ANY_DAYS = any_of((_ANY_WEEKDAY, words.WEEKEND))
_DAY, _MONTH, _YEAR = r"(?P<day>[0-9]{1,2})", r"(?P<month>[0-9]{1,2})", r"(?P<year>[0-9]{4})"
_UP_TO = r"(?: ?- ?| (?:to|through|thru|по) )"
_ANY_YEAR = r"(?P<year>(?:[0-9][0-9]){1,2})"


def take_beginning(phrase: Scanner) -> Iterator[Options]:
    """Reads "starting" or "from", but only right before a day: in «с 20:00 по 30 декабря» that day is an end."""
    phrase.rewrite(rf"ночь со? {_WEEKDAY} на", words.NIGHT_BEFORE)
    weekday = rf"(?:({words.NEXT}) |(?:{words.THIS}) )?({_WEEKDAY})(?!{_UP_TO}{_WEEKDAY}\b)"
    for match in phrase.take(rf"(?:{words.STARTING}) {weekday}"):
        yield [Said(starting=True, first_weekday=_weekday(match[2]), is_next=bool(match[1]) or None)]
    figures = rf"[0-9]+(?:{words.ORDINAL}| {_MONTH_NAME}|[-./](?:0?[1-9]|1[0-2])|/[0-9]+)"
    day = any_of([figures, _MONTH_NAME, *words.DAYS_AHEAD.values(), *words.OF_THE_NTH, words.NEXT, words.IN, "the"])
    if phrase.take(rf"(?:{words.STARTING})(?= {day}\b)"):
        yield [Said(starting=True)]


def take_repeats(phrase: Scanner) -> Iterator[Options]:
    every = rf"(?:{words.EVERY}|раз в|once (?:a|every|in))"
    for period, unit in words.PERIODS.items():
        for match in phrase.take(rf"{every} (?:([0-9]+) |(other|{words.NTH[2]}) )?(?:{unit})"):
            interval = int(match[1] or (2 if match[2] else 1))
            if not 1 <= interval <= _LONGEST_INTERVAL[period]:
                raise Refusal("word-unclear", word=match[0][:30])
            yield [_repeat(period, interval)]
    yield from ([_repeat(*repeat)] for repeat in phrase.take_keys(words.REPEATS.items()))
    yield from ([_repeat("daily")] for _ in phrase.take(words.EVERY_DAY_PART))
    yield from ([_repeat("weekly", 2)] for _ in phrase.take(rf"(?:every other|alternate)(?= {_ANY_DAYS}\b)"))
    if phrase.has(any_of(words.EVERY_WEEKDAY)) and phrase.take("через (?:неделю|раз)"):
        yield [_repeat("weekly", 2)]


def _repeat(period: str, interval: int = 1) -> Said:
    return Said(repeats=True, period=cast(Period, period), interval=interval)


def take_nth_weekdays(phrase: Scanner) -> Iterator[Options]:
    """Reads days such as "the first Friday of the month"."""
    of_the_month = r"(?: (?:of|in) (?:the|a) month| месяца| в месяце)"
    for nth, name in words.NTH.items():
        for match in phrase.take(rf"(?:({words.EVERY}) )?(?:{name}) ({_ANY_WEEKDAY})({of_the_month})?"):
            weekdays = (_weekday(match[2]),)
            monthly = Said(repeats=True, period="monthly", weekdays=weekdays, nth=nth)
            if not match[1]:
                yield [monthly, Said(weekdays=weekdays, nth=nth)]
            elif nth > 1 and not match[3]:
                yield [Said(repeats=True, period="weekly", interval=nth, weekdays=weekdays), monthly]
            else:
                yield [monthly]
    for _ in phrase.take(rf"(?:{words.LAST_DAY}){of_the_month}?"):
        yield [Said(repeats=True, period="monthly", nth=LAST), Said(nth=LAST)]


def take_months_later(phrase: Scanner) -> Iterator[Options]:
    """Reads "in 2 months", which names a day and no time, as months differ in length."""
    months = rf"(?:(?:([0-9]+)|a) )?(?:{words.SOME_MONTHS})"
    for match in phrase.take(rf"(?:{words.IN}) (?:about |примерно )?{months}(?: time)?"):
        if (count := int(match[1] or 1)) > _LONGEST_INTERVAL["monthly"]:
            raise too_far()
        yield [Said(months_later=count)]


def take_dates(phrase: Scanner) -> Iterator[Options]:
    """Reads every date that cannot be a time. With dots the day comes first, and with slashes it may not."""
    for match in phrase.take(rf"{_YEAR}[-./]{_MONTH}[-./]{_DAY}"):
        yield [Said(on=_date(match, int(match["month"])), is_iso=True)]
    for match in phrase.take(rf"{_DAY}\.{_MONTH}\.{_ANY_YEAR}") + phrase.take(rf"{_DAY}-{_MONTH}-{_YEAR}"):
        yield [Said(on=_date(match, int(match["month"])))]
    for match in phrase.take(rf"{_DAY}/{_MONTH}(?:/{_ANY_YEAR})?"):
        on = _date(match, int(match["month"]))
        orders = [each for each in dict.fromkeys([on, TypedDate(on.month or 0, on.day, on.year)]) if each.exists]
        yield [Said(on=each._replace(is_guess=len(orders) > 1)) for each in orders or [on]]

    for number, name in enumerate(words.OF_THE_NTH, 1):
        phrase.rewrite(name, f"{number} го")
    for number in range(1, 5):
        phrase.rewrite(rf"(?:{words.NTH[number]})(?= (?:of|day|числ\w+|{_MONTH_NAME})\b)", f"{number} th")
    # In "at 20 may 5" the day is the 5th.
    phrase.rewrite(rf"((?:{words.AT}) [0-9]+) ({_MONTH_NAME} [0-9]{{1,2}})(?! [ap]m)", r"\1 on \2")
    day = rf"{_DAY}{words.ORDINAL}?"
    for month, name in enumerate(words.MONTHS, 1) if phrase.has(_MONTH_NAME) else ():
        for pattern in (rf"{day} (?:of )?(?:{name})", rf"(?:{name}) (?:the )?{day}(?! [ap]m)"):
            yield from ([Said(on=_date(match, month))] for match in phrase.take(rf"{pattern}(?: {_YEAR})?"))
        yield from ([Said(month=month)] for _ in phrase.take(name))
    for pattern in (
        rf"{day} (?:числ[ао]|day(?= of))",
        rf"{_DAY}{words.ORDINAL}",
        rf"(?:on )?the {_DAY}",
        rf"{_DAY}(?= of(?!\S)| (?:{words.NEXT}|{words.THIS}) месяца)",
        rf"on {_DAY}(?= [0-9]+(?::| [ap]m))",
        rf"(?<!at )(?<!\bв ){_DAY}(?= (?:{words.AT}) (?:[0-9]|{words.NOON}|{words.MIDNIGHT}))",
    ):
        for match in phrase.take(rf"{pattern}(?: of the month| месяца)?"):
            yield [Said(on=TypedDate(int(match["day"])))]


def _date(match: re.Match[str], month: int) -> TypedDate:
    return TypedDate(int(match["day"]), month, int(f"20{match['year']}"[-4:]) if match["year"] else None)


def take_days(phrase: Scanner) -> Iterator[Options]:
    for unit, said in ((words.WEEK, Said(weeks_ahead=2)), (words.MONTH, Said(months_ahead=2))):
        yield from ([said] for _ in phrase.take(rf"(?:{unit}) after next"))
    for ahead, which in enumerate((words.THIS, words.NEXT)):
        yield from ([Said(weeks_ahead=ahead)] for _ in phrase.take(rf"(?:{which}) (?:{words.WEEK})"))
        yield from ([Said(months_ahead=ahead)] for _ in phrase.take(rf"(?:{which}) (?:{words.MONTH})"))
    if phrase.take(rf"(?:{words.NEXT})(?= (?:{_WEEKDAY}|{words.WEEKEND})\b)"):
        yield [Said(is_next=True)]
    yield from ([Said(days_ahead=ahead)] for ahead in phrase.take_keys(words.DAYS_AHEAD.items()))
    if phrase.has(words.TONIGHT) or phrase.has(rf"(?:{words.THIS}) {any_of(words.DAY_PARTS)}"):
        yield [Said(days_ahead=0)]
    yield from _take_weekdays(phrase)
    if phrase.take(words.EVERY):
        yield [Said(repeats=True)]


def _take_weekdays(phrase: Scanner) -> Iterator[Options]:
    ranges = phrase.take(rf"(?:(?:from|со?) )?({_WEEKDAY}){_UP_TO}({_WEEKDAY})")
    # In «по вторникам по четвергам» the second «по» makes no range.
    ranges += phrase.take(rf"({_ANY_WEEKDAY})(?! по){_UP_TO}({_ANY_WEEKDAY})")
    stretch: set[int] = set()
    for match in ranges:
        first, last = _weekday(match[1]), _weekday(match[2])
        stretch |= {(first + ahead) % 7 for ahead in range((last - first) % 7 + 1)}
    may_be_once = phrase.has(r"(?<=\bв )будни")
    stretch |= {*range(5)} if phrase.take(words.WORKING_DAYS) else set()
    stretch |= {5, 6} if phrase.take(words.EVERY_WEEKEND) else set()
    repeats = bool(stretch) or phrase.has(any_of(words.EVERY_WEEKDAY))
    stretch |= {*range(5)} if phrase.take(words.WORKING_DAY) else set()
    stretch |= {5, 6} if phrase.take(words.WEEKEND) else set()
    named: set[int] = set()
    for match in phrase.take(
        rf"{_ANY_WEEKDAY}(?:(?: (?:and|и) | ?[&/+] ?| )(?:(?:on|в|во|по|{words.EVERY}) )?{_ANY_WEEKDAY})*"
    ):
        named |= {_weekday(word) for word in re.findall(rf"\b{_ANY_WEEKDAY}\b", match[0])}
    # "Every weekend on Saturday" leaves Sunday out.
    is_narrowed = bool(named) and named <= stretch
    weekdays = tuple(sorted(named if is_narrowed else named | stretch))
    if repeats and not (is_narrowed and may_be_once):
        yield [Said(repeats=True, weekdays=weekdays)]
    elif repeats or len(weekdays) > 1:
        yield [*(Said(repeats=False, weekdays=(day,)) for day in weekdays), Said(repeats=True, weekdays=weekdays)]
    elif weekdays:
        yield [Said(weekdays=weekdays)]


def _weekday(word: str) -> int:
    return next(day for day in range(7) if re.fullmatch(f"{words.WEEKDAYS[day]}|{words.EVERY_WEEKDAY[day]}", word))
