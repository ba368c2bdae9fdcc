"""How much the bot is used."""

from typing import NamedTuple

PERIODS_IN_DAYS = (1, 7, 30)  # each ends now, and begins at a midnight by UTC


class Usage(NamedTuple):
    people: list[int]  # in each period
    groups: list[int]
    games: list[int]
    all_people: int
    all_groups: int
    open_tables: int
