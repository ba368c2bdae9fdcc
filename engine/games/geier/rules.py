"""The rules of Geier."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from engine.games.geier.views import GeierView
from engine.games.protocol import Refusal, View, check_awaited, check_setup, parse_move, places_by
from engine.games.shuffle import shuffled

CARDS = tuple(range(1, 16))
PRIZES = (*range(-5, 0), *range(1, 11))


class FinishedRound(NamedTuple):
    pot: tuple[int, ...]
    bids: tuple[int, ...]
    taker: int | None


def taker_of(pot: int, bids: Sequence[int]) -> int | None:
    """The seat that takes a pot of this sum, or None if every bid is cancelled."""
    unique = [bid for bid in bids if bids.count(bid) == 1]
    if not unique:
        return None
    return bids.index(max(unique) if pot >= 0 else min(unique))


@dataclass(frozen=True)
class Geier:
    name: ClassVar[str] = "geier"
    rule_sets: ClassVar[tuple[str, ...]] = ("basic",)
    player_counts: ClassVar[range] = range(2, 7)
    simultaneous: ClassVar[bool] = True
    most_turns: ClassVar[int] = len(PRIZES)

    prizes: tuple[int, ...]  # all fifteen, in the order they are turned up
    face_down: tuple[int | None, ...]
    rounds: tuple[FinishedRound, ...] = ()
    rules: str = "basic"

    @classmethod
    def deal(cls, players: int, seed: str, rules: str = "basic") -> Self:
        check_setup(cls, players, rules)
        return cls(tuple(shuffled(PRIZES, seed, "prizes")), (None,) * players)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        rounds = tuple(FinishedRound(tuple(pot), tuple(bids), taker) for pot, bids, taker in data["rounds"])
        return cls(tuple(data["prizes"]), tuple(data["face_down"]), rounds)

    def to_json(self) -> dict[str, Any]:
        rounds = [[list(pot), list(bids), taker] for pot, bids, taker in self.rounds]
        return {"prizes": list(self.prizes), "face_down": list(self.face_down), "rounds": rounds}

    @property
    def turn(self) -> int:
        return len(self.rounds)

    @cached_property  # a table asks some twenty times for each bid
    def to_move(self) -> tuple[int, ...]:
        if self.turn == len(self.prizes):
            return ()
        return tuple(seat for seat, bid in enumerate(self.face_down) if bid is None)

    @property
    def places(self) -> tuple[int, ...] | None:
        return None if self.to_move else places_by([-score for score in self._scores()])

    def legal_moves(self, seat: int) -> list[str]:
        return [f"bid {card}" for card in self._hand(seat)] if seat in self.to_move else []

    def play(self, seat: int, move: str) -> Self:
        check_awaited(self, seat)
        _, (card,) = parse_move(move, {"bid": 1})
        if card not in CARDS:
            raise Refusal("no-such-card")
        if any(finished.bids[seat] == card for finished in self.rounds):
            raise Refusal("card-spent", card=card)
        face_down = (*self.face_down[:seat], card, *self.face_down[seat + 1 :])
        bids = tuple(bid for bid in face_down if bid is not None)
        if len(bids) < len(face_down):
            return replace(self, face_down=face_down)
        pot = self._pot()
        finished = FinishedRound(pot, bids, taker_of(sum(pot), bids))
        return replace(self, face_down=(None,) * len(bids), rounds=(*self.rounds, finished))

    def view(self, seat: int) -> View:
        return self.public_view()

    def public_view(self) -> View:
        view: GeierView = {
            "pot": list(self._pot()),
            "prizes_left": sorted(self.prizes[self.turn + 1 :]),
            "hands": [list(hand) for hand in self._hands],
            "scores": self._scores(),
            "rounds": [{"pot": list(pot), "bids": list(bids), "taker": taker} for pot, bids, taker in self.rounds],
        }
        return dict(view)

    def _pot(self) -> tuple[int, ...]:
        carried = self.rounds[-1].pot if self.rounds and self.rounds[-1].taker is None else ()
        return carried + self.prizes[self.turn : self.turn + 1]

    @cached_property  # every seat's view has them all
    def _hands(self) -> tuple[list[int], ...]:
        return tuple(map(self._hand, range(len(self.face_down))))

    def _hand(self, seat: int) -> list[int]:
        spent = {finished.bids[seat] for finished in self.rounds}
        return [card for card in CARDS if card not in spent]

    def _scores(self) -> list[int]:
        scores = [0] * len(self.face_down)
        for pot, _, taker in self.rounds:
            if taker is not None:
                scores[taker] += sum(pot)
        return scores
