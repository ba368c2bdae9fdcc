"""Estimates each bid's chance of winning if everyone bids at random from then on."""

import numpy as np

from engine.opponents.geier.layout import HAND, PLAYERS, PRIZES_LEFT, Floats, Ints
from engine.opponents.geier.positions import cards_of, held, reveal, turn_up, win_shares

_GAMES = 300


def careless_chances(position: Ints, rng: np.random.Generator) -> Floats:
    """Returns seat 0's chance for each card. It is 0 or 1 only if almost no play could change the result."""

    def shuffles(mask: Ints) -> Ints:
        return rng.permuted(np.tile(np.flatnonzero(held(mask)), (_GAMES, 1)), axis=1)

    cards = cards_of(position, 0)
    # Every card is tried on the same random games, swapped with the card that would have been bid first.
    hands = np.stack([shuffles(position[HAND + seat]) for seat in range(position[PLAYERS])], axis=2)
    bids, prizes = np.tile(hands, (len(cards), 1, 1)), np.tile(shuffles(position[PRIZES_LEFT]), (len(cards), 1))
    own, first = bids[:, :, 0], cards.repeat(_GAMES)
    own[own == first[:, None]] = own[:, 0].copy()
    own[:, 0] = first
    games = reveal(np.tile(position, (len(bids), 1)), bids[:, 0].copy())
    for turn, prize in enumerate(prizes.T, 1):
        games = reveal(turn_up(games, prize), bids[:, turn].copy())
    chances: Floats = win_shares(games).reshape(len(cards), _GAMES).mean(axis=1)
    return chances
