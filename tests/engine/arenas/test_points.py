import pytest

from engine.competitions.arena.scoring import half_points, standings
from engine.competitions.model import Entrant, Match


@pytest.mark.parametrize(
    ("places", "forfeits", "points"),
    [
        ([2, 1], [], [0, 12]),
        ([1, 2, 3], [], [12, 6, 0]),
        ([4, 3, 2, 1], [], [0, 4, 8, 12]),
        ([1, 2, 3, 4, 5], [], [12, 9, 6, 3, 0]),
        ([1, 1, 3, 4, 5], [], [10.5, 10.5, 6, 3, 0]),
        ([1, 1, 1], [], [6, 6, 6]),
        ([1, 2, 3, 4], [0], [0, 12, 8, 4]),
        ([1, 1, 1], [0, 2], [0, 12, 0]),
        ([1, 1, 1], [0, 1, 2], [0, 0, 0]),
    ],
)
def test_places_are_evenly_spaced_from_12_to_0(places, forfeits, points):
    match = Match(players=list(range(len(places))), places=places, forfeits=forfeits)
    assert [each / 2 for each in half_points(match)] == points


def test_first_places_break_a_tie_and_nobody_has_a_medal_without_points():
    games = [Match(players=[0, 1, 2], places=places) for places in ([2, 1, 3], [2, 3, 1], None)]
    rows = standings([Entrant(name=name) for name in "ABCD"], games)
    assert [(row.player, row.place, row.points, row.played, row.medal) for row in rows] == [
        (1, 1, 12, 2, 1),
        (2, 1, 12, 2, 1),
        (0, 3, 12, 2, 3),
        (3, 4, 0, 0, None),
    ]
    assert [row.medal for row in standings([Entrant(name=name) for name in "AB"], [])] == [None, None]
