"""Who sits with whom in each round, so that every pair meets. Players are numbered from 0."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal

from engine.games import SPECS, Refusal

Format = Literal["duel", "group"]
Seating = tuple[int, ...]  # the players, in seat order
Schedule = tuple[tuple[Seating, ...], ...]  # the tables of each round

LARGEST_FIELD = 32
_SMALLEST_FIELD = {"duel": 2, "group": 3}


def default_format(game: str, players: int) -> Format:
    return "duel" if players <= SPECS[game].largest_duel_field else "group"


def smallest_field(tables: Format) -> int:
    """How many players the format needs. Computers fill a smaller field up to it."""
    if tables not in _SMALLEST_FIELD:
        raise Refusal("unknown-format", tables=tables)
    return _SMALLEST_FIELD[tables]


def schedule(players: int, tables: Format) -> Schedule:
    """The rounds of a round-robin. Only a duel with an odd field leaves somebody out of a round: that is the bye."""
    least = smallest_field(tables)
    if not least <= players <= LARGEST_FIELD:
        raise Refusal("field-size", least=least, most=LARGEST_FIELD)
    return _berger(players) if tables == "duel" else _groups()[players]


def _berger(players: int) -> Schedule:
    # The last player of an even field stays put, and the rest go round. In an odd field that player is the bye.
    fixed = players - 1 + players % 2
    half = (fixed + 1) // 2
    rounds = []
    for index in range(fixed):
        rival = index * half % fixed
        first = (fixed, rival) if index % 2 else (rival, fixed)
        rest = [((rival + step) % fixed, (rival - step) % fixed) for step in range(1, half)]
        rounds.append(tuple(rest if players % 2 else [first, *rest]))
    return tuple(rounds)


@cache
def _groups() -> dict[int, Schedule]:
    """The group schedules by field size.

    Where every pair can meet exactly once, they are classical resolvable designs, less a few players. The others, and
    everybody's seats, were found by simulated annealing. Commit 17918d4 has that program in engine/tournaments/design.
    """
    stored = json.loads(files(__package__).joinpath("groups.json").read_text(encoding="utf-8"))
    return {int(size): tuple(tuple(map(tuple, tables)) for tables in rounds) for size, rounds in stored.items()}
