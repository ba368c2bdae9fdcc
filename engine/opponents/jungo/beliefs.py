"""Guesses at the rivals' hands and styles: a Metropolis walk over deals, steered by the belief network."""

import math

from engine.opponents.jungo.compiled import Array, Struct, compiled, inner
from engine.opponents.jungo.features import describe_held, describe_holder
from engine.opponents.jungo.network import WIDTH, score, share
from engine.opponents.jungo.simulator import KINDS, random_card, roll
from engine.opponents.jungo.styles import ALIKE, STYLES
from engine.opponents.jungo.vectors import spread

_SIDES = 1 << 30


@inner
def disturb(position: Struct, seat: int) -> None:
    """Changes a seat's style, moves a card, or swaps one with the deck. Each change is as likely as its reverse."""
    if not roll(position, seat, 6):
        position.styles[seat] = (position.styles[seat] + 1 + roll(position, seat, STYLES - 1)) % STYLES
        return
    size = position.sizes[seat]
    at = roll(position, seat, size)
    card = position.hands[seat, at]
    held = in_deck = 0
    for other in range(size):
        held += position.hands[seat, other] == card
    for kind in range(KINDS):
        in_deck += position.deck[kind]
    if roll(position, seat, size * 3) >= size and in_deck and held > position.known[seat, card]:
        drawn = random_card(position, seat)
        position.deck[drawn] -= 1
        position.deck[card] += 1
        card = drawn
    to = roll(position, seat, size)
    while at != to:
        step = 1 if to > at else -1
        position.hands[seat, at] = position.hands[seat, at + step]
        at += step
    position.hands[seat, to] = card


@inner
def _likeness(position: Struct, seat: int) -> float:
    """The network judges one rival at a time. This adds that those at one table tend to be of a kind."""
    alike = 0
    for other in range(position.players):
        if other != seat and other != position.mover:
            alike += (position.styles[other] > 0) == (position.styles[seat] > 0)
    log_odds: float = ALIKE * alike / max(position.players - 2, 1)
    return log_odds


@compiled
def wander(deals: Array, mind: Struct, network: Struct, tries: int) -> None:
    """Takes `tries` Metropolis steps on each rival's hand in `deals[0]`, with `deals[1]` as working space."""
    deal, trial = deals[0], deals[1]
    for seat in range(deal.players):
        if seat == deal.mover:
            continue
        describe_holder(mind.sheet, deal, seat)
        share(mind, network)
        likelihood = -1e9
        for attempt in range(tries + 1):
            deals[1] = deal
            if attempt:
                disturb(trial, seat)
            describe_held(mind.sheet, trial, seat)
            proposed = score(mind, network, spread(0, WIDTH)) + _likeness(trial, seat)
            mind.steps += 40 + mind.sheet.size**2 // 4
            if roll(trial, seat, _SIDES) < _SIDES * math.exp(min(proposed - likelihood, 0.0)):
                deals[0], likelihood = trial, proposed
            deal.luck[seat] = trial.luck[seat]
