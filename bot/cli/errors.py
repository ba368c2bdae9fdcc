"""How a command ends early: with one line, not a traceback, or quietly on a signal."""

import re
import sys
from typing import NoReturn

_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

signals_received: list[int] = []


class CommandError(Exception):
    """The command could not do its work. The message names the cause and, where it can, the cure."""

    exit_code = 1


class UsageError(CommandError):
    """The command line or a setting is wrong, so trying again unchanged cannot help."""

    exit_code = 2


def exit_on_signal(number: int, _frame: object) -> NoReturn:
    """Leave by an exception, so that `finally` blocks stop what the command has started."""
    signals_received.append(number)
    sys.exit(128 + number)


def printable(text: str) -> str:
    """Foreign text made safe for a terminal: control and direction characters are spelled out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)
