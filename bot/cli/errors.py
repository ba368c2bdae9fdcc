"""Failures that reach the user as one line, not as a traceback."""

USAGE = 2
FAILED = 1


class CommandError(Exception):
    """The command could not do its work. The message names the cause and, where it can, the cure."""

    exit_code = FAILED


class UsageError(CommandError):
    """The command line or a setting is wrong, so trying again unchanged cannot help."""

    exit_code = USAGE


def printable(text: str) -> str:
    """Foreign text made safe for a terminal: control and direction characters are spelled out."""
    # The zero-width joiner is harmless, and holds emoji together.
    return "".join(char if char.isprintable() or char == "\u200d" else ascii(char)[1:-1] for char in text)
