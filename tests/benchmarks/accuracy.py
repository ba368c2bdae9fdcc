"""Whether accuracy puts the computers' levels in order, and how many games it takes to tell two of them apart.

    python -m tests.benchmarks.accuracy GAME PLAYERS [--games N] [--seed TEXT]

Each level takes a person's seat among `medium` rivals, and the review's own job judges its moves. The deal, the
players' choices and the coach have independent seeds. Seats and rule sets take turns.
"""

import argparse
import tempfile
from collections import Counter
from itertools import pairwise
from math import ceil, hypot, sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, stdev

from bot.cli.private_redis import PrivateRedis
from engine.games import GAMES
from engine.games.shuffle import derive_seed
from engine.opponents import LEVELS
from engine.ratings.accuracy import accuracy, trend
from engine.ratings.progress import MOST_REVIEWED
from engine.store import Store
from engine.tables import PastTable
from engine.tables.coach import Review, review_id
from engine.tables.coaching import ask_for_review
from tests.support.finished import keep, work_off
from tests.support.tables import dealt, step

SURE, INTERVAL = NormalDist().inv_cdf(0.95), NormalDist().inv_cdf(0.975)
HISTORIES = 2000


def reviewed(store, game, players, level, number, seed):
    rule_sets, seat, rng = GAMES[game].rule_sets, number % players, Random(derive_seed(seed, "play"))
    rules = rule_sets[number // players % len(rule_sets)]
    table = dealt(game, 1, players - 1, seed=derive_seed(seed, "deal"), id=seed[:12], rules=rules)
    table.opponent_seed = derive_seed(seed, "coach")
    table.seats.insert(seat, table.seats.pop(0))
    while table.awaited:
        mover = table.awaited[0]
        step(table, mover, 0, level if mover == seat else "medium", rng)
    keep(store, table)
    store.transact(lambda tx: ask_for_review(tx, tx.get(PastTable, table.id), seat))
    work_off(store, "review")
    return store.begin().get(Review, review_id(table.id, seat))


def trends(first, then):
    """What /stats says of full histories, drawn from these games, whose first half is from `first`."""
    rng, half = Random(0), MOST_REVIEWED // 2
    histories = (rng.choices(first, k=half) + rng.choices(then, k=half) for _ in range(HISTORIES))
    said = Counter(trend([(None, each) for each in history]) for history in histories)
    return f"rising {said['rising'] / HISTORIES:.1%}, falling {said['falling'] / HISTORIES:.1%}"


def report(scores):
    for level, own in scores.items():
        mean = f"{fmean(own):.1f} ± {INTERVAL * stdev(own) / sqrt(len(own)):.1f}"
        print(f"{level}: {mean}, deviation {stdev(own):.1f}, {len(own)} games; unchanged: {trends(own, own)}")
    for (weaker, low), (stronger, high) in pairwise(scores.items()):
        gap, error = fmean(high) - fmean(low), hypot(*(stdev(each) / sqrt(len(each)) for each in (low, high)))
        # The games of each after which the stronger level has the higher mean 19 times in 20.
        fewest, likely, most = (
            ceil((SURE * hypot(stdev(low), stdev(high)) / each) ** 2) if each > 0 else "never"
            for each in (gap + INTERVAL * error, gap, gap - INTERVAL * error)
        )
        needed = f"games to tell: {likely} ({fewest} to {most})"
        print(f"{weaker} to {stronger}: {gap:+.1f} ± {INTERVAL * error:.1f}; {needed}; {trends(low, high)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int)
    parser.add_argument("--games", type=int, default=40, help="for each level")
    parser.add_argument("--seed", default="measure")
    parser.add_argument("--verdicts", type=argparse.FileType("w"), help="a file to which each review is written")
    options, scores = parser.parse_args(), {level: [] for level in LEVELS}
    with tempfile.TemporaryDirectory() as folder, PrivateRedis(Path(folder, "redis")) as server:
        store = Store.connect(server.url)
        for level, own in scores.items():
            for number in range(options.games):
                seed = derive_seed(options.seed, options.game, options.players, level, number)
                review = reviewed(store, options.game, options.players, level, number, seed)
                if options.verdicts:
                    print(level, review.model_dump_json(), file=options.verdicts)
                if (score := accuracy(review.verdicts)) is not None:
                    own.append(score)
    report(scores)


if __name__ == "__main__":
    main()
