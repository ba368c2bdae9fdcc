"""Rewrite groups.json. Every field size has a seed of its own, so a run gives the same file again."""

import json
import random
from pathlib import Path

from engine.competitions.design import Rounds
from engine.competitions.design.exact import exact_design
from engine.competitions.design.search import evenest_tables, rotate_seats

# For fields with no exact design: the rounds in which tables of 3 to 5 are known to let every pair meet.
_FEWEST_ROUNDS = {6: 4, 7: 3, 8: 3, 10: 4, 11: 4, 12: 4, 13: 4, 14: 5, 17: 5, 26: 9, 29: 10, 30: 10, 31: 11, 32: 11}


def generate(players: int) -> Rounds:
    rng = random.Random(players)
    rounds = exact_design(players) or evenest_tables(players, _FEWEST_ROUNDS[players], rng)
    rotate_seats(rounds, rng)
    return rounds


def main() -> None:
    entries = []
    for players in range(3, 33):
        rounds = generate(players)
        print(f"{players} players: {len(rounds)} rounds", flush=True)
        lines = ",\n".join(f"    {json.dumps(tables)}" for tables in rounds)
        entries.append(f'  "{players}": [\n{lines}\n  ]')
    (Path(__file__).parents[1] / "groups.json").write_text("{\n" + ",\n".join(entries) + "\n}\n")


if __name__ == "__main__":
    main()
