"""What every game offers, and the few ideas that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self

from typing_extensions import TypeVar

View = dict[str, Any]
V = TypeVar("V", default=View)  # one game's own type of view


class Refusal(ValueError):
    """A move or request that is not allowed. `reason` is a stable key; `facts` fill in its wording."""

    def __init__(self, reason: str, **facts: str | int) -> None:
        details = ", ".join(f"{name}={value}" for name, value in facts.items())
        super().__init__(f"{reason} ({details})" if details else reason)
        self.reason = reason
        self.facts = facts


@dataclass(frozen=True, slots=True)
class Decision(Generic[V]):
    """All that a player, human or not, may know when it has to move."""

    game: str
    rules: str
    seat: int
    view: V
    legal: list[str]


class Game(Protocol):
    """One position of a game. It never changes: `play` returns the next one."""

    name: ClassVar[str]
    rule_sets: ClassVar[tuple[str, ...]]
    player_counts: ClassVar[range]
    simultaneous: ClassVar[bool]
    most_turns: ClassVar[int]

    @classmethod
    def deal(cls, players: int, seed: str, rules: str = "basic") -> Self:
        """The first position. The same seed always gives the same cards."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self: ...

    def to_json(self) -> dict[str, Any]:
        """The whole position, secrets included."""

    @property
    def rules(self) -> str: ...

    @property
    def turn(self) -> int:
        """How many turns (or rounds, where all move at once) are complete."""

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that are awaited; none once the game is over."""

    @property
    def places(self) -> tuple[int, ...] | None:
        """Each seat's place, or None while the game goes on."""

    def legal_moves(self, seat: int) -> list[str]: ...

    def play(self, seat: int, move: str) -> Self:
        """The position after a move. Raises `Refusal` if the move is not legal."""

    def view(self, seat: int) -> View:
        """What one seat knows."""

    def public_view(self) -> View:
        """What an onlooker knows."""


def decision_for(game: Game, seat: int) -> Decision:
    return Decision(game.name, game.rules, seat, game.view(seat), game.legal_moves(seat))


def places_by(costs: Sequence[float]) -> tuple[int, ...]:
    """Places as in sport (1, 2, 2, 4), the lowest cost first."""
    return tuple(1 + sum(other < cost for other in costs) for cost in costs)


def check_setup(game: type[Game], players: int, rules: str) -> None:
    counts = game.player_counts
    if players not in counts:
        raise Refusal("player-count", least=counts[0], most=counts[-1])
    if rules not in game.rule_sets:
        raise Refusal("unknown-rules", rules=rules)


def check_awaited(game: Game, seat: int) -> None:
    if not game.to_move:
        raise Refusal("game-over")
    if seat not in game.to_move:
        raise Refusal("not-your-turn")


def parse_move(move: str, arities: dict[str, int]) -> tuple[str, list[int]]:
    """Splits a move into its verb and numbers. Each move has one spelling, so `bid 07` is refused."""
    verb, *words = move.split(" ")
    plain = all(word.isascii() and word.isdigit() and len(word) < 4 and word == str(int(word)) for word in words)
    if not plain or arities.get(verb) != len(words):
        raise Refusal("malformed-move")
    return verb, [int(word) for word in words]
