"""How often the coach, asked again with another seed, stands by a mistake: `python -m tests.benchmarks.sureness`."""

import argparse
from collections import Counter, defaultdict
from random import Random

from engine.games import GAMES, decision_for
from engine.opponents import advise, choose
from engine.practice.model import SURE_COST
from engine.tables.puzzles import puzzle_of

_BANDS = (1, 4, SURE_COST)  # the least cost of each


def mistakes_of(game, number):
    """Each mistake of an `easy` player among `medium` ones, as two independent runs of the coach judge it."""
    rules, rng = GAMES[game], Random(f"{game}{number}")
    seats = rules.player_counts[number % len(rules.player_counts)]
    position = rules.deal(seats, f"sureness{number}", rng.choice(rules.rule_sets))
    while position.to_move:
        decision = decision_for(position, seat := position.to_move[0])
        move = choose("medium" if seat else "easy", decision, rng)
        if seat == 0 and len(decision.legal) > 1:
            first = puzzle_of(decision, seats, 0, move, advise(decision, Random(rng.random())))
            if first.solution(move) is None:
                yield first, puzzle_of(decision, seats, 0, move, advise(decision, Random(rng.random())))
        position = position.play(seat, move)


def measure(game, games):
    bands, with_exercise = defaultdict(Counter), 0
    for number in range(games):
        found = list(mistakes_of(game, number))
        with_exercise += any(first.cost >= SURE_COST for first, _ in found)
        for first, second in found:
            counts = bands[max(least for least in _BANDS if least <= first.cost)]
            counts["mistakes"] += 1
            counts["still a mistake"] += second.solution(first.played) is None
            counts["answer still right"] += second.solution(first.best.move) is not None
    print(f"{game}: {with_exercise} of {games} games give an exercise")
    for least, counts in sorted(bands.items()):
        print(f"  cost from {least}:", ", ".join(f"{name} {count}" for name, count in counts.items()), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80)
    for name in GAMES:
        measure(name, parser.parse_args().games)
