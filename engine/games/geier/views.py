"""What a player of Geier sees, which is all that an onlooker sees."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from engine.games.protocol import Decision
from engine.games.spec import Score


class RoundView(TypedDict):
    pot: list[int]
    bids: list[int]
    taker: int | None


class GeierView(TypedDict):
    pot: list[int]
    prizes_left: list[int]
    hands: list[list[int]]  # a face-down bid still counts as unspent
    scores: list[int]
    rounds: list[RoundView]


GeierDecision = Decision[GeierView]


def narrate(before: GeierView, move: str, after: GeierView, names: Sequence[str]) -> Iterator[str]:
    yield move
    for last in after["rounds"][len(before["rounds"]) :]:
        taker = "nobody" if last["taker"] is None else names[last["taker"]]
        pot, scores = " ".join(f"{prize:+}" for prize in last["pot"]), " ".join(map(str, after["scores"]))
        yield f"Round {len(after['rounds'])}: {taker} takes {pot}. Scores: {scores}"


def score(view: GeierView, seat: int, turns: int) -> Score:
    points = view["scores"][seat]
    return Score((-points,), {"points": points, "count": abs(points)})
