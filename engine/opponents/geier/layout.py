"""The layout of a position: one row of integers, in which sets of cards and of prizes are bit masks."""

import numpy as np
from numpy.typing import NDArray

from engine.games.geier.rules import CARDS, PRIZES

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

DECK = len(CARDS)
SEATS = 6
POINTS = np.array(PRIZES)

# The columns of a row. Hands and scores take one for each seat.
PLAYERS, ROUNDS_LEFT, PRIZES_LEFT, POT, HAND = range(5)
SCORE = HAND + SEATS
WIDTH = SCORE + SEATS
