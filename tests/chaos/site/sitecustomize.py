"""Python loads this into every process of a chaos run, so that the product needs no switches for its own faults."""

import itertools
import os
import sys
from pathlib import Path


def poison_jobs(folder):
    """A file named after a table makes its computers raise: unless they play any move (`thinking`), or `always`."""
    from engine.opponents.thinking import any_move
    from engine.tables import gate

    sound = gate.computer_turn

    def computer_turn(table, number, now, think):
        poison = folder / table.id
        if how := poison.exists() and poison.read_text():
            if think is not any_move or how == "always":
                raise RuntimeError("poisoned by the chaos run")
            poison.with_suffix(".fell-back").touch()
        return sound(table, number, now, think)

    gate.computer_turn = computer_turn


def lose_moves():
    """Three moves are committed without their table, and confirmed all the same."""
    from bot.tables import moving

    sound, count = moving.save_table, itertools.count(1)
    moving.save_table = lambda *change: None if next(count) in (5, 10, 15) else sound(*change)


def ignore_downtime():
    """Clocks run on while nobody can be heard."""
    import time

    from engine.uptime import Uptime

    Uptime.has_run_out = lambda self, start, length: time.time() >= start + length


if sys.orig_argv[-2:] == ["bot", "worker"]:
    poison_jobs(Path(os.environ["CHAOS_POISON"]))
    if os.environ["CHAOS_SABOTAGE"] == "clock":
        ignore_downtime()
elif sys.orig_argv[-2:] == ["bot", "bot"] and os.environ["CHAOS_SABOTAGE"] == "commit":
    lose_moves()
