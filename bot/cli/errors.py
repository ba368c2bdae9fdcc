"""How a command ends early: with one line, not a traceback, or quietly on a signal."""

import sys
from typing import NoReturn

signals_received: list[int] = []


class CommandError(Exception):
    """The command could not do its work. The message names the cause and, where it can, the cure."""

    exit_code = 1


class UsageError(CommandError):
    """The command line or a setting is wrong, so trying again unchanged cannot help."""

    exit_code = 2


def exit_on_signal(number: int, _frame: object) -> NoReturn:
    """Exits by an exception, so that `finally` blocks stop what the command has started."""
    signals_received.append(number)
    sys.exit(128 + number)


def exit_if_signalled() -> None:
    """Repeats a signal's exit, which a finaliser swallows and native code turns into an error of its own."""
    if signals_received:
        sys.exit(128 + signals_received[0])
