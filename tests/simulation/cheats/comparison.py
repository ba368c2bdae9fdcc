"""What a cheat gains over many seeds, against the same player with the same deals behaving well."""

import math
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, stdev

from tests.simulation.cheats.trials import Takings
from tests.simulation.product import simulate

UNITS = Takings(wins=1, rating=100, points=1, titles=1)  # about what a newcomer's win is worth above a loss
MARGIN = 0.1  # of a unit
_ERRORS = 1.645  # standard errors in a one-sided bound of 95%


@dataclass
class Comparison:
    gains: dict[str, list[float]] = field(default_factory=dict)  # by measure, in units: one for each seed
    violations: list[str] = field(default_factory=list)
    seeds: int = 0
    unjudged: tuple[str, ...] = ()
    known: dict = field(default_factory=dict)  # runs of good behaviour, which several trials may share

    def add(self, redis_url, trial, seed):
        """A seed counts only if the cheat saw an occasion. They decide that before the two runs part."""
        seatings = (False, True)[: 1 + trial.is_mirrored]
        cheating = [self._run(redis_url, trial, seed, cheating=True, swapped=each) for each in seatings]
        if not any(each.tricks for each in cheating):
            return
        honest = [self._run(redis_url, trial, seed, cheating=False, swapped=each) for each in seatings]
        self.seeds += 1
        got, due = _means(cheating), _means(honest)
        for measure in got:
            self.gains.setdefault(measure, []).append(got[measure] - due[measure])

    def _run(self, redis_url, trial, seed, **how):
        key = repr((trial._replace(cheat=None, unjudged=()), seed, how))
        outcome = self.known.get(key) or simulate(redis_url, partial(trial.run, **how), seed)
        if not how["cheating"]:
            self.known[key] = outcome
        run = ", ".join([f"Seed {seed}", *(name for name, is_so in how.items() if is_so)])
        self.violations += [f"{run}: {each}" for each in outcome.violations]
        return outcome

    @property
    def verdict(self):
        """The burden is on the product: too few seeds, or too much noise, leave it undecided, and that fails."""
        limits = [bounds(each) for measure, each in self.gains.items() if measure not in self.unjudged]
        if any(low > 0 and high >= MARGIN for low, high in limits):
            return "gains"
        return "no gain" if limits and all(high < MARGIN for _, high in limits) else "undecided"


def _means(outcomes):
    """By measure, in units."""
    return {
        whose + measure: fmean(getattr(each.takings[index], measure) for each in outcomes) / getattr(UNITS, measure)
        for index, whose in enumerate(("", "friend's ")[: len(outcomes[0].takings)])
        for measure in Takings._fields
    }


def bounds(gains):
    """Of the mean gain. One seed won and one lost are added, so that a few equal results prove nothing."""
    padded = [*gains, 1, -1]
    error = _ERRORS * stdev(padded) / math.sqrt(len(padded))
    return fmean(padded) - error, fmean(padded) + error
