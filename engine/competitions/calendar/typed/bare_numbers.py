"""Reading a number that has no word to say whether it is an hour or a day of the month."""

from collections.abc import Iterator, Sequence

from engine.competitions.calendar import vocabulary as words
from engine.competitions.calendar.typed.said import Options, Said, TimeOfDay, TypedDate
from engine.competitions.calendar.typed.scanner import Scanner, any_of

_BEFORE_AN_HOUR = ("at", "@", "в", "к", "с", "до", "from", "to", "in", "for", "around", "about", "около", "[0-9]+")
_HALF = r"[ap]m|утра|дня|вечера|ночи|in the|at night"
_CLOCK = rf"[0-9]+[:.][0-9][0-9]|(?:1[0-2]|[1-9]) (?:{_HALF})"
_AFTER_AN_HOUR = rf"{_HALF}|{words.HOURS}|o['’]? ?clock|to|till|until|до"


def take_bare_day(phrase: Scanner, parts: Sequence[Options]) -> Iterator[Options]:
    """Reads such a number if it may be a day. `parts` are what has been read, and the calendar weeds out the rest."""
    said = [each for options in parts for each in options]
    if any(each.on or each.nth or each.days_ahead is not None or each.delay is not None for each in said):
        return
    if any(all(each.repeats for each in options) for options in parts) and not _is_monthly(said):
        return
    # "Friday 20 15" is a time, but "next month 20 15" is a day and an hour.
    minutes = "00|2[5-9]|[3-5][0-9]" if _is_monthly(said) else "[0-9][0-9]"
    number = rf"(?:[12][0-9]|3[01]|0?[1-9])(?! -| (?:{_AFTER_AN_HOUR}|(?!{_CLOCK})(?:{minutes}))\b)"
    found = phrase.find(rf"(?:({any_of(_BEFORE_AN_HOUR)}|on) )??({number})")
    for match in (each for each in found if each[1] in (None, "on")):
        day, rest = int(match[2]), Scanner(match.string[match.end() :].partition("\n")[0])
        if any(each.weekdays or each.weeks_ahead is not None or each.months_later for each in said):
            may_be_hour = True
        elif _is_monthly(said) or match[1] or (day > 12 and rest.has(rf"^(?:{_CLOCK})")):
            may_be_hour = False
        elif rest.has(rf"^{any_of(words.DAY_PARTS)}"):
            may_be_hour = True
        else:
            continue
        phrase.take_at(match)
        hour = Said(clock=TimeOfDay(day, exact=day > 12 or match[2].startswith("0")))
        yield [Said(on=TypedDate(day)), *[hour] * (may_be_hour and day <= 24)]
        return


def _is_monthly(said: Sequence[Said]) -> bool:
    return any(each.month or each.months_ahead is not None or each.period == "monthly" for each in said)
