"""What a player of Jungo sees. An onlooker sees all of it but `hand` and `pending`."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from engine.games.protocol import Decision
from engine.games.spec import Score


class CombinationView(TypedDict):
    cards: list[str]
    value: int
    seat: int


class TurnView(TypedDict):
    seat: int
    action: str
    cards: list[str]
    value: int | None
    settled: str | None
    settled_cards: list[str]


class JungoView(TypedDict):
    step: str
    turn: int
    mover: int
    table: CombinationView | None
    beaten: list[str]
    hand_sizes: list[int]
    deck: int
    discards: list[str]
    known: list[list[str]]
    log: list[TurnView]
    hand: NotRequired[list[str]]
    pending: NotRequired[list[str]]


JungoDecision = Decision[JungoView]


def narrate(before: JungoView, move: str, after: JungoView, names: Sequence[str]) -> Iterator[str]:
    verb, *numbers = move.split()
    if verb in ("play", "jungo"):
        start, count, value = map(int, numbers)
        told = f"{verb} {' '.join(before['hand'][start : start + count] + before['pending'])} as {value}"
    elif verb == "draw":
        told = f"draw {' '.join(after['pending']) or 'nothing'}"
    else:
        told = f"{verb} {' '.join(before['pending'][: 1 if verb == 'place' else None])}"
    yield told if after["hand"] == before["hand"] else f"{told}  (hand: {' '.join(after['hand']) or 'empty'})"


def score(view: JungoView, seat: int, turns: int) -> Score:
    """Scores a seat by the turns that it took to go out, or else by the cards that it still holds."""
    cards = view["hand_sizes"][seat]
    return Score((cards, 0 if cards else turns), {"count": cards, "turns": turns})
