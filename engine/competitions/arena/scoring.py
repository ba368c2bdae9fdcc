"""An arena's points. First place scores 12 and last place 0, with the places between evenly spaced."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.competitions.model import Entrant, Match
from engine.competitions.ranking import MEDALS, Standing

WIN = 12  # so that the places at a table of any size score whole points


def half_points(match: Match) -> list[int]:
    """Twice what each seat has scored, as a tie splits the points of its places. A forfeit scores nothing."""
    assert match.places is not None
    places = [place for player, place in zip(match.players, match.places, strict=True) if player not in match.forfeits]
    return [
        0
        if player in match.forfeits
        else WIN
        * (2 * len(match.forfeits) + sum((place < other) + (place <= other) for other in places) - 1)
        // (len(match.players) - 1)
        for player, place in zip(match.players, match.places, strict=True)
    ]


def standings(entrants: Sequence[Entrant], matches: Iterable[Match]) -> list[Standing]:
    """The table, best first: by points, and then by first places."""
    halves, firsts, games, forfeits = (Counter[int]() for _ in range(4))
    for match in (each for each in matches if each.places):
        scores = half_points(match)
        for player, score in zip(match.players, scores, strict=True):
            halves[player] += score
            firsts[player] += min(scores) < score == max(scores)
            (forfeits if player in match.forfeits else games)[player] += 1
    places: dict[tuple[int, int], int] = {}
    rows: list[Standing] = []
    for player in sorted(range(len(entrants)), key=lambda each: (halves[each], firsts[each]), reverse=True):
        place = places.setdefault((halves[player], firsts[player]), len(rows) + 1)
        rows.append(
            Standing(
                player=player,
                place=place,
                points=Fraction(halves[player], 2),
                sonneborn_berger=Fraction(),
                first_places=firsts[player],
                played=games[player],
                forfeits=forfeits[player],
                withdrawn=entrants[player].withdrawn,
                encounters={},
                medal=place if place <= MEDALS and halves[player] else None,
            )
        )
    return rows
