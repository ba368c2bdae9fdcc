"""Reads what is typed after `/tournament`, in English or Russian and in any order.

Each kind of word is taken from the phrase with all its readings, for the organiser to choose from. A word that is left
over refuses the phrase, as it could change the meaning of the rest. Date libraries did worse: see docs/figures.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.competitions.calendar import vocabulary as words
from engine.competitions.calendar.typed import bare_numbers, clock_words, day_words
from engine.competitions.calendar.typed.readings import TypedTime
from engine.competitions.calendar.typed.said import Said, combined
from engine.competitions.calendar.typed.scanner import Scanner
from engine.competitions.schedules import Format
from engine.games import Refusal


@dataclass(frozen=True, slots=True)
class Request:
    """What was asked for. Whatever was left unsaid is None."""

    game: str | None
    tables: Format | None
    when: TypedTime | None


def parse_request(text: str, game_names: Mapping[str, str]) -> Request:
    """Reads a game, a format and a time. `game_names` are patterns, by game. Raises `Refusal`, and nothing else."""
    phrase = Scanner(text)
    games, formats = set(phrase.take_keys(game_names.items())), set(phrase.take_keys(words.FORMATS.items()))
    if len(games) > 1:
        raise Refusal("two-games")
    if len(formats) > 1:
        raise Refusal("two-formats")
    return Request(next(iter(games), None), next(iter(formats), None), _read_when(phrase))


def _read_when(phrase: Scanner) -> TypedTime | None:
    phrase.use_figures()
    # Longer wordings go first, as they hold the words of shorter ones: "every 2 weeks", "2 weeks from now", "at 2".
    parts = [
        *clock_words.take_zones(phrase),
        *day_words.take_beginning(phrase),
        *day_words.take_repeats(phrase),
        *clock_words.take_delays(phrase),
        *clock_words.take_spoken_clocks(phrase),
        *day_words.take_nth_weekdays(phrase),
        *day_words.take_months_later(phrase),
        *day_words.take_dates(phrase),
        *day_words.take_days(phrase),
    ]
    parts += [*bare_numbers.take_bare_day(phrase, parts), *clock_words.take_ranges(phrase)]
    if day_parts := phrase.take_keys((part, pattern) for pattern, part in words.DAY_PARTS.items()):
        parts.append([Said(day_parts=tuple(day_parts))])
    parts += clock_words.take_clocks(phrase, bare_hour=bool(parts))
    phrase.take(words.STARTING)  # before a time of day it adds nothing
    phrase.finish()
    return TypedTime(tuple(combined(parts))) if parts else None
