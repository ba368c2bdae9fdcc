"""Compiles `hard` and the coach ahead of their first use. The install runs `python -m workers.compiling`."""

import fcntl
import sys
from random import Random

from engine.games import GAMES, decision_for
from engine.opponents import advise, choose, machine_code


def exercise() -> None:
    """Calls all the compiled code, which loads it or compiles it. Table sizes and endgames differ in what they call."""
    rng = Random(0)
    for game in GAMES.values():
        for players in game.player_counts[:2]:
            position, decisions = game.deal(players, "exercise"), []
            while position.to_move:
                decisions.append(decision := decision_for(position, position.to_move[0]))
                position = position.play(decision.seat, choose("easy", decision, rng))
            choices = [decision for decision in decisions if len(decision.legal) > 1]
            for decision in (choices[0], choices[-1], decisions[-1]):
                choose("hard", decision, rng)
                advise(decision, rng)


def main() -> None:
    if (folder := machine_code.folder()) is None:
        sys.exit("No folder can take the compiled code. Set NUMBA_CACHE_DIR to a writable one.")
    if not machine_code.is_complete():
        if sys.stdout.isatty():
            print("Compiling the hard level and the coach. It takes about a minute, once.", flush=True)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # a second pool on this machine waits, and then finds the work done
            exercise()
            machine_code.mark_complete()


if __name__ == "__main__":
    main()
