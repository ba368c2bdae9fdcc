"""What more search, or a sight of the hidden hands, would give Jungo's `hard` against two planners.

    python -m tests.benchmarks.jungo_ceiling {search,revealed} [--games N] [--rules RULES]

Whole games at 16 times the search would take hours to show a few points. So `search` asks each effort for its move
along the same games, rates the moves that differ by separate play-outs, and adds up the gains of each game.
"""

import argparse
from random import Random
from unittest.mock import patch

import numpy as np

from engine.games import Jungo, decision_for
from engine.opponents.jungo import hard, search
from tests.benchmarks import jungo_planner

EFFORTS = (1, 4, 16)
JUDGES_EFFORT = 8


def play(number, rules, think):
    game, seat, rng = Jungo.deal(3, f"ceiling/{number}", rules), number % 3, Random(number)
    while game.to_move:
        decision = decision_for(game, game.to_move[0])
        if decision.seat == seat:
            move = think(game, decision, rng)
        else:
            move = jungo_planner.choose({"view": decision.view, "legal": decision.legal})
        game = game.play(decision.seat, move)
    return (game.places[seat] == 1) / game.places.count(1)


def seeing_all(game, decision, rng):
    def keep_hands(deals, mind, network, tries):
        """The deck's order and the rivals' styles are still guessed."""
        hands, deck = deals[0]["hands"].copy(), deals[0]["deck"].copy()
        wander(deals, mind, network, tries)
        deals[0]["hands"], deals[0]["deck"] = hands, deck

    wander = search.wander
    with patch.multiple(search, guess_hands=lambda *_: game.hands, wander=keep_hands):
        return hard.choose(decision, rng)


def gains_of_search(number, rules):
    """What each effort gains over the usual one in a game, by the search's own estimate."""
    gains = np.zeros(len(EFFORTS))

    def compare(_, decision, rng):
        moves = []
        for effort in EFFORTS:
            with patch.object(hard, "_STEPS", int(effort * hard._STEPS)):
                moves.append(hard.choose(decision, rng))
        if len(different := sorted(set(moves))) > 1:
            judge = search.MoveSearch(decision, different, rng)
            judge.race(different, 6)  # lets the guesses settle
            chances = dict(
                zip(different, judge._heat(different, JUDGES_EFFORT * hard._STEPS).mean(axis=0), strict=True)
            )
            gains[:] += [chances[move] - chances[moves[0]] for move in moves]
        return moves[0]

    play(number, rules, compare)
    return gains


def report(title, shares):
    print(f"{title}: {np.mean(shares):.1%} ± {1.96 * np.std(shares) / len(shares) ** 0.5:.1%} in {len(shares)} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("search", "revealed"))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rules", choices=Jungo.rule_sets, default="basic")
    options = parser.parse_args()
    if options.measure == "revealed":
        report("wins", [play(number, options.rules, seeing_all) for number in range(options.games)])
    else:
        gains = np.array([gains_of_search(number, options.rules) for number in range(options.games)])
        for effort, column in zip(EFFORTS[1:], gains.T[1:], strict=True):
            report(f"{effort} times the search gains", column)


if __name__ == "__main__":
    main()
