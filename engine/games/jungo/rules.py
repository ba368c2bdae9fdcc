"""The rules of Jungo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from engine.games.jungo.cards import DECK, VALUES, Cards, combinations, with_card, without
from engine.games.protocol import Refusal, View, check_awaited, check_setup, parse_move, places_by
from engine.games.shuffle import shuffled

TURN_CAP = 500
_LOG_LENGTH = 10
_ARITIES = {"play": 3, "jungo": 3, "place": 1, "draw": 0, "take": 0, "discard": 0}


class Combination(NamedTuple):
    cards: Cards
    value: int
    seat: int

    def to_json(self) -> dict[str, Any]:
        return {"cards": list(self.cards), "value": self.value, "seat": self.seat}


class LoggedTurn(NamedTuple):
    """A turn as everyone saw it."""

    seat: int
    action: str  # play, jungo, draw or pass
    cards: Cards = ()
    value: int | None = None
    settled: str | None = None  # take or discard
    settled_cards: Cards = ()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        cards, settled_cards = tuple(data["cards"]), tuple(data["settled_cards"])
        return cls(data["seat"], data["action"], cards, data["value"], data["settled"], settled_cards)

    def to_json(self) -> dict[str, Any]:
        seat, action, cards, value, settled, settled_cards = self
        return {
            "seat": seat,
            "action": action,
            "cards": list(cards),
            "value": value,
            "settled": settled,
            "settled_cards": list(settled_cards),
        }


@dataclass(frozen=True, slots=True)
class Jungo:
    name: ClassVar[str] = "jungo"
    rule_sets: ClassVar[tuple[str, ...]] = ("basic", "box")
    player_counts: ClassVar[range] = range(2, 6)
    simultaneous: ClassVar[bool] = False
    most_turns: ClassVar[int] = TURN_CAP

    seed: str
    rules: str
    hands: tuple[Cards, ...]
    known: tuple[Cards, ...]
    deck: Cards  # top card first
    discards: Cards = ()
    table: Combination | None = None
    pending: Cards = ()
    step: str = "turn"
    turn: int = 0
    log: tuple[LoggedTurn, ...] = ()

    @classmethod
    def deal(cls, players: int, seed: str, rules: str = "basic") -> Self:
        check_setup(cls, players, rules)
        deck = tuple(shuffled(DECK, seed, "deck"))
        size = 10 if players <= 3 else 8
        hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
        return cls(seed, rules, hands, ((),) * players, deck[players * size :])

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        # Written out because it runs for every tap, and pydantic takes twice as long.
        table = data["table"]
        return cls(
            seed=data["seed"],
            rules=data["rules"],
            hands=tuple(map(tuple, data["hands"])),
            known=tuple(map(tuple, data["known"])),
            deck=tuple(data["deck"]),
            discards=tuple(data["discards"]),
            table=table and Combination(tuple(table["cards"]), table["value"], table["seat"]),
            pending=tuple(data["pending"]),
            step=data["step"],
            turn=data["turn"],
            log=tuple(map(LoggedTurn.from_json, data["log"])),
        )

    def to_json(self) -> dict[str, Any]:
        return self._face_up() | {
            "seed": self.seed,
            "rules": self.rules,
            "hands": [list(hand) for hand in self.hands],
            "deck": list(self.deck),
            "pending": list(self.pending),
        }

    @property
    def to_move(self) -> tuple[int, ...]:
        return (self._mover,) if self.turn < TURN_CAP and all(self.hands) else ()

    @property
    def places(self) -> tuple[int, ...] | None:
        return None if self.to_move else places_by([len(hand) for hand in self.hands])

    def legal_moves(self, seat: int) -> list[str]:
        if seat not in self.to_move:
            return []
        hand = self.hands[seat]
        if self.step == "turn":
            plays = [
                f"play {at} {count} {value}" for at, count, value in combinations(hand) if self._beats(count, value)
            ]
            return [*plays, "draw"] if self.deck or self.discards or self.table else plays
        if self.step == "beaten":
            return ["take", "discard"]
        moves = [f"place {position}" for position in range(len(hand) + 1)]
        if self.step == "drawn" and self.rules == "box":
            values = VALUES[self.pending[0]]
            calls = [*((0, 0, value) for value in values), *(c for c in combinations(hand) if c[2] in values)]
            moves.append("discard")
            moves += [f"jungo {at} {count} {value}" for at, count, value in calls if self._beats(count + 1, value)]
        return moves

    def play(self, seat: int, move: str) -> Self:
        check_awaited(self, seat)
        verb, numbers = parse_move(move, _ARITIES)
        match self.step, verb:
            case "turn", "play":
                return self._lay(verb, *numbers)
            case "turn", "draw":
                return self._draw()
            case "beaten", "take":
                known = self._for_mover(self.known, sorted(self.known[seat] + self.pending))
                return replace(self, step="taken", known=known, log=self._log_settled(verb))
            case "beaten", "discard":
                return self._discard()
            case "drawn" | "taken", "place":
                return self._place(*numbers)
            case "drawn", "discard" | "jungo":
                if self.rules != "box":
                    raise Refusal("box-rules-only")
                return self._discard() if verb == "discard" else self._lay(verb, *numbers)
        raise Refusal(f"step-{self.step}")

    def view(self, seat: int) -> View:
        pending = list(self.pending) if seat == self._mover else []
        return self.public_view() | {"hand": list(self.hands[seat]), "pending": pending}

    def public_view(self) -> View:
        return self._face_up() | {
            "hand_sizes": [len(hand) for hand in self.hands],
            "deck": len(self.deck),
            "mover": self._mover,
            "beaten": list(self.pending) if self.step == "beaten" else [],
        }

    def _face_up(self) -> dict[str, Any]:
        return {
            "step": self.step,
            "turn": self.turn,
            "table": self.table and self.table.to_json(),
            "discards": list(self.discards),
            "known": [list(cards) for cards in self.known],
            "log": [entry.to_json() for entry in self.log],
        }

    @property
    def _mover(self) -> int:
        return self.turn % len(self.hands)

    def _beats(self, count: int, value: int) -> bool:
        return self.table is None or (count, value) > (len(self.table.cards), self.table.value)

    def _lay(self, verb: str, start: int, count: int, value: int) -> Self:
        seat, hand = self._mover, self.hands[self._mover]
        own = hand[start : start + count]
        cards = own + self.pending
        if len(own) < count or not cards or (count == 0 and start != 0):
            raise Refusal("no-such-card")
        if any(value not in VALUES[card] for card in cards):
            raise Refusal("not-a-combination")
        if not self._beats(len(cards), value):
            raise Refusal("too-weak")
        known = list(self.known[seat])
        for card in own:
            if card in known:
                known.remove(card)
        # A `jungo` move follows a draw in the same turn, so it replaces that draw's entry in the log.
        earlier = self.log[:-1] if verb == "jungo" else self.log
        laid = replace(
            self,
            hands=self._for_mover(self.hands, without(hand, start, count)),
            known=self._for_mover(self.known, known),
            table=Combination(cards, value, seat),
            pending=self.table.cards if self.table else (),
            step="beaten",
            log=(*earlier, LoggedTurn(seat, verb, cards, value))[-_LOG_LENGTH:],
        )
        if not laid.hands[seat]:
            return replace(laid, discards=laid.discards + laid.pending, pending=(), step="turn", turn=self.turn + 1)
        return laid if laid.pending else laid._end_turn()

    def _draw(self) -> Self:
        deck, discards = self.deck, self.discards
        if not deck:
            deck, discards = tuple(shuffled(discards, self.seed, f"discards/{self.turn}")), ()
        if not deck and self.table is None:
            raise Refusal("must-play")
        log = (*self.log, LoggedTurn(self._mover, "draw" if deck else "pass"))[-_LOG_LENGTH:]
        drawn = replace(self, deck=deck[1:], discards=discards, pending=deck[:1], step="drawn", log=log)
        return drawn if deck else drawn._end_turn()

    def _discard(self) -> Self:
        return replace(self, discards=self.discards + self.pending, log=self._log_settled("discard"))._end_turn()

    def _place(self, position: int) -> Self:
        hand = self.hands[self._mover]
        if position > len(hand):
            raise Refusal("no-such-place")
        hands = self._for_mover(self.hands, with_card(hand, position, self.pending[0]))
        placed = replace(self, hands=hands, pending=self.pending[1:])
        return placed if placed.pending else placed._end_turn()

    def _end_turn(self) -> Self:
        table, discards = self.table, self.discards
        if table and table.seat == (self.turn + 1) % len(self.hands):
            discards += table.cards
            table = None
        return replace(self, table=table, discards=discards, pending=(), step="turn", turn=self.turn + 1)

    def _log_settled(self, how: str) -> tuple[LoggedTurn, ...]:
        return (*self.log[:-1], self.log[-1]._replace(settled=how, settled_cards=self.pending))

    def _for_mover(self, by_seat: tuple[Cards, ...], cards: Iterable[str]) -> tuple[Cards, ...]:
        return (*by_seat[: self._mover], tuple(cards), *by_seat[self._mover + 1 :])
