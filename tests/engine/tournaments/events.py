"""Whole tournaments with made-up results."""

import random

from engine.games.protocol import places_by
from engine.tournaments import Result, schedule


def random_results(players, tables, seed, forfeit_rate=0.0):
    rng = random.Random(seed)
    return [
        Result(
            table,
            places_by([rng.randrange(4) for _ in table]),
            [player for player in table if rng.random() < forfeit_rate],
        )
        for tables_of_round in schedule(players, tables)
        for table in tables_of_round
    ]
