"""A small neural network over a sheet of facts. Its first layer is a sum of rows, so shared facts are summed once."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from engine.opponents.jungo.compiled import Array, Struct, inner
from engine.opponents.jungo.features import ROWS, SHEET
from engine.opponents.jungo.simulator import MOST_CARDS

WIDTH = 128
NARROW = 32
WEIGHTS_FILE = Path(__file__).with_name("weights.npy")

NETWORK = np.dtype(
    [
        ("first", "f4", (ROWS, WIDTH)),
        ("second", "f4", (NARROW, WIDTH)),
        ("second_bias", "f4", NARROW),
        ("last", "f4", NARROW),
    ]
)
VALUE, BELIEF = range(2)  # the chance of winning after a turn; how likely a seat is to hold a hand

MOST_MOVES = 512  # sorted into runs of ten, the whole deck has 8 * 55 plays

# One thinker's working space.
MIND = np.dtype(
    [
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


def aligned_networks() -> Array:
    """Both networks, zeroed, starting on a cache line."""
    memory = np.zeros(2 * NETWORK.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + 2 * NETWORK.itemsize].view(NETWORK)


@cache
def trained_networks() -> Array:
    networks = aligned_networks()
    networks.view(np.float32)[:] = np.load(WEIGHTS_FILE)
    return networks


@inner
def share(mind: Struct, network: Struct) -> None:
    """Sums the facts on the sheet so far, for every `score` that follows."""
    for unit in range(WIDTH):
        mind.shared[unit] = 0
    mind.shared_count = mind.sheet.count
    for fact in range(mind.sheet.count):
        row = mind.sheet.facts[fact]
        for unit in range(WIDTH):
            mind.shared[unit] += network.first[row, unit]


@inner
def rub_out(mind: Struct) -> None:
    """Removes the facts that were added to the sheet since `share`, and counts them in `mind.steps`."""
    mind.steps += mind.sheet.count - mind.shared_count + mind.sheet.size**2 // 16  # long hands are slow to plan
    mind.sheet.count = mind.shared_count


@inner
def score(mind: Struct, network: Struct) -> float:
    """Returns the network's output for the sheet, in log-odds, and then calls `rub_out`."""
    for unit in range(WIDTH):
        mind.wide[unit] = mind.shared[unit]
    for fact in range(mind.shared_count, mind.sheet.count):
        row = mind.sheet.facts[fact]
        for unit in range(WIDTH):
            mind.wide[unit] += network.first[row, unit]
    rub_out(mind)
    for unit in range(WIDTH):
        mind.wide[unit] = max(mind.wide[unit], np.float32(0))
    output = 0.0
    for node in range(NARROW):
        total = network.second_bias[node]
        for unit in range(WIDTH):
            total += network.second[node, unit] * mind.wide[unit]
        mind.narrow[node] = max(total, np.float32(0))
        output += mind.narrow[node] * network.last[node]
    return output


@inner
def chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
