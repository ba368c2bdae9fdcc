"""Measures Geier's computer players: python tests/benchmarks/geier_measure.py {cost,exploitability}"""

import argparse
import resource
import time
from random import Random

import numpy as np

from engine.games import Geier, decision_for
from engine.opponents import advise, choose
from engine.opponents.geier import duel, group
from engine.opponents.geier.positions import cards_of, story_of
from engine.opponents.geier.solver import exact_chances, solve


def cost(games=10):
    """CPU a decision, with nothing cached from the game's earlier decisions, as on a worker that meets it anew."""
    rng = Random(1)
    thinkers = {
        "medium": lambda decision: choose("medium", decision, rng),
        "hard": lambda decision: choose("hard", decision, rng),
        "hard, hurried": lambda decision: choose("hard", decision, rng, hurried=True),
        "coach": lambda decision: advise(decision, rng),
    }
    for players in (2, 3, 4, 6):
        spent = {name: [] for name in thinkers}
        for number in range(games + 1):
            game = Geier.deal(players, f"cost {number}")
            while game.to_move:
                for name, think in thinkers.items():
                    duel._solved.cache_clear()
                    duel._followed.cache_clear()
                    start = time.process_time()
                    think(decision_for(game, 0))
                    if number:  # the first game loads the code and the weights
                        spent[name].append(1000 * (time.process_time() - start))
                for seat in game.to_move:
                    game = game.play(seat, choose("medium", decision_for(game, seat), rng))
        for name, times in spent.items():
            print(f"{players} players, {name}: mean {np.mean(times):.2f} ms, p99 {np.percentile(times, 99):.2f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def sound_round(game, rng):
    """Every seat bids from the sound mix."""
    position = story_of(decision_for(game, 0))[0][-1]
    if len(game.to_move) == 2:
        matrix = duel.matrix_of(position)
        mixes = [matrix.mine, matrix.theirs]
    else:
        mixes = [mix[cards_of(position, seat)] for seat, mix in enumerate(group.sound_mixes(position[None])[0])]
    for seat, mix in enumerate(mixes):
        game = game.play(seat, rng.choices(game.legal_moves(seat), mix)[0])
    return game


def position_after(rounds, players, rng):
    game = Geier.deal(players, str(rng.random()))
    for _ in range(rounds):
        game = sound_round(game, rng)
    return game


def exploitability(count=30):
    """What a best response gains over the solved mix from seven cards on, the last round that rests on a network."""
    rng, losses = Random(1), []
    while len(losses) < count:
        position = story_of(decision_for(position_after(8, 2, rng), 0))[0][-1]
        learned = duel.matrix_of(position)
        if 0.1 < learned.value < 0.9:
            (exact,) = duel.payoff_tables(position[None], exact_chances)
            losses.append(solve(exact)[0] - (learned.mine @ exact).min())
    print(f"{count} open seven-card positions: mean {np.mean(losses):.4f}, worst {max(losses):.4f}")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (cost, exploitability)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    measures[parser.parse_args().measure]()
