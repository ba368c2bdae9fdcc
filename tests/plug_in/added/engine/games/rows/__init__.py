"""Rows, a toy: everyone bids in secret and pays their bid, and then the lowest bidder picks one of two prizes."""

from dataclasses import asdict, dataclass, replace

from engine.games.protocol import Refusal, check_awaited, check_setup, places_by
from engine.games.shuffle import shuffled
from engine.games.spec import GameSpec, Prompt

ROUNDS = 3


@dataclass(frozen=True)
class Rows:
    name = "rows"
    rule_sets = ("basic",)
    player_counts = range(2, 6)
    simultaneous = True
    most_turns = 2 * ROUNDS
    rules = "basic"

    prizes: list
    bids: list
    scores: list
    turn: int = 0

    @classmethod
    def deal(cls, players, seed, rules="basic"):
        check_setup(cls, players, rules)
        return cls(shuffled(range(2, 2 + 2 * ROUNDS), seed, "prizes"), [None] * players, [0] * players)

    @classmethod
    def from_json(cls, data):
        return cls(**data)

    def to_json(self):
        return asdict(self)

    @property
    def picker(self):
        return None if None in self.bids else self.bids.index(min(self.bids))

    @property
    def to_move(self):
        if self.turn == ROUNDS:
            return ()
        return tuple(seat for seat, bid in enumerate(self.bids) if bid is None) or (self.picker,)

    @property
    def places(self):
        return None if self.to_move else places_by([-score for score in self.scores])

    def legal_moves(self, seat):
        moves = ["bid 1", "bid 2", "bid 3"] if self.picker is None else ["row 0", "row 1"]
        return moves if seat in self.to_move else []

    def play(self, seat, move):
        check_awaited(self, seat)
        if move not in self.legal_moves(seat):
            raise Refusal("malformed-move")
        number = int(move.split()[1])
        if self.picker is None:
            return replace(self, bids=[number if each == seat else bid for each, bid in enumerate(self.bids)])
        scores = [score - bid for score, bid in zip(self.scores, self.bids, strict=True)]
        scores[seat] += self.prizes[2 * self.turn + number]
        return replace(self, bids=[None] * len(scores), scores=scores, turn=self.turn + 1)

    def view(self, seat):
        return self.public_view()

    def public_view(self):
        return {"rows": self.prizes[2 * self.turn :][:2], "picker": self.picker, "scores": self.scores}


def prompt(position):
    is_picking = position.picker is not None
    return Prompt(2 * position.turn + is_picking, position.to_move, sealed=not is_picking)


SPEC = GameSpec(Rows, tournament_turn=15, tournament_cap=300, prompt=prompt)
