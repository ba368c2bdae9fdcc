"""The compiled half of training: games against itself, and gradient steps on what they showed."""

import numpy as np

from engine.opponents.jungo.beliefs import disturb
from engine.opponents.jungo.compiled import Array, Struct, compiled, inner, trailing_zeros
from engine.opponents.jungo.features import describe_hand, describe_held, describe_holder, describe_table
from engine.opponents.jungo.network import NARROW, WIDTH, chance, score, share
from engine.opponents.jungo.policy import best_move, carry_out
from engine.opponents.jungo.simulator import DRAW, KINDS, LOG_LENGTH, random_card, roll, share_of_win, strength
from engine.opponents.jungo.styles import cast_rivals
from engine.opponents.jungo.vectors import load, positives, spread, store, total, where_positive

_MOST_FACTS = 120
_LONGEST_GAME = 150  # in turns; only an untrained network gets there
_EXPLORATION = 20  # one move in so many is picked with noise
_NOISE = 300  # the most that the noise adds to a move's chance, in thousandths
_TRACE = 0.5  # the lambda of TD(lambda)
_DECAY = 0.04  # keeps the rows that are seldom used from drifting

EXAMPLE = np.dtype(
    [
        *((name, "f4") for name in ("target", "best", "chosen")),
        ("seat", "i2"),
        ("count", "i2"),
        ("facts", "i2", _MOST_FACTS),
    ]
)
ROOM_FOR_A_GAME = 2 * _LONGEST_GAME


@inner
def _keep(example: Struct, sheet: Struct) -> None:
    example.count = min(sheet.count, _MOST_FACTS)
    for fact in range(example.count):
        example.facts[fact] = sheet.facts[fact]


@inner
def _deal(position: Struct) -> None:
    for card in range(KINDS):
        position.deck[card] = 8 if card < 8 else 2
    for seat in range(position.players):
        position.sizes[seat] = 10 if position.players <= 3 else 8
        for at in range(position.sizes[seat]):
            position.hands[seat, at] = random_card(position, seat)
            position.deck[position.hands[seat, at]] -= 1


@inner
def _note_hands(positions: Array, mind: Struct, pairs: Array) -> None:
    """Writes a pair of examples for the belief network: a rival's true hand, and the same one slightly changed."""
    position = positions[0]
    seat = (position.mover + 1 + roll(position, position.mover, position.players - 1)) % position.players
    positions[1] = position
    for _ in range(1 + roll(position, seat, 2)):
        disturb(positions[1], seat)
    for which in range(2):
        describe_holder(mind.sheet, positions[which], seat)
        describe_held(mind.sheet, positions[which], seat)
        _keep(pairs[which], mind.sheet)


@compiled
def play_game(positions: Array, mind: Struct, network: Struct, examples: Array, pairs: Array) -> tuple[int, int]:
    """Deals and plays `positions[0]`. Returns how many examples and pairs of hands it wrote. `pairs` may be empty."""
    position, sheet = positions[0], mind.sheet
    _deal(position)
    cast_rivals(position, roll(position, position.mover, position.players))
    written = paired = 0
    while not position.over and position.turn < _LONGEST_GAME:
        seat, example = position.mover, examples[written]
        while paired < len(pairs) and not roll(position, seat, 2):
            _note_hands(positions, mind, pairs[paired])
            paired += 1
        best, move, at = best_move(position, mind, network, 0)
        example.seat, example.best, example.chosen = seat, best, best
        if best < 1 and not position.styles[seat] and not roll(position, seat, _EXPLORATION):
            example.chosen, move, at = best_move(position, mind, network, _NOISE)
        table = strength(position.table_size, position.table_value)
        owner = (position.table_seat - seat + position.players) % position.players
        entry = position.turn % LOG_LENGTH
        carry_out(position, move, at)
        if position.played[entry]:
            table, owner = position.played[entry], 0
        sheet.size = position.sizes[seat]
        if sheet.size and not position.styles[seat]:
            for card in range(sheet.size):
                sheet.hand[card] = position.hands[seat, card]
            describe_hand(sheet)
            describe_table(sheet, sheet.shape, table, owner, int(move == DRAW))
            _keep(example, sheet)
            written += 1
    for seat in range(position.players):
        target = share_of_win(position, seat)
        for index in range(written - 1, -1, -1):
            example = examples[index]
            if example.seat == seat:
                example.target = target
                # What an exploring move gave away is not held against the moves before it.
                target = example.best + _TRACE * (target - example.chosen)
    return written, paired


@inner
def _forward(mind: Struct, network: Struct, example: Struct) -> float:
    mind.sheet.count = example.count
    for fact in range(example.count):
        mind.sheet.facts[fact] = example.facts[fact]
    share(mind, network)
    return score(mind, network, spread(0, WIDTH))


@inner
def _backward(mind: Struct, network: Struct, gradient: Struct, error: float) -> None:
    """Adds the gradient for the last `_forward`. `mind.shared` is reused for the first layer's share."""
    narrow, errors = load(mind.narrow, NARROW), spread(error, NARROW)
    blame = where_positive(narrow, errors * load(network.last, NARROW))
    store(gradient.last, errors * narrow + load(gradient.last, NARROW))
    store(gradient.second_bias, blame + load(gradient.second_bias, NARROW))
    store(mind.shared, spread(0, WIDTH))
    for first in range(0, WIDTH, 64):
        active = positives(load(mind.wide[first:], 64))
        while active:
            unit = first + trailing_zeros(active)
            row = gradient.second[unit]
            store(row, load(row, NARROW) + blame * spread(mind.wide[unit], NARROW))
            mind.shared[unit] = total(blame * load(network.second[unit], NARROW))
            active &= active - 1
    for fact in range(mind.sheet.count):
        row = gradient.first[mind.sheet.facts[fact]]
        store(row, load(row, WIDTH) + load(mind.shared, WIDTH))


@compiled
def study_values(examples: Array, mind: Struct, network: Struct, gradient: Struct) -> float:
    """Adds the gradient of the cross-entropy. Returns the summed squared error."""
    loss = 0.0
    for index in range(len(examples)):
        error = chance(_forward(mind, network, examples[index])) - examples[index].target
        _backward(mind, network, gradient, error)
        loss += error * error
    return loss


@compiled
def study_hands(pairs: Array, mind: Struct, network: Struct, gradient: Struct) -> float:
    """Learns to score a true hand above its disturbed twin, which makes the score a log-likelihood."""
    loss = 0.0
    for index in range(len(pairs)):
        false = _forward(mind, network, pairs[index, 1])
        error = chance(false - _forward(mind, network, pairs[index, 0]))
        _backward(mind, network, gradient, -error)
        _forward(mind, network, pairs[index, 1])
        _backward(mind, network, gradient, error)
        loss += error * error
    return loss


@compiled
def adam_step(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    """Moves the weights against the gradient, and clears it."""
    for at in range(len(weights)):
        # The tiny terms keep rows that are seldom used out of the slow subnormal range.
        mean[at] += np.float32(0.1) * (gradient[at] - mean[at]) + np.float32(1e-20)
        square[at] += np.float32(0.002) * (gradient[at] * gradient[at] + np.float32(1e-6) - square[at])
        weights[at] -= np.float32(rate) * (mean[at] / np.sqrt(square[at]) + np.float32(_DECAY) * weights[at])
        gradient[at] = 0
