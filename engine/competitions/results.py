"""The result of one tournament game, and what counts as a forfeit or a withdrawal."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.games.protocol import places_by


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
