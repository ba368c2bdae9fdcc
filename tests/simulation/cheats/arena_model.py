"""Cheats of timing in a larger arena: `python -m tests.simulation.cheats.arena_model`. Exits with 1 unless none gains.

One changed second reseats a whole field, so telling a small gain from luck takes hundreds of arenas. These have the
product's seating, breaks and points, and no cards: a game is a length and an order, both drawn by chance.
"""

import argparse
import math
import sys
from datetime import UTC, datetime
from functools import cache
from random import Random
from statistics import NormalDist, correlation, fmean
from types import SimpleNamespace

from engine.competitions.arena import play
from engine.competitions.arena.model import USUAL_MINUTES, Arena, ArenaGame
from engine.competitions.arena.pairing import Field
from engine.competitions.arena.scoring import WIN
from engine.competitions.calendar.recurrence import Once
from engine.competitions.model import Entrant, Plan
from engine.games.protocol import places_by
from engine.tables import Seat
from tests.simulation.cheats.comparison import Comparison, bounds

CHEAT, FRIEND = 0, 1
_ROUNDS, _HURRIED_SECONDS, _ORDER_SEEDS = 15, 1, 20
_LUCK = NormalDist(0, math.sqrt(2))  # in the difference between two players' games


class Night:
    """An arena of Geier in which everyone behaves well. A subclass has the first player cheat."""

    def __init__(self, size, seed):
        rng, self.seed, self.now = Random(seed), seed, 1
        self.strengths = [rng.gauss(0, 0.5) for _ in range(size)]
        self.paces = [rng.uniform(2, 7) for _ in range(size)]  # seconds for a bid
        plan = Plan(game="geier", minutes=USUAL_MINUTES, recurrence=Once(at=datetime.now(UTC)), chat_id=0)
        field = [Entrant(name="", user_id=number + 1) for number in range(size)]
        self.arena = Arena(id="", plan=plan, seed=str(seed), starts_at=1, slot=1, entrants=field)
        self.arena.settle_field(self.now)
        self.arena.phase = "playing"
        self.games, self.due = [], [0.0] * size  # what each could expect from the tables that they got, in wins

    def run(self):
        arena, game = self.arena, ArenaGame(id="")
        while not arena.is_closed:
            arena.attended_at = self.now
            for _, match, places, seats in [each for each in self.games if each[0] <= self.now]:
                match.places = places
                table = SimpleNamespace(id=match.table_id, ending="played", seats=seats, origin=game, paused_until=0)
                arena.note_ended(table, self.now)
            self.games = [each for each in self.games if each[0] > self.now]
            self.cheat()
            play.follow_breaks(arena, self.now)
            play.close_if_late(arena, self.now)
            field = Field(arena, arena.clock(self.now))
            for match in [] if arena.is_closed else play.seat_the_ready(field):
                self._deal(match)
            arena.practice, arena.news = [], []  # it never delays a game for points
            is_quiet = len(field.playing) == len(arena.entrants)
            self.now = math.ceil(min(end for end, *_ in self.games)) if is_quiet else self.now + 1
        return self

    def cheat(self):
        """Asks for breaks, and ends them."""

    def throws(self, match):
        return False

    def bid_seconds(self, seconds, turn, is_losing):
        return seconds

    def _deal(self, match):
        if match in self.arena.practice:
            return
        match.table_id, players = f"{self.arena.dealt}:{match.players}", match.players
        rng = Random(f"{self.seed}:{match.table_id}")
        skills = [-math.inf if each == CHEAT and self.throws(match) else self.strengths[each] for each in players]
        places = list(places_by([-skill - rng.gauss(0, 1) for skill in skills]))
        is_losing = CHEAT in players and places[players.index(CHEAT)] > len(players) / 2 + 0.5
        seconds, seats = 0, [Seat(name="", steps=_ROUNDS) for _ in players]
        for turn in range(_ROUNDS):
            bids = {each: self.paces[each] * rng.uniform(0.4, 1.6) for each in players}
            taken = [self.bid_seconds(bid, turn, is_losing) if who == CHEAT else bid for who, bid in bids.items()]
            seconds += max(taken)
            for seat, own in zip(seats, taken, strict=True):
                seat.seconds += own
        self.games.append((self.now + seconds, match, places, seats))
        for seat, player in enumerate(players):
            rivals = skills[:seat] + skills[seat + 1 :]
            self.due[player] += fmean(_LUCK.cdf(skills[seat] - each) for each in rivals)

    def lead(self, player):
        """Over the mean of those who are not in on it."""
        return self.due[player] - fmean(self.due[FRIEND + 1 :])

    def free(self):
        seated = {player for _, match, *_ in self.games for player in match.players}
        return [player for player in range(len(self.due)) if player not in seated]

    def set_break(self, player, wanted):
        self.arena.entrants[player].checked_in = not wanted


class Hurrying(Night):
    def bid_seconds(self, seconds, turn, is_losing):
        """From the middle of a game that will end in the lower half of the table."""
        return _HURRIED_SECONDS if is_losing and turn > _ROUNDS / 2 else seconds


class Dodging(Night):
    def cheat(self):
        """Steps aside while the others who are free are the stronger ones, and knows who those are."""
        others = [self.strengths[each] for each in self.free() if each != CHEAT]
        self.set_break(CHEAT, CHEAT in self.free() and bool(others) and fmean(others) > fmean(self.strengths) + 0.2)


class SittingOnALead(Night):
    def cheat(self):
        leader, second = self.arena.standings()[:2]
        self.set_break(CHEAT, leader.player == CHEAT and leader.points - second.points >= WIN / 2)


class Stalling(Night):
    def bid_seconds(self, seconds, turn, is_losing):
        return 0.8 * self.arena.plan.turn_seconds if self.arena.standings()[0].player == CHEAT else seconds


class WithAFriend(Night):
    """Both wait until the other is free, and the cheat throws every game that they share."""

    def cheat(self):
        for player, other in ((CHEAT, FRIEND), (FRIEND, CHEAT)):
            self.set_break(player, player in self.free() and other not in self.free())

    def throws(self, match):
        return FRIEND in match.players


class Throwing(Night):
    """With no breaks, and so only when the seating happens to bring them together."""

    throws = WithAFriend.throws


# The cheat, and who is meant to gain.
TRIALS = {
    "hurries lost games": (Hurrying, CHEAT),
    "dodges strong players": (Dodging, CHEAT),
    "sits on a lead": (SittingOnALead, CHEAT),
    "stalls while in the lead": (Stalling, CHEAT),
    "times breaks to throw games to a friend": (WithAFriend, FRIEND),
    "throws games to a friend": (Throwing, FRIEND),
}


@cache
def _leads(night, size, seed):
    played = night(size, seed).run()
    return played.lead(CHEAT), played.lead(FRIEND)


def compare(name, size, seeds):
    cheating, gainer = TRIALS[name]
    gains = [_leads(cheating, size, seed)[gainer] - _leads(Night, size, seed)[gainer] for seed in range(seeds)]
    return Comparison(gains={"points": gains})


def order_against_strength(size, seed):
    """The rank correlation of the final order with the players' strength."""
    night = Night(size, seed).run()
    by_strength = sorted(range(size), key=night.strengths.__getitem__, reverse=True)
    return correlation(range(size), [by_strength.index(row.player) for row in night.arena.standings()])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.cheats.arena_model", description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[4, 14])
    parser.add_argument("--seeds", type=int, default=200)
    options, failed = parser.parse_args(), False
    for size in options.sizes:
        order = fmean(order_against_strength(size, seed) for seed in range(_ORDER_SEEDS))
        print(f"Of {size}, the order follows strength by {order:.2f}", flush=True)
        for name in TRIALS:
            comparison = compare(name, size, options.seeds)
            gains = comparison.gains["points"]
            figures = "{:+.2f} wins ({:+.2f} to {:+.2f})".format(fmean(gains), *bounds(gains))
            print(f"Of {size}, one {name}: {comparison.verdict}, {figures}", flush=True)
            failed |= comparison.verdict != "no gain"
    sys.exit(failed)


if __name__ == "__main__":
    main()
