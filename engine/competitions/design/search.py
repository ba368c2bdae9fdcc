"""Simulated annealing, for the fields that have no exact design and for everybody's seats."""

import math
import random
from collections import Counter
from itertools import product

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine.competitions.design import Rounds

_EXTRA_ROUNDS = 2
_ATTEMPTS = 6
_STEPS_PER_PAIR = 20_000
_SEAT_STEPS = 200_000


def evenest_tables(players: int, fewest_rounds: int, rng: random.Random) -> Rounds:
    """The schedule with the least gap between the pairs that meet most and least often; of those, the shortest."""
    lengths = range(fewest_rounds, fewest_rounds + _EXTRA_ROUNDS + 1)
    fewest_tables, most_tables = math.ceil(players / 5), players // 3
    for gap, rounds, attempt in product(range(1, fewest_rounds + 1), lengths, range(_ATTEMPTS)):
        # Later attempts give more and more rounds an extra table, which makes for fewer meetings.
        roomy_rounds = rounds * attempt // (_ATTEMPTS - 1)
        counts = [min(fewest_tables + (index < roomy_rounds), most_tables) for index in range(rounds)]
        table_of = np.array([rng.sample([player % count for player in range(players)], players) for count in counts])
        meetings = sum(int(size) * (int(size) - 1) for row in table_of for size in np.bincount(row))
        least = max(1, meetings // (players * (players - 1)))
        if _anneal(table_of, least, least + gap, _STEPS_PER_PAIR * math.comb(players, 2), rng.getrandbits(32)):
            return [[np.flatnonzero(row == table).tolist() for table in np.unique(row)] for row in table_of]
    raise RuntimeError(f"found no schedule for {players} players")


@njit()
def _anneal(table_of: NDArray[np.int64], least: int, most: int, steps: int, seed: int) -> bool:
    """Move players about in `table_of[round, player]` until every pair meets `least` to `most` times."""
    np.random.seed(seed)
    rounds, players = table_of.shape
    fault = np.array([max(least - times, times - most, 0) for times in range(rounds + 2)])
    met = np.zeros((players, players), np.int64)
    for index, a, b in np.ndindex(rounds, players, players):
        met[a, b] += table_of[index, a] == table_of[index, b]
    faults = sum([fault[met[a, b]] for a in range(players) for b in range(a)])

    def move(row: NDArray[np.int64], player: int, table: int) -> int:
        change = 0
        for other in range(players):
            shift = int(row[other] == table) - int(row[other] == row[player])
            if shift and other != player:
                change += fault[met[player, other] + shift] - fault[met[player, other]]
                met[player, other] += shift
                met[other, player] += shift
        row[player] = table
        return change

    for step in range(steps):
        if faults == 0:
            break
        row = table_of[np.random.randint(rounds)]
        a, b = np.random.randint(players), np.random.randint(players)
        table_a, table_b = row[a], row[b]
        if table_a == table_b:
            continue
        alone = step % 8 == 0 and np.sum(row == table_a) > 3 and np.sum(row == table_b) < 5
        change = move(row, a, table_b) + (0 if alone else move(row, b, table_a))
        temperature = 0.35 - 0.25 * step / steps
        if change <= 0 or np.random.random() < math.exp(-change / temperature):
            faults += change
        else:
            move(row, a, table_a)
            move(row, b, table_b)
    return bool(faults == 0)


def rotate_seats(rounds: Rounds, rng: random.Random) -> None:
    """Reorder each table, so that every seat is shared out among the players as evenly as it can be."""
    tables = [table for tables in rounds for table in tables]
    times = Counter((player, seat) for table in tables for seat, player in enumerate(table))
    for step in range(_SEAT_STEPS):
        table = rng.choice(tables)
        i, j = rng.sample(range(len(table)), 2)
        left, taken = [(table[i], i), (table[j], j)], [(table[i], j), (table[j], i)]
        # Half the change in the sum of the squared counts.
        change = sum(times[seat] for seat in taken) - sum(times[seat] for seat in left) + 2
        if change <= 0 or rng.random() < math.exp(-change / (0.3 * (1 - step / _SEAT_STEPS))):
            times.subtract(left)
            times.update(taken)
            table[i], table[j] = table[j], table[i]
