"""Schedules in which every pair meets exactly once: classical resolvable designs, less a few players."""

from collections.abc import Collection
from itertools import product

from engine.competitions.design import Rounds

Vector = tuple[int, ...]

# No three of these points of the 5 x 5 plane are in line, so no table loses more than two of them.
_OVAL = [5 * x + y for x, y in product(range(5), repeat=2) if (x * x + 2 * y * y) % 5 == 1]
# A whole table goes, and two players from a table that never shares anyone with it.
_LINE_AND_TWO = range(7)


def exact_design(players: int) -> Rounds | None:
    """The design for a field of this size, if one is known here."""
    if 3 <= players <= 5:
        return [[list(range(players))]]
    if players == 9:
        return _affine_plane(3)
    if players in (15, 16):
        return _without(_moore_design(5, [((1,), (2,))]), range(players, 16))
    if 18 <= players <= 25:
        return _without(_affine_plane(5), _LINE_AND_TWO if players == 18 else _OVAL[: 25 - players])
    if players in (27, 28):
        return _without(_moore_design(3, [((1, 0), (0, 1)), ((1, 1), (2, 1))]), range(players, 28))
    return None


def _affine_plane(prime: int) -> Rounds:
    """Players are the points of a square grid; the tables of a round are the lines of one slope."""
    line = range(prime)
    upright = [[prime * x + y for y in line] for x in line]
    return [upright, *([[prime * x + (slope * x + shift) % prime for x in line] for shift in line] for slope in line)]


def _moore_design(prime: int, starters: list[tuple[Vector, Vector]]) -> Rounds:
    """E. H. Moore's tables of four: three copies of a finite field, and one player more.

    Field elements are vectors modulo `prime`. Each starter is some a with a * sqrt(-1), and the starters with their
    negatives are all the elements but zero.
    """
    field = list(product(range(prime), repeat=len(starters[0][0])))

    def pair(centre: Vector, step: Vector, copy: int) -> list[int]:
        ends = (tuple((c + sign * s) % prime for c, s in zip(centre, step, strict=True)) for sign in (1, -1))
        return [3 * field.index(end) + copy % 3 for end in ends]

    return [
        [
            [3 * index, 3 * index + 1, 3 * index + 2, 3 * len(field)],
            *(pair(centre, a, copy) + pair(centre, b, copy + 1) for a, b in starters for copy in range(3)),
        ]
        for index, centre in enumerate(field)
    ]


def _without(rounds: Rounds, absent: Collection[int]) -> Rounds:
    """The same schedule with some players gone, and the rest numbered from 0 again."""
    kept = sorted(player for table in rounds[0] for player in table if player not in absent)
    thinned = [[[kept.index(player) for player in table if player in kept] for table in tables] for tables in rounds]
    return [[table for table in tables if table] for tables in thinned]
