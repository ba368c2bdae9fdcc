"""Seeded games played at random, and Jungo positions set up by hand."""

import random
from functools import cache

import pytest

from engine.games import GAMES, Jungo, Refusal
from engine.games.jungo.rules import Combination

SETUPS = [
    (name, rules, size) for name, game in GAMES.items() for rules in game.rule_sets for size in game.player_counts
]
JUNGO_SETUPS = [setup for setup in SETUPS if setup[0] == "jungo"]
GEIER_SETUPS = [setup for setup in SETUPS if setup[0] == "geier"]


@cache
def random_games(name, rules, players):
    """Each game as its seed, its (seat, move) pairs and all its positions."""
    games = []
    for number in range(3):
        seed = f"{name}/{rules}/{players}/{number}"
        rng, moves, positions = random.Random(seed), [], [GAMES[name].deal(players, seed, rules)]
        while (game := positions[-1]).to_move:
            assert len(moves) < 10_000, "the game does not end"
            seat = rng.choice(game.to_move)
            by_verb = {}
            for move in game.legal_moves(seat):
                by_verb.setdefault(move.split()[0], []).append(move)
            # The first game picks a kind of move first, and so draws a lot: long hands, reshuffles, the turn cap.
            choices = rng.choice(list(by_verb.values())) if number == 0 else game.legal_moves(seat)
            moves.append((seat, rng.choice(choices)))
            positions.append(game.play(*moves[-1]))
        games.append((seed, moves, positions))
    return games


def steps(setup):
    """Every (position, seat, move, next position) of a setup's games."""
    for _, moves, positions in random_games(*setup):
        for before, (seat, move), after in zip(positions, moves, positions[1:], strict=False):
            yield before, seat, move, after


def some_positions(setup, count):
    """A seeded sample, with the last position of every game."""
    games = [positions for *_, positions in random_games(*setup)]
    under_way = [position for positions in games for position in positions[:-1]]
    return random.Random(0).sample(under_way, min(count, len(under_way))) + [positions[-1] for positions in games]


def jungo(*hands, table="", deck="1 2 3", discards="", rules="basic", turn=0):
    """A position whose table, if it has one, was played by the seat before the mover."""
    cards = tuple(table.split())
    laid = Combination(cards, int(cards[0][0]), (turn - 1) % len(hands)) if cards else None
    held = tuple(tuple(hand.split()) for hand in hands)
    return Jungo(
        "igroteka", rules, held, ((),) * len(hands), tuple(deck.split()), tuple(discards.split()), laid, turn=turn
    )


def after(game, *moves):
    """The position once each move has been made by the first seat that is awaited."""
    for move in moves:
        game = game.play(game.to_move[0], move)
    return game


def reason_for(game, seat, move):
    with pytest.raises(Refusal) as refusal:
        game.play(seat, move)
    return refusal.value.reason
