"""An `exec:` player for Geier duels that learns its rival's bids over a series, and counters them.

    igroteka match geier hard "exec:python tests/benchmarks/geier_learner.py" --games 1000 --seed 1

It counts how the rival bids in like positions, and always plays the best answer to those counts. It judges answers by
`hard`'s own table of winning chances or, with --points, by a count of points that owes nothing to `hard`.
"""

import json
import sys
from collections import defaultdict

import numpy as np

from engine.games import Decision
from engine.opponents.geier.duel import matrix_of
from engine.opponents.geier.positions import story_of

PATIENCE = 4  # a narrow context counts as much as the wider one once it has been seen this often
MEMORY = 0.995  # old counts fade, in case the rival changes


def contexts(view, rival):
    """Ever narrower kinds of position, each with what the rival's cards are counted by: their place, or their face."""
    pot, hand = sum(view["pot"]), view["hands"][rival]
    size, places = len(hand), np.arange(len(hand))
    rank = sum(abs(prize) < abs(pot) for prize in view["prizes_left"])
    equals = sum(abs(prize) == abs(pot) for prize in view["prizes_left"])
    lead = view["scores"][rival] - view["scores"][1 - rival]
    return [
        (("offset", size // 4), places - rank + 15),
        (("face", pot), np.array(hand)),
        (("place", size, rank, equals, pot < 0), places),
        (("score", size, rank, equals, pot < 0, np.sign(round(lead / 10))), places),
        (("exact", pot, tuple(hand), tuple(view["hands"][1 - rival]), tuple(view["prizes_left"])), places),
    ]


class HabitLearner:
    def __init__(self, by_points=False):
        self.by_points = by_points
        self.bids = defaultdict(lambda: np.zeros(31))
        self.offers = defaultdict(lambda: np.zeros(31))
        self.last_view = None

    def watch(self, view, seat):
        """Count the rival's bid in the round that has just ended."""
        if self.last_view and view["rounds"]:
            rival = 1 - seat
            place = self.last_view["hands"][rival].index(view["rounds"][-1]["bids"][rival])
            for context, slots in contexts(self.last_view, rival):
                self.bids[context] *= MEMORY
                self.offers[context] *= MEMORY
                self.bids[context][slots[place]] += 1
                self.offers[context][slots] += 1
        self.last_view = None

    def choose(self, decision):
        view, rival = decision.view, 1 - decision.seat
        self.watch(view, decision.seat)
        self.last_view = view
        expected = np.full(len(decision.legal), 1 / len(decision.legal))
        for context, slots in contexts(view, rival):
            if context in self.bids:
                expected = (self.bids[context][slots] + PATIENCE * expected) / (self.offers[context][slots] + PATIENCE)
                expected /= expected.sum()
        payoffs = point_payoffs(view, decision.seat)
        if not self.by_points:
            payoffs = matrix_of(story_of(decision)[0][-1]).payoffs + 1e-7 * payoffs
        return decision.legal[(payoffs @ expected).argmax()]


def point_payoffs(view, seat):
    """The points won now, and those to come if both then spend their cards in order of the prizes' size."""
    mine, theirs = np.array(view["hands"][seat]), np.array(view["hands"][1 - seat])
    stakes = np.sort(np.abs(view["prizes_left"]))
    my_rest, their_rest = (np.array([np.delete(hand, place) for place in range(len(hand))]) for hand in (mine, theirs))
    later = np.tanh((my_rest[:, None] - their_rest[None]) / 6) @ stakes
    return abs(sum(view["pot"])) * np.sign(mine[:, None] - theirs) + later


if __name__ == "__main__":
    learner = HabitLearner(by_points="--points" in sys.argv)
    for line in sys.stdin:
        request = json.loads(line)
        if request["legal"]:
            fields = (request[name] for name in ("game", "rules", "seat", "view", "legal"))
            print(learner.choose(Decision(*fields)), flush=True)
        else:
            learner.watch(request["view"], request["seat"])
