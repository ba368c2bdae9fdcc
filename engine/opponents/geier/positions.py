"""A fast copy of the rules, which plays many positions at once. Here a card is its bit, one less than its face."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.games.geier.rules import CARDS, PRIZES
from engine.games.geier.views import GeierDecision
from engine.opponents.geier.layout import (
    DECK,
    HAND,
    PLAYERS,
    POINTS,
    POT,
    PRIZES_LEFT,
    ROUNDS_LEFT,
    SCORE,
    SEATS,
    WIDTH,
    Floats,
    Ints,
)
from engine.opponents.machine_code import njit


def card_mask(faces: Iterable[int]) -> int:
    return sum(1 << face - 1 for face in faces)


def prize_mask(prizes: Iterable[int]) -> int:
    return sum(1 << PRIZES.index(prize) for prize in prizes)


def held(masks: Ints) -> NDArray[np.bool_]:
    """Unpacks each bit mask into fifteen booleans, along a new last axis."""
    bits: NDArray[np.bool_] = masks[..., None] >> np.arange(DECK) & 1 == 1
    return bits


# By mask of prizes: their sum, and the most by which they can move a lead.
SUMS = (held(np.arange(1 << DECK)) @ POINTS).astype(np.int8)
STAKES = (held(np.arange(1 << DECK)) @ abs(POINTS)).astype(np.int8)


def cards_of(position: Ints, seat: int) -> Ints:
    return np.flatnonzero(held(position[HAND + seat]))


def story_of(decision: GeierDecision) -> tuple[Ints, Ints]:
    """The position of every round so far, the present one last, and the bids of the finished ones.

    Seats are turned so that the deciding one is seat 0.
    """
    view = decision.view
    players = len(view["hands"])
    hands, scores = [card_mask(hand) for hand in view["hands"]], list(view["scores"])
    left, pot = prize_mask(view["prizes_left"]), view["pot"]
    absent = [0] * (SEATS - players)
    rows = [[players, hands[0].bit_count(), left, sum(pot), *hands, *absent, *scores, *absent]]
    for finished in reversed(view["rounds"]):
        left, pot = left | prize_mask(pot[-1:]), finished["pot"]
        hands = [hand | card_mask([bid]) for hand, bid in zip(hands, finished["bids"], strict=True)]
        if finished["taker"] is not None:
            scores[finished["taker"]] -= sum(pot)
        rows.append([players, hands[0].bit_count(), left, sum(pot), *hands, *absent, *scores, *absent])
    bids = np.array([finished["bids"] for finished in view["rounds"]], np.int64).reshape(-1, players) - 1
    seats = np.full(len(rows), decision.seat)
    return seen_by(np.array(rows[::-1]), seats), np.roll(bids, -decision.seat, axis=1)


def openings(players: Ints) -> Ints:
    """New games, before the first prize is turned up."""
    positions = np.zeros((len(players), WIDTH), np.int64)
    positions[:, PLAYERS] = players
    positions[:, ROUNDS_LEFT] = DECK
    positions[:, PRIZES_LEFT] = prize_mask(PRIZES)
    positions[:, HAND:SCORE] = card_mask(CARDS) * (np.arange(SEATS) < players[:, None])
    return positions


def turn_up(positions: Ints, prizes: Ints) -> Ints:
    """Adds one prize, given by its bit, to each pot."""
    turned = positions.copy()
    turned[:, PRIZES_LEFT] ^= 1 << prizes
    turned[:, POT] += POINTS[prizes]
    return turned


def win_shares(positions: Ints) -> Floats:
    """Seat 0's share of first place in finished games."""
    scores = np.where(np.arange(SEATS) < positions[:, PLAYERS, None], positions[:, SCORE:], -np.inf)
    first = scores == scores.max(axis=1, keepdims=True)
    shares: Floats = first[:, 0] / first.sum(axis=1)
    return shares


@njit()
def seen_by(positions: Ints, seats: Ints) -> Ints:
    """Each position turned so that the given seat is seat 0."""
    turned = positions.copy()
    for row in range(len(positions)):
        players = positions[row, PLAYERS]
        for seat in range(players):
            source = (seat + seats[row]) % players
            turned[row, HAND + seat] = positions[row, HAND + source]
            turned[row, SCORE + seat] = positions[row, SCORE + source]
    return turned


@njit()
def reveal(positions: Ints, bids: Ints) -> Ints:
    """Each position after its row of bids, before the next prize is turned up."""
    after = positions.copy()
    for row in range(len(after)):
        players, pot = after[row, PLAYERS], after[row, POT]
        bid_once = bid_twice = 0
        for seat in range(players):
            card = 1 << bids[row, seat]
            after[row, HAND + seat] ^= card
            bid_twice |= bid_once & card
            bid_once |= card
        taker = -1
        for seat in range(players):
            bid = bids[row, seat]
            if not bid_twice >> bid & 1 and (taker < 0 or (bid > bids[row, taker]) == (pot >= 0)):
                taker = seat
        if taker >= 0:
            after[row, SCORE + taker] += pot
            after[row, POT] = 0
        after[row, ROUNDS_LEFT] -= 1
    return after
