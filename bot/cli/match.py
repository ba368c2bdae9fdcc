"""`igroteka match`: many games at one table, and who wins them."""

import json
import math
import multiprocessing
import secrets
import signal
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from multiprocessing.connection import Connection, wait
from statistics import NormalDist
from typing import TYPE_CHECKING, Self

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from bot.cli.errors import CommandError, UsageError, exit_on_signal
from bot.cli.players import check_player, play_game, started
from engine.games import GAMES, Game
from engine.games.shuffle import derive_seed
from engine.plain_text import printable

if TYPE_CHECKING:
    from bot.cli.game_folder import GameFolder

Winners = list[int]


@dataclass(frozen=True)
class Match:
    game: str
    players: Sequence[str]
    games: int
    seed: str
    rules: str
    folder: "GameFolder | None" = None

    @classmethod
    def checked(cls, name: str, players: Sequence[str], games: int, seed: str | None, rules: str) -> Self:
        game = game_named(name)
        for player in players:
            check_player(player)
        counts = game.player_counts
        if len(players) not in counts:
            raise UsageError(f"{name} is for {counts[0]} to {counts[-1]} players, not {len(players)}.")
        if rules not in game.rule_sets:
            raise UsageError(f"{name} has no rule set {rules!r}. Use {' or '.join(game.rule_sets)}.")
        return cls(name, players, games, seed_or_random(seed), rules)

    def play(self, numbers: range) -> Generator[Winners, None, None]:
        """Yields the winners of each of these games. A game depends on the seed and its number alone."""
        count = len(self.players)
        with started(self.players) as players:
            for number in numbers:
                seated = [(seat + number) % count for seat in range(count)]
                seats = [players[player] for player in seated]
                save = partial(self.folder.save, number, seated) if self.folder else None
                places = play_game(GAMES[self.game], self.rules, seats, derive_seed(self.seed, "game", number), save)
                yield [player for player, place in zip(seated, places, strict=True) if place == 1]


def game_named(name: str) -> type[Game]:
    if name not in GAMES:
        raise UsageError(f"unknown game {name!r}. Use {' or '.join(GAMES)}.")
    return GAMES[name]


def seed_or_random(seed: str | None) -> str:
    return str(secrets.randbelow(10**12)) if seed is None else printable(seed)


def wilson_interval(rate: float, trials: int) -> tuple[float, float]:
    """The 95% score interval. Split wins vary less than whole ones, so for them it errs on the wide side."""
    weight = NormalDist().inv_cdf(0.975) ** 2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    # Rounding must not push a bound past 0, 1 or the rate itself.
    return min(max(centre - half, 0.0), rate), max(min(centre + half, 1.0), rate)


def progress_bar() -> Progress:
    """A bar on standard error, shown on a terminal only."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)


def run_match(match: Match, jobs: int, as_json: bool) -> None:
    jobs = min(jobs, match.games)
    wins = [Fraction(0)] * len(match.players)
    results = match.play(range(match.games)) if jobs == 1 else _play_in_processes(match, jobs)
    with closing(results), progress_bar() as progress:
        for winners in progress.track(results, total=match.games, description=match.game):
            for player in winners:
                wins[player] += Fraction(1, len(winners))
    rates = [float(won / match.games) for won in wins]
    if as_json:
        players = [
            {"name": name, "win_rate": rate, "ci95": wilson_interval(rate, match.games)}
            for name, rate in zip(match.players, rates, strict=True)
        ]
        setup = {"game": match.game, "rules": match.rules, "seed": match.seed}
        print(json.dumps({"games": match.games, "players": players} | setup))
    else:
        _print_table(match, rates)


def run_and_save(match: Match, jobs: int, as_json: bool, folder_name: str) -> None:
    from bot.cli.game_folder import claimed  # game files need pydantic, which each job would take time to load

    with claimed(folder_name, match.players, match.games) as folder:
        run_match(replace(match, folder=folder), jobs, as_json)
    if not as_json:
        print(f"The games are in {printable(str(folder.path))}. To see one: igroteka replay FILE")


def _print_table(match: Match, rates: list[float]) -> None:
    print(f"{match.game}, {match.rules} rules, seed {match.seed}, games: {match.games}")
    numbers = Column("Wins", justify="right"), Column("95% interval", justify="right", no_wrap=True)
    table = Table("#", Column("Player", overflow="fold"), *numbers, box=None)
    for number, (name, rate) in enumerate(zip(match.players, rates, strict=True)):
        low, high = wilson_interval(rate, match.games)
        table.add_row(str(number), Text(printable(name)), f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)


def _play_in_processes(match: Match, jobs: int) -> Generator[Winners, None, None]:
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            share = range(match.games * job // jobs, match.games * (job + 1) // jobs)
            process = context.Process(target=_job, args=(match, share, sender))
            process.start()
            sender.close()
            processes.append(process)
            pipes.append(receiver)
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                try:
                    message: Winners | CommandError | None = pipe.recv()
                except EOFError:
                    raise CommandError("one of the jobs died before it had played its games.") from None
                if isinstance(message, CommandError):
                    raise message
                if message is None:
                    pipes.remove(pipe)
                else:
                    yield message
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _job(match: Match, share: range, parent: Connection) -> None:
    """Sends the parent the winners of each game, and then None or the failure."""
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent answers Ctrl-C by terminating its jobs
    signal.signal(signal.SIGTERM, exit_on_signal)
    failure = None
    with suppress(BrokenPipeError):
        try:
            with closing(match.play(share)) as results:
                for winners in results:
                    parent.send(winners)
        except CommandError as error:
            failure = error
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # nothing is left to clean up
        parent.send(failure)
