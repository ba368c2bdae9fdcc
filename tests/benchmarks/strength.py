"""The tables of strength in docs/opponents.md: `python -m tests.benchmarks.strength GAME [--only TEXT]`."""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bot.cli.match import wilson_interval

PROGRAMS = {
    "planner": ["jungo_planner.py"],
    "rank player": ["geier_rank.py"],
    "noisy rank player": ["geier_rank.py", "--noise", "2"],
    "learner": ["geier_learner.py"],
    "points learner": ["geier_learner.py", "--points"],
}


class Row(NamedTuple):
    player: str
    rivals: int
    rival: str
    seeds: tuple[int, ...] = (2026,)
    games: int = 1000  # for each seed
    rules: str = "basic"


ROWS = {
    "jungo": [
        Row("hard", 2, "planner", (2027,)),
        Row("hard", 2, "planner", (2027,), rules="box"),
        Row("hard", 4, "planner", (2027,), games=500),
        Row("hard", 1, "medium", (2027,), games=500),
        Row("hard", 4, "medium", (2027,), games=500),
        Row("medium", 2, "planner"),
        Row("medium", 2, "planner", rules="box"),
        Row("medium", 4, "planner"),
        Row("medium", 1, "easy"),
        Row("medium", 4, "easy"),
        Row("easy", 1, "random"),
        Row("easy", 4, "random"),
    ],
    "geier": [
        Row("hard", 1, "random", (9301,)),
        Row("hard", 1, "rank player", (9301,), games=500),
        Row("hard", 1, "noisy rank player", (9301,)),
        Row("hard", 1, "learner", (9301,)),
        Row("hard", 1, "points learner", (9301,)),
        Row("hard", 3, "noisy rank player", (9001,), games=500),
        Row("hard", 1, "medium", (9301,)),
        Row("hard", 5, "medium", (9001,)),
        Row("medium", 1, "easy", (9001,)),
        Row("medium", 5, "easy", (9001,)),
        Row("easy", 1, "random", (9001,)),
        Row("easy", 5, "random", (9001,)),
        Row("points learner", 1, "rank player", (9001,)),
        Row("points learner", 1, "medium", (9001,)),
    ],
}


def argument(player):
    if player not in PROGRAMS:
        return player
    file, *options = PROGRAMS[player]
    return "exec:" + shlex.join([sys.executable, str(Path(__file__).with_name(file)), *options])


def win_rate(game, row, seed):
    """In one job, as a learner's counts and a rank player's dice run on from game to game."""
    players = map(argument, [row.player, *[row.rival] * row.rivals])
    options = "--games", str(row.games), "--seed", str(seed), "--rules", row.rules, "--json"
    result = subprocess.check_output([sys.executable, "-m", "bot", "match", game, *players, *options])
    return json.loads(result)["players"][0]["win_rate"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=ROWS)
    parser.add_argument("--only", default="", metavar="TEXT", help='the rows whose title holds it, such as "planner"')
    options = parser.parse_args()
    for row in ROWS[options.game]:
        title = f"{row.player} against {row.rivals} {row.rival}, {row.rules}"
        if options.only in title:
            rate, games = mean(win_rate(options.game, row, seed) for seed in row.seeds), row.games * len(row.seeds)
            low, high = wilson_interval(rate, games)
            print(f"{title}: wins {rate:.1%} ({low:.1%} to {high:.1%}) of {games:,} games", flush=True)


if __name__ == "__main__":
    main()
