"""The players that a command line can name, and one game among them."""

import json
import os
import select
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from bot.cli.errors import CommandError, UsageError
from engine.games import Decision, Game, decision_for
from engine.games.shuffle import derive_seed
from engine.opponents import LEVELS, choose

EXEC = "exec:"
PATIENCE = 10.0
_LONGEST_ANSWER = 4096


class BuiltIn:
    def __init__(self, level: str) -> None:
        self._level = level

    def move(self, decision: Decision, rng: Random) -> str:
        return choose(self._level, decision, rng)

    def game_over(self, final: Decision, places: Sequence[int]) -> None:
        """Built-in players remember nothing."""


class Program:
    """An `exec:` player: a line of JSON in, a move out."""

    def __init__(self, number: int, name: str, patience: float = PATIENCE) -> None:
        self._title = f"player {number} ({name})"
        self._patience = patience
        try:
            # A session of its own lets `close` end whatever a wrapper script has started.
            self._process = subprocess.Popen(
                _command_of(name), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True
            )
        except OSError as error:
            raise self._failure(f"cannot be started: {error.strerror}") from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        self._unread = b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.close(grace=0.2 if failure else 5.0)

    def move(self, decision: Decision, rng: Random) -> str:
        deadline = time.monotonic() + self._patience
        self._send(decision, deadline)
        answer = self._receive(deadline)
        if answer not in decision.legal:
            examples = ", ".join(decision.legal[:5]) + (" and others" if len(decision.legal) > 5 else "")
            raise self._failure(f"made an illegal move, {answer[:80]!r}. Legal were: {examples}")
        return answer

    def game_over(self, final: Decision, places: Sequence[int]) -> None:
        self._send(final, time.monotonic() + self._patience, places=list(places))

    def close(self, grace: float) -> None:
        """Ends the program's input, gives it `grace` seconds to exit, and then kills it."""
        try:
            self._input.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._output.close()

    def _send(self, decision: Decision, deadline: float, **more: list[int]) -> None:
        fields = {name: getattr(decision, name) for name in ("game", "rules", "seat", "view", "legal")}
        unsent = (json.dumps(fields | more) + "\n").encode()
        while unsent:
            try:
                unsent = unsent[os.write(self._input.fileno(), unsent) :]
            except BlockingIOError:
                if not any(select.select([], [self._input], [], max(deadline - time.monotonic(), 0))):
                    raise self._failure(f"did not read its input for {self._patience:g} s") from None
            except BrokenPipeError:
                raise self._gone("input") from None

    def _receive(self, deadline: float) -> str:
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_ANSWER:
                raise self._failure("made an illegal move: a line with no end")
            if not any(select.select([self._output], [], [], max(deadline - time.monotonic(), 0))):
                advice = "It must end each move with a newline and flush its output"
                raise self._failure(f"was silent for {self._patience:g} s. {advice}")
            chunk = self._output.read(_LONGEST_ANSWER)
            if not chunk:
                raise self._gone("output")
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", errors="replace").strip()

    def _gone(self, stream: str) -> CommandError:
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return self._failure(f"closed its {stream} before the last game was over")
        ending = f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
        return self._failure(f"{ending} before the last game was over")

    def _failure(self, what: str) -> CommandError:
        return CommandError(f"{self._title} {what}.")


Player = BuiltIn | Program


def check_player(name: str) -> None:
    if name in LEVELS:
        return
    if not name.startswith(EXEC):
        raise UsageError(f"unknown player {name!r}. Use {', '.join(LEVELS)} or exec:COMMAND.")
    program = _command_of(name)[0]
    if shutil.which(program) is None:
        raise UsageError(f"player {name} cannot be started: {program!r} is not found, or is not executable.")


def _command_of(name: str) -> list[str]:
    try:
        words = shlex.split(name.removeprefix(EXEC))
    except ValueError as error:
        raise UsageError(f"player {name} cannot be split into words: {str(error).lower()}.") from None
    if not words:
        raise UsageError("exec: needs a command, as in 'exec:python3 my_player.py'.")
    return words


@contextmanager
def started(names: Sequence[str]) -> Iterator[list[Player]]:
    """Yields the named players. Programs among them run until the block ends."""
    with ExitStack() as stack:
        yield [
            stack.enter_context(Program(number, name)) if name.startswith(EXEC) else BuiltIn(name)
            for number, name in enumerate(names)
        ]


class PlayedGame(NamedTuple):
    seed: str  # of the deal
    moves: list[tuple[int, str]]
    final: Game  # it has no places if a player has failed


def play_game(
    game: type[Game], rules: str, seats: Sequence[Player], seed: str, save: Callable[[PlayedGame], Path] | None = None
) -> tuple[int, ...]:
    """Plays one game, and returns the places by seat. `save` gets it even if a player fails."""
    deal, moves = derive_seed(seed, "deal"), []
    position = game.deal(len(seats), deal, rules)
    dice = [Random(derive_seed(seed, "seat", seat)) for seat in range(len(seats))]
    try:
        while (places := position.places) is None:
            seat = position.to_move[0]
            moves.append((seat, seats[seat].move(decision_for(position, seat), dice[seat])))
            position = position.play(*moves[-1])
    except CommandError as error:
        if save is None:
            raise
        raise CommandError(f"{error} The game so far is in {save(PlayedGame(deal, moves, position))}.") from None
    if save:  # first, as a program may have exited after its last move
        save(PlayedGame(deal, moves, position))
    for seat, player in enumerate(seats):
        player.game_over(decision_for(position, seat), places)
    return places
