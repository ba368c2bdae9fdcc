"""Jungo's rules again, compiled, for play-outs. A position is changed in place, and moves are not checked."""

import numpy as np

from engine.games.jungo.cards import DECK, VALUES
from engine.games.jungo.rules import TURN_CAP
from engine.opponents.jungo.compiled import Struct, inner

CARDS = tuple(VALUES)  # a card is its index here
KINDS = len(CARDS)
MASKS = np.array([sum(1 << value for value in VALUES[card]) for card in CARDS])
LOWEST = np.array([VALUES[card][0] for card in CARDS])
HIGHEST = np.array([VALUES[card][-1] for card in CARDS])
MOST_CARDS = len(DECK)
MOST_SEATS = 5
LONGEST_RUN = 10

STEPS = ("turn", "beaten", "drawn", "taken")
TURN, BEATEN, DRAWN, TAKEN = range(4)
VERBS = ("play", "jungo", "draw", "take", "discard", "place")
PLAY, CALL, DRAW, TAKE, DISCARD, PLACE = range(6)

LOG_LENGTH = 16
RECALL = 9  # a view always shows so many finished turns

POSITION = np.dtype(
    [
        *((name, "i8") for name in ("players", "box", "turn", "mover", "step", "over", "pending_size")),
        *((name, "i8") for name in ("table_size", "table_value", "table_seat")),
        ("luck", "i8", MOST_SEATS),  # each seat's own random stream, so that compared play-outs draw alike
        ("styles", "i8", MOST_SEATS),  # how each seat plays: see `styles`
        ("sizes", "i8", MOST_SEATS),
        # The last turns, each at its number modulo the length.
        ("faced", "i1", LOG_LENGTH),  # the table's strength before it
        ("played", "i1", LOG_LENGTH),  # the strength that it laid, or 0 for a draw
        ("took", "i1", LOG_LENGTH),
        ("refused", "i2", LOG_LENGTH),  # the mask of the values that it discarded
        ("hands", "i1", (MOST_SEATS, MOST_CARDS)),
        ("table", "i1", LONGEST_RUN),
        ("pending", "i1", LONGEST_RUN),
        ("known", "i1", (MOST_SEATS, KINDS)),  # these three count the cards of each kind
        ("deck", "i1", KINDS),
        ("discards", "i1", KINDS),
    ],
    align=True,
)


@inner
def pack(verb: int, start: int, count: int, value: int) -> int:
    """A move as one number. `start` is also the position of a `place`, and the card that a `draw` turns up."""
    return verb | start << 8 | count << 16 | value << 24


@inner
def unpack(move: int) -> tuple[int, int, int, int]:
    return move & 255, move >> 8 & 255, move >> 16 & 255, move >> 24


@inner
def strength(count: int, value: int) -> int:
    """Returns a combination's strength as one number. Higher beats lower, and an empty table is 0."""
    return (count - 1) * 8 + value if count else 0


@inner
def roll(position: Struct, seat: int, sides: int) -> int:
    """A number below `sides`, from a seat's stream (Knuth's 64-bit linear congruential generator)."""
    position.luck[seat] = position.luck[seat] * 6364136223846793005 + 1442695040888963407
    number: int = (position.luck[seat] >> 33 & 0x7FFFFFFF) * sides >> 31
    return number


@inner
def random_card(position: Struct, seat: int) -> int:
    """A card that a draw might turn up, or KINDS if there is none."""
    for pile in (position.deck, position.discards):
        total = 0
        for card in range(KINDS):
            total += pile[card]
        if total:
            depth = roll(position, seat, total)
            for card in range(KINDS):
                depth -= pile[card]
                if depth < 0:
                    return card
    return KINDS


@inner
def share_of_win(position: Struct, seat: int) -> float:
    level = 0
    for other in range(position.players):
        if position.sizes[other] < position.sizes[seat]:
            return 0.0
        level += position.sizes[other] == position.sizes[seat]
    return 1 / level


@inner
def apply(position: Struct, move: int) -> None:
    verb, start, count, value = unpack(move)
    seat = position.mover
    if verb <= CALL:
        _lay(position, start, count, value)
    elif verb == DRAW:
        _draw(position, start)
    elif verb == TAKE:
        position.step, position.took[position.turn % LOG_LENGTH] = TAKEN, 1
        for at in range(position.pending_size):
            position.known[seat, position.pending[at]] += 1
    elif verb == PLACE:
        for at in range(position.sizes[seat], start, -1):
            position.hands[seat, at] = position.hands[seat, at - 1]
        position.hands[seat, start] = position.pending[0]
        position.sizes[seat] += 1
        position.pending_size -= 1
        for at in range(position.pending_size):
            position.pending[at] = position.pending[at + 1]
    if verb == DISCARD or not position.sizes[seat]:
        for at in range(position.pending_size):
            position.discards[position.pending[at]] += 1
            position.refused[position.turn % LOG_LENGTH] |= MASKS[position.pending[at]]
        position.pending_size = 0
    if not position.pending_size:
        _end_turn(position)


@inner
def _log_turn(position: Struct, played: int) -> None:
    entry = position.turn % LOG_LENGTH
    position.faced[entry], position.played[entry] = strength(position.table_size, position.table_value), played
    position.took[entry] = position.refused[entry] = 0


@inner
def _lay(position: Struct, start: int, count: int, value: int) -> None:
    seat, drawn, called = position.mover, position.pending[0], position.pending_size
    _log_turn(position, strength(count + called, value))
    for at in range(position.table_size):
        position.pending[at] = position.table[at]
    position.pending_size = position.table_size
    for at in range(count):
        card = position.hands[seat, start + at]
        position.table[at] = card
        if position.known[seat, card]:
            position.known[seat, card] -= 1
    if called:
        position.table[count] = drawn
    position.sizes[seat] -= count
    for at in range(start, position.sizes[seat]):
        position.hands[seat, at] = position.hands[seat, at + count]
    position.table_size, position.table_value, position.table_seat = count + called, value, seat
    position.step = BEATEN


@inner
def _draw(position: Struct, card: int) -> None:
    _log_turn(position, 0)
    if card == KINDS:
        return
    if not position.deck[card]:
        for kind in range(KINDS):
            position.deck[kind], position.discards[kind] = position.discards[kind], 0
    position.deck[card] -= 1
    position.pending[0], position.pending_size, position.step = card, 1, DRAWN


@inner
def _end_turn(position: Struct) -> None:
    position.turn += 1
    position.over = position.turn >= TURN_CAP or position.sizes[position.mover] == 0
    position.mover, position.step = position.turn % position.players, TURN
    if position.table_seat == position.mover:
        for at in range(position.table_size):
            position.discards[position.table[at]] += 1
        position.table_size = 0
