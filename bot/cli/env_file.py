"""Reading `.env`. The reader of pydantic-settings would expand `$`, refuse UTF-16 and pass over a broken line."""

import io
import json
from pathlib import Path

from dotenv.parser import parse_stream

from bot.cli.errors import UsageError

_QUOTES = ('""', "''", "“”", "‘’", "«»")
_BLANKS = " \t\r\n\u00a0\u200b\u200e\u200f\ufeff"


def tidy(value: str) -> str:
    """Without the blanks and quotes that come along with pasted text."""
    value = value.strip(_BLANKS)
    return value[1:-1].strip(_BLANKS) if len(value) > 1 and value[0] + value[-1] in _QUOTES else value


def read_env_file(path: Path) -> dict[str, str]:
    """The values that are not empty."""
    try:
        raw = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # a folder named .env is somebody's virtual environment
        return {}
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None
    # A comment in an old code page does no harm. A value in one is refused when it is used.
    text = raw.decode(json.detect_encoding(raw), errors="replace").replace("\ufeff", "").rstrip("\x1a")
    values = {}
    for entry in parse_stream(io.StringIO(text, newline=None)):
        if entry.error or (entry.key and entry.value is None):
            source = entry.original.string
            line = entry.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise UsageError(f"line {line} of {path} is not NAME=value. Mend it, or put # before it.")
        if entry.key and (value := tidy(entry.value or "")):
            values[entry.key.upper()] = value
    return values
