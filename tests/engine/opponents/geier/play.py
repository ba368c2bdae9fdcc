"""Games for the tests of Geier's opponents."""

from random import Random

from engine.games import Geier, decision_for
from engine.opponents import choose


def rounds_of(players, seed):
    """The position at the start of each round, then the final one. `players` are levels, or functions like `choose`."""
    game, rng = Geier.deal(len(players), f"test {seed}"), Random(seed)
    while game.to_move:
        yield game
        for seat, player in enumerate(players):
            decision = decision_for(game, seat)
            game = game.play(seat, player(decision, rng) if callable(player) else choose(player, decision, rng))
    yield game


def win_rate(players, games):
    """Of the first player."""
    ends = [list(rounds_of(players, seed))[-1].places for seed in range(games)]
    return sum((places[0] == 1) / places.count(1) for places in ends) / games


def copycat(decision, rng):
    """Mostly bids its lowest card, like every other copycat, so that bids cancel and pots carry over."""
    return decision.legal[0] if rng.random() < 0.7 else rng.choice(decision.legal)
