"""The ways in which a seat may play, in training and in play-outs.

A seat of style 0 asks the value network. The other styles are rules of thumb that mind only their own hand. They stand
in for people and simpler programs, so that the network does not expect only itself.
"""

import numpy as np

from engine.opponents.jungo.compiled import Struct, inner
from engine.opponents.jungo.simulator import roll

# Each style's points for: a run, a card, the best run's strength, strength spent, a draw, and the most for a whim.
# A play needed costs 1.
_THUMB_RULES = np.array(
    [
        (0.0, 0.02, 0.0, -0.004, 0.3, 0.0),
        (0.0, 0.02, 0.0, -0.002, -0.5, 0.0),
        (-0.1, 0.01, 0.012, -0.002, -0.5, 0.0),
        (-0.2, 0.1, 0.012, -0.002, 0.0, 0.0),
        (-0.05, 0.05, 0.02, -0.005, 0.3, 0.0),
        (-0.3, -0.05, 0.0, -0.002, -0.5, 0.0),
        (-0.05, 0.02, 0.0, -0.006, 0.3, 0.15),
        (-0.5, 0.0, 0.0, 0.0, -0.5, 1.5),
    ]
)
STYLES = 1 + len(_THUMB_RULES)
ALIKE = 1.0  # the log-odds in favour of two rivals both asking the network, or neither


@inner
def cast_rivals(position: Struct, seat: int) -> None:
    """Gives a seat's rivals random styles: all rules of thumb in half of the games, all networks in a quarter."""
    mix = roll(position, seat, 4)
    for rival in range(position.players):
        by_thumb = rival != seat and roll(position, seat, 2) < mix
        position.styles[rival] = 1 + roll(position, seat, len(_THUMB_RULES)) if by_thumb else 0


@inner
def by_thumb(style: int, shape: Struct, size: int, spent: int, drawing: bool, whim: float) -> float:
    """A style's points for a hand, after a draw or a play of strength `spent`. `whim` is from 0 to 1."""
    rule = _THUMB_RULES[style - 1]
    hand = rule[0] * shape.runs + rule[1] * size + rule[2] * shape.best_run - shape.plays
    points: float = hand + rule[3] * spent + rule[4] * drawing + rule[5] * whim
    return points
