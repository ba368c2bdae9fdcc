"""Reading `.env`. python-dotenv's own reader would expand `$`, refuse UTF-16 and pass over a broken line."""

import io
import json
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream

from bot.cli.errors import UsageError

_QUOTES = ('""', "''", "“”", "‘’", "«»")
_BLANKS = " \t\r\n\u00a0\u200b\u200e\u200f\ufeff"


def tidy(value: str) -> str:
    """Strips the blanks and quotes that come along with pasted text."""
    value = value.strip(_BLANKS)
    return value[1:-1].strip(_BLANKS) if len(value) > 1 and value[0] + value[-1] in _QUOTES else value


def refuse_swallowed(name: str, value: str, settings: Collection[str]) -> None:
    """Refuses a value that has another setting inside it, as after a lost line break or an open quote."""
    for setting in settings:
        if re.search(rf"{setting}\s*=", value):
            raise UsageError(f"{setting} is inside the value of {name}. Put it on a line of its own, outside quotes.")


def read_env_file(path: Path, settings: Collection[str] = ()) -> dict[str, str]:
    """Returns the file's values that are not empty. Refuses a file that would hide or override one of `settings`."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        # A broken link, or the empty folder that Docker mounts for a missing file, was meant to hold settings.
        if not os.path.lexists(path) or os.path.exists(path / "bin"):  # the latter is a virtual environment
            return {}
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None
    # A comment in an old code page does no harm. A value in one is refused when it is used.
    text = raw.decode(json.detect_encoding(raw), errors="replace").replace("\ufeff", "").rstrip("\x1a")
    values: dict[str, str] = {}
    for entry in parse_stream(io.StringIO(text, newline=None)):
        if entry.error or (entry.key and entry.value is None):
            source = entry.original.string
            line = entry.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise UsageError(f"line {line} of {path} is not NAME=value. Mend it, or put # before it.")
        if entry.key and (value := tidy(entry.value or "")):
            name = entry.key.upper()
            refuse_swallowed(name, value, settings)
            if name in settings and values.get(name, value) != value:
                raise UsageError(f"{name} is set twice in {path}, to different values. Keep one line.")
            values[name] = value
    return values
