"""A small neural network over a sheet of facts. Its first layer is a sum of rows, so shared facts are summed once."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from engine.opponents.jungo.compiled import Array, Struct, inner, trailing_zeros, zeros
from engine.opponents.jungo.features import ROWS, SHAPE, SHEET
from engine.opponents.jungo.simulator import MOST_CARDS
from engine.opponents.jungo.vectors import Vector, load, positives, spread, store, total, where_positive

WIDTH = 128
NARROW = 32
WEIGHTS_FILE = Path(__file__).with_name("weights.npy")

NETWORK = np.dtype(
    [
        ("first", "f4", (ROWS, WIDTH)),
        ("second", "f4", (WIDTH, NARROW)),
        ("second_bias", "f4", NARROW),
        ("last", "f4", NARROW),
    ]
)
VALUE, BELIEF = range(2)  # the chance of winning after a turn; how likely a seat is to hold a hand

MOST_MOVES = 512  # sorted into runs of ten, the whole deck has 8 * 55 plays

# A hand that was met before, with the sum of its facts. Play-outs meet the same hands again and again.
_MEMORY = np.dtype([("summed", "f4", WIDTH), ("shape", SHAPE), ("key", "i8"), ("padding", "i8", 3)])
MEMORY_BITS = 11

# One thinker's working space. It remembers sums of weights, so it serves only until the value network changes.
MIND = np.dtype(
    [
        ("memories", _MEMORY, 1 << MEMORY_BITS),
        ("shared", "f4", WIDTH),
        ("wide", "f4", WIDTH),
        ("narrow", "f4", NARROW),
        ("shared_count", "i8"),
        ("steps", "i8"),  # the work done so far, roughly in facts summed
        ("moves", "i8", MOST_MOVES),
        ("kept", "i1", MOST_CARDS),  # the hand after a move, before any new cards
        ("sheet", SHEET),
    ],
    align=True,
)


@cache
def trained_networks() -> Array:
    networks = zeros(2, NETWORK)
    networks.view(np.float32)[:] = np.load(WEIGHTS_FILE)
    return networks


@inner
def add_facts(mind: Struct, network: Struct, summed: Vector) -> Vector:
    """Adds the facts that were put on the sheet since `share`, and rubs them out."""
    for fact in range(mind.shared_count, mind.sheet.count):
        summed += load(network.first[np.uint16(mind.sheet.facts[fact])], WIDTH)
    mind.steps += mind.sheet.count - mind.shared_count
    mind.sheet.count = mind.shared_count
    return summed


@inner
def share(mind: Struct, network: Struct) -> None:
    """Sums the facts on the sheet so far, for every `score` that follows."""
    count, mind.shared_count = mind.sheet.count, 0
    store(mind.shared, add_facts(mind, network, spread(0, WIDTH)))
    mind.shared_count = mind.sheet.count = count


@inner
def score(mind: Struct, network: Struct, summed: Vector) -> float:
    """Returns the network's output in log-odds, for the sheet and any facts that are already `summed`."""
    store(mind.wide, add_facts(mind, network, summed + load(mind.shared, WIDTH)))
    narrow = load(network.second_bias, NARROW)
    for first in range(0, WIDTH, 64):
        active = positives(load(mind.wide[first:], 64))
        while active:
            unit = np.uint64(first + trailing_zeros(active))
            narrow += spread(mind.wide[unit], NARROW) * load(network.second[unit], NARROW)
            active &= active - 1
    narrow = where_positive(narrow, narrow)
    store(mind.narrow, narrow)
    mind.steps += 10
    output: float = total(narrow * load(network.last, NARROW))
    return output


@inner
def chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
