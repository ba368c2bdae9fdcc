"""Tells an arena's length from its start, in what is typed after `/arena`."""

import re
from collections.abc import Mapping

from engine.competitions.arena.model import LONGEST_MINUTES, SHORTEST_MINUTES
from engine.competitions.calendar import vocabulary as words
from engine.competitions.calendar.phrases import Request, parse_request
from engine.competitions.calendar.typed.scanner import Scanner, any_of
from engine.games import Refusal

_AMOUNT = r"[0-9]+(?:[.,][0-9]+)?"
_FOR = r"(?P<marked>(?:for|lasting|на|длиной|длительностью) )?"
# What follows a number that belongs to a date, a time of day or a delay.
_OF_A_START = rf"(?! {any_of([*words.MONTHS, *words.DAY_PARTS, 'from now|later|past|to'])}(?!\S))"
_HOURS = rf"(?:(?P<hours>{_AMOUNT}) |an? )?(?P<unit>{words.HOURS})"
_AND_MINUTES = rf"(?: (?:and |и )?(?P<more>[0-5][0-9]|[0-9](?= (?:{words.MINUTES})))(?: (?:{words.MINUTES}))?)?"
_SPAN = rf"{_FOR}(?:{_HOURS}{_AND_MINUTES}|(?P<minutes>{_AMOUNT}) (?:{words.MINUTES}))(?: long)?{_OF_A_START}"
_LEADS_TO_A_START = re.compile(
    rf"(?<!\S)(?:(?:{words.IN})(?: about| примерно)?(?: \S+ (?:{words.UNITS_IN_MINUTES[24 * 60]})(?: and| и)?)?"
    rf"|{words.AT}|без|с|до|from|till|until) $"
)


def split_length(text: str, game_names: Mapping[str, str]) -> tuple[int | None, str]:
    """The minutes, or None if there are none, and the rest of the text. Raises `Refusal`."""
    (phrase := Scanner(text)).use_figures()
    typed, found = phrase.unread, []
    for match in phrase.find(_SPAN):
        rest, hours = typed[: match.start()] + typed[match.end() :], _number(match["hours"] or "1")
        # Beside a day, "20h" is a time of day.
        is_clock = hours > LONGEST_MINUTES / 60 and (request := _read(rest, game_names)) and request.when
        if match["marked"] or not (is_clock or _LEADS_TO_A_START.search(typed[: match.start()])):
            minutes = 60 * hours + int(match["more"] or 0) if match["unit"] else _number(match["minutes"])
            found.append((minutes, rest))
    # A number alone is a length only if the phrase means nothing with it.
    for match in phrase.find(rf"{_FOR}(?P<minutes>[0-9]+){_OF_A_START}") if not found else ():
        rest = typed[: match.start()] + typed[match.end() :]
        is_spare = not _LEADS_TO_A_START.search(typed[: match.start()]) and _read(rest, game_names)
        if is_spare and not _read(text, game_names):
            found = [(int(match["minutes"]), rest)]
    if not found:
        return None, text
    if len(found) > 1:
        raise Refusal("arena-two-lengths")
    [(minutes, rest)] = found
    parse_request(rest, game_names)  # beside a word that is not understood, this may be no length at all
    if not SHORTEST_MINUTES <= minutes <= LONGEST_MINUTES:
        raise Refusal("arena-length", least=SHORTEST_MINUTES, most=LONGEST_MINUTES)
    return round(minutes), " ".join(rest.split())


def _number(figures: str) -> float:
    return float(figures.replace(",", "."))


def _read(text: str, game_names: Mapping[str, str]) -> Request | None:
    try:
        return parse_request(text, game_names)
    except Refusal:
        return None
