"""Computers' moves for a table."""

import logging
import threading
from concurrent.futures import Future
from random import Random

from engine.games import Decision
from engine.games.shuffle import derive_seed
from engine.opponents import choose
from engine.tables.clock import Think

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2.0
_hard_is_busy = threading.Lock()


def thinker(opponent_seed: str, patience: float | None = None) -> Think:
    """Moves that depend only on the seed and the view. `medium` steps in for a `hard` that outlasts `patience`."""

    def think(level: str, decision: Decision, moves_made: int) -> str:
        seed = derive_seed(opponent_seed, moves_made, decision.seat)
        if level == "hard" and patience != 0:
            try:
                move = _in_time(decision, seed, patience) if patience else choose(level, decision, Random(seed))
                if move in decision.legal:
                    return move
            except Exception as error:
                log.warning("Medium moves for hard", extra={"game": decision.game, "error": type(error).__name__})
        return choose("medium" if level == "hard" else level, decision, Random(seed))

    return think


def any_move(level: str, decision: Decision, moves_made: int) -> str:
    """For when the opponents themselves keep failing."""
    return decision.legal[0]


def _in_time(decision: Decision, seed: str, patience: float) -> str:
    # Compiled code cannot be interrupted, so it runs in a thread that can be left behind, one at a time.
    if not _hard_is_busy.acquire(blocking=False):
        raise TimeoutError
    answer: Future[str] = Future()

    def think_hard() -> None:
        try:
            move = choose("hard", decision, Random(seed))
        except Exception as error:
            _hard_is_busy.release()
            answer.set_exception(error)
        else:
            _hard_is_busy.release()
            answer.set_result(move)

    threading.Thread(target=think_hard, daemon=True).start()
    return answer.result(patience)
