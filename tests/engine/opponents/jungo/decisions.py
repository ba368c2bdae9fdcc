"""Jungo positions for the opponents' tests."""

import random
from dataclasses import replace
from functools import cache

from engine.games import Jungo, decision_for
from engine.games.jungo.cards import DECK
from engine.games.jungo.rules import Combination
from engine.opponents import choose

TABLES = [(rules, players) for rules in Jungo.rule_sets for players in Jungo.player_counts]


def asked(game):
    return decision_for(game, game.to_move[0])


def play(levels, rules, seed):
    """Every position of one game."""
    rng, positions = random.Random(seed), [Jungo.deal(len(levels), seed, rules)]
    while (game := positions[-1]).to_move:
        decision = asked(game)
        positions.append(game.play(decision.seat, choose(levels[decision.seat], decision, rng)))
    return positions


@cache
def each_step(rules, players):
    """A position for each kind of step, late in a game."""
    positions = play(["easy"] * players, rules, f"steps/{rules}/{players}")[:-1]
    return list({game.step: game for game in positions[: len(positions) * 3 // 4]}.values())


def huge_hand(size, rules, in_order=False, table=True):
    """Seat 0 is to move with so many cards, against one card on the table and one in its rival's hand."""
    cards = random.Random(size).sample(DECK, len(DECK))
    hand, (held, laid, *deck) = cards[:size], cards[size:]
    hands = (tuple(sorted(hand) if in_order else hand), (held,) if table else (held, laid))
    on_table = Combination((laid,), int(laid[0]), 1) if table else None
    return Jungo("huge", rules, hands, ((), ()), tuple(deck), table=on_table)


def with_other_secrets(game, rng):
    """The same position to the mover's eyes, with all that it cannot see dealt again."""
    hidden, rivals = list(game.deck), [seat for seat in range(len(game.hands)) if seat not in game.to_move]
    for seat in rivals:
        hidden += game.hands[seat]
        for card in game.known[seat]:
            hidden.remove(card)
    rng.shuffle(hidden)
    hands = list(game.hands)
    for seat in rivals:
        hand = [*game.known[seat], *(hidden.pop() for _ in game.hands[seat][len(game.known[seat]) :])]
        hands[seat] = tuple(rng.sample(hand, len(hand)))
    return replace(game, hands=tuple(hands), deck=tuple(hidden), seed="another")
