"""Standings and the crosstable, as a pure function of the results. Scores are exact, so a tie is a true tie."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, groupby, pairwise, permutations
from typing import NamedTuple

from engine.games.protocol import places_by

MEDALS = 3


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. `players` and `places` go by seat; `forfeits` names players, not seats.

    A seat that belongs to no entrant is None. A seat that a computer holds for an absent or withdrawn entrant is
    still that entrant's, and a forfeit.
    """

    players: Sequence[int | None]
    places: Sequence[int]
    forfeits: Collection[int] = ()
    walkover: bool = False  # no card was dealt

    def __post_init__(self) -> None:
        entrants = [player for player in self.players if player is not None]
        if len(self.places) != len(self.players):
            raise ValueError(f"{len(self.players)} seats cannot have {len(self.places)} places")
        if len(set(entrants)) < len(entrants):
            raise ValueError(f"a player has two seats in {self.players}")
        if not set(self.forfeits) <= set(entrants):
            raise ValueError(f"the forfeits {self.forfeits} are not all among the players {self.players}")

    @property
    def final_places(self) -> tuple[int, ...]:
        """The places by seat once the forfeiters have been put last."""
        seats = zip(self.players, self.places, strict=True)
        return places_by([math.inf if player in self.forfeits else place for player, place in seats])


def is_withdrawn(player: int, results: Iterable[Result]) -> bool:
    """Whether a player has forfeited two games in a row. Results come in round order; a bye breaks no row."""
    forfeited = (player in result.forfeits for result in results if player in result.players)
    return any(first and second for first, second in pairwise(forfeited))


class Encounter(NamedTuple):
    """One cell of the crosstable: how a player did against one rival, over all their meetings."""

    score: Fraction  # the mean of 1, 1/2 or 0 for each meeting
    meetings: int
    forfeited: int  # the meetings that this player forfeited


@dataclass(frozen=True, slots=True)
class Standing:
    """One row of the table. `encounters` holds every rival against whom there is a result."""

    player: int
    place: int | None  # as in sport (1, 2, 2, 4). None only in a stored result that has `struck` rows
    points: Fraction
    sonneborn_berger: Fraction
    first_places: int
    played: int  # neither forfeited nor won by walkover
    forfeits: int
    withdrawn: bool
    encounters: Mapping[int, Encounter]
    by_encounter: bool = False  # level on points with others, and the results among them told some apart
    medal: int | None = None  # the place, if it is among the first three and has points

    @property
    def struck(self) -> bool:
        """Up to release 0.2.0, whoever missed over half of their games had no place. Now everyone has one."""
        return self.place is None


def standings(
    entrants: int,
    results: Iterable[Result],
    *,
    unfinished: Iterable[Sequence[int | None]] = (),
    withdrawn: Collection[int] = (),
    at_once: bool = False,
    capped: Mapping[tuple[int, int], float] | None = None,
) -> list[Standing]:
    """The table of players 0 to `entrants` - 1, best first, from results in round order. Every result counts.

    `unfinished` lists the tables that have no result. A withdrawn player has lost those to everyone else at them.
    `withdrawn` adds those who were taken out other than by two forfeits in a row. With `at_once` the games had no
    order, so no forfeits are in a row. `capped[a, b]` is the most that a scores in all meetings with b.
    """
    field, capped = range(entrants), capped or {}
    games, dropouts = (list(results), set()) if at_once else _forfeit_after_withdrawal(field, results)
    out = dropouts | set(withdrawn)
    unplayed = [Result(table, [1] * len(table), out.intersection(table), walkover=True) for table in unfinished]
    forfeits = Counter(player for game in games + unplayed for player in set(game.forfeits))
    played = Counter(player for game in games if not game.walkover for player in {*game.players} - {*game.forfeits})

    encounters = _crosstable(field, games, unplayed, capped)
    scores = {a: {b: met.score for b, met in encounters[a].items()} for a in field}
    points = {a: sum(scores[a].values(), Fraction()) for a in field}
    berger = {a: sum((score * points[b] for b, score in scores[a].items()), Fraction()) for a in field}
    decided = games + [game for game in unplayed if len(game.players) - len(game.forfeits) < 2]
    firsts = Counter(a for game in decided for a in _winners(game) if all((a, b) not in capped for b in game.forfeits))

    ties = [_by_direct_encounter(level, scores) for level in _split(field, points.__getitem__)]
    told_apart = {player for groups in ties if len(groups) > 1 for group in groups for player in group}
    tiers = [
        tier
        for groups in ties
        for still_level in groups
        for tier in _split(still_level, lambda player: (berger[player], firsts[player]))
    ]
    places: dict[int, int] = {}
    for tier in tiers:
        places |= dict.fromkeys(tier, len(places) + 1)
    return [
        Standing(
            a,
            place,
            points[a],
            berger[a],
            firsts[a],
            played[a],
            forfeits[a],
            a in out,
            encounters[a],
            a in told_apart,
            place if place <= MEDALS and points[a] else None,
        )
        for a, place in places.items()
    ]


def _forfeit_after_withdrawal(field: range, results: Iterable[Result]) -> tuple[list[Result], set[int]]:
    """The results with every game of a withdrawn player made a forfeit, and who those players are."""
    games: list[Result] = []
    out: set[int] = set()
    for result in results:
        seated = {player for player in result.players if player is not None}
        if not seated <= set(field):
            raise ValueError(f"the players {result.players} are not all among {len(field)} entrants")
        games.append(replace(result, forfeits={*result.forfeits, *(seated & out)}))
        out |= {player for player in set(result.forfeits) - out if is_withdrawn(player, games)}
    return games, out


def _places_of(game: Result) -> dict[int, int]:
    return {player: place for player, place in zip(game.players, game.final_places, strict=True) if player is not None}


def _crosstable(
    field: range, games: list[Result], unplayed: list[Result], capped: Mapping[tuple[int, int], float]
) -> dict[int, dict[int, Encounter]]:
    halves: dict[tuple[int, int], list[int]] = defaultdict(list)
    forfeited: Counter[tuple[int, int]] = Counter()
    for index, game in enumerate(games + unplayed):
        places = _places_of(game)
        for a, b in permutations(places, 2):
            if index < len(games) or a in game.forfeits or b in game.forfeits:
                forfeited[a, b] += a in game.forfeits
                halves[a, b].append(0 if a in game.forfeits else (places[a] <= places[b]) + (places[a] < places[b]))
    table: dict[int, dict[int, Encounter]] = {player: {} for player in field}
    for (a, b), scored in sorted(halves.items()):
        earned = int(min(sum(scored), 2 * capped.get((a, b), math.inf)))
        table[a][b] = Encounter(Fraction(earned, 2 * len(scored)), len(scored), forfeited[a, b])
    return table


def _winners(game: Result) -> list[int]:
    """Who came first. A first place may be shared, but must beat somebody: a draw is none."""
    places = _places_of(game)
    return [player for player, place in places.items() if min(places.values()) == place < max(places.values())]


def _split(players: Sequence[int], merit: Callable[[int], Fraction | tuple[Fraction, int]]) -> list[list[int]]:
    """Groups of equal merit, the best first."""
    return [list(level) for _, level in groupby(sorted(players, key=merit, reverse=True), key=merit)]


def _by_direct_encounter(tied: list[int], scores: Mapping[int, Mapping[int, Fraction]]) -> list[list[int]]:
    """Splits a tie by the points scored among the tied, and each smaller tie again. It stands until all have met."""
    if not all(b in scores[a] for a, b in combinations(tied, 2)):
        return [tied]
    groups = _split(tied, lambda a: sum((scores[a][b] for b in tied if b != a), Fraction()))
    if len(groups) == 1:
        return groups
    return [smaller for group in groups for smaller in _by_direct_encounter(group, scores)]
