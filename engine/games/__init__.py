"""The rules of the games, behind one protocol. No I/O, and no randomness but the seed."""

from collections.abc import Iterable, Iterator

from engine.games.geier import Geier
from engine.games.jungo import Jungo
from engine.games.protocol import Decision, Game, Refusal, View, decision_for
from engine.games.shuffle import new_seed, seed_hash

__all__ = [
    "GAMES",
    "Decision",
    "Game",
    "Geier",
    "Jungo",
    "Refusal",
    "View",
    "decision_for",
    "new_seed",
    "replay",
    "seed_hash",
]

GAMES: dict[str, type[Game]] = {"jungo": Jungo, "geier": Geier}


def replay(start: Game, moves: Iterable[tuple[int, str]]) -> Iterator[Game]:
    """Every position from `start` on, as each (seat, move) is played."""
    position = start
    yield position
    for seat, move in moves:
        position = position.play(seat, move)
        yield position
