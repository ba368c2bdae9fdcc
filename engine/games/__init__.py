"""The rules of the games, behind one protocol. No I/O, and no randomness but the seed."""

from collections.abc import Iterable, Iterator
from importlib import import_module

from engine.games.geier.rules import Geier
from engine.games.jungo.rules import Jungo
from engine.games.protocol import Decision, Game, Refusal, View, decision_for
from engine.games.shuffle import new_seed, seed_hash
from engine.games.spec import GameSpec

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

# The registry. Each name is a folder here, in `engine.opponents` and in `bot.games`. Menus keep this order.
_NAMES = ("jungo", "geier")

SPECS: dict[str, GameSpec] = {name: import_module(f"{__name__}.{name}").SPEC for name in _NAMES}
GAMES: dict[str, type[Game]] = {name: spec.rules for name, spec in SPECS.items()}


def replay(start: Game, moves: Iterable[tuple[int, str]]) -> Iterator[Game]:
    """Every position from `start` on, as each (seat, move) is played."""
    position = start
    yield position
    for seat, move in moves:
        position = position.play(seat, move)
        yield position
