"""Computers' moves for a table."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from random import Random

from engine.games import Decision
from engine.games.shuffle import derive_seed
from engine.opponents import choose

log = logging.getLogger(__name__)

# Chooses a move, given the level, what the seat knows, and how many moves the game has had.
Think = Callable[[str, Decision, int], str]

PATIENCE_SECONDS = 2.0
_hard_is_busy = threading.Lock()
_fallbacks = 0

still_compiling = False  # true while another process compiles; the pool then replaces this worker


class StillCompiling(Exception):
    """The work needs the compiled code, and can wait for it."""


def require_compiled() -> None:
    if still_compiling:
        raise StillCompiling


def thinker(opponent_seed: str, patience: float | None = None, hurried: bool = False) -> Think:
    """Returns a `Think` that depends only on the seed, the view and whether it is `hurried`.

    `medium` moves for a `hard` that fails, or that takes over `patience` seconds.
    """

    def think(level: str, decision: Decision, moves_made: int) -> str:
        global _fallbacks
        seed = derive_seed(opponent_seed, moves_made, decision.seat)
        if level != "hard":
            return choose(level, decision, Random(seed))
        if patience is None:
            require_compiled()
        try:
            return _hard_move(decision, seed, patience, hurried)
        except Exception as error:
            log.warning("Medium moves for hard", extra={"game": decision.game, "error": type(error).__name__})
            _fallbacks += 1
            return choose("medium", decision, Random(seed))

    return think


def take_fallbacks() -> int:
    """Returns how often `medium` has moved for `hard` since the last call, and resets the count."""
    global _fallbacks
    count, _fallbacks = _fallbacks, 0
    return count


def any_move(level: str, decision: Decision, moves_made: int) -> str:
    """Returns the first legal move. A table uses it when the real opponents keep failing."""
    return decision.legal[0]


def _hard_move(decision: Decision, seed: str, patience: float | None, hurried: bool) -> str:
    require_compiled()
    think = partial(choose, "hard", decision, Random(seed), hurried)
    move = think() if patience is None else _in_time(think, patience)
    if move not in decision.legal:
        raise ValueError(move)
    return move


def _in_time(think: Callable[[], str], patience: float) -> str:
    # Compiled code cannot be interrupted, so it runs in a thread that can be left behind, one at a time.
    if not patience or not _hard_is_busy.acquire(blocking=False):
        raise TimeoutError
    answer: Future[str] = Future()

    def think_hard() -> None:
        try:
            move = think()
        except Exception as error:
            _hard_is_busy.release()
            answer.set_exception(error)
        else:
            _hard_is_busy.release()
            answer.set_result(move)

    threading.Thread(target=think_hard, daemon=True).start()
    return answer.result(patience)
