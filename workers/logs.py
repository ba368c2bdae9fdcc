"""Logs on standard error: JSON lines, or plain ones on a terminal. Secrets are struck out of both."""

import json
import logging
import sys
import threading
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from types import TracebackType
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from engine.plain_text import printable, without_piles
from workers.redaction import HIDDEN, Redactor, names_a_secret

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_CHATTY = ("rq", "rq.worker", "aiogram", "aiohttp.access", "asyncio", "matplotlib", "numba", "PIL", "redis")


class Formatter(logging.Formatter):
    def __init__(self, role: str, secrets: Iterable[str], as_json: bool) -> None:
        super().__init__()
        self._role = role
        self._redact = Redactor(secrets)
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        try:
            return self._format(record)
        except Exception:
            where = f"Unprintable log record from {record.filename}:{record.lineno}"
            return self._format(logging.LogRecord(record.name, record.levelno, "", 0, where, None, None))

    def _format(self, record: logging.LogRecord) -> str:
        message = self._redact(record.getMessage())
        extra = self._clean({name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS})
        trace = self._redact(self.formatException(record.exc_info)) if record.exc_info else ""
        moment = datetime.fromtimestamp(record.created, UTC)
        if not self._as_json:
            fields = "".join(f" {name}={value}" for name, value in extra.items())
            line = f"{moment.astimezone():%H:%M:%S} {record.levelname.lower()} {self._role}: {message}{fields}"
            # Further lines are indented, so that no quoted text can pass for an entry.
            return "\n  ".join(without_piles(printable(each)) for each in f"{line}\n{trace}".rstrip().split("\n"))
        entry = {
            "time": moment.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "role": self._role,
            "pid": record.process,
            "logger": record.name,
            "message": message,
        }
        # An extra field cannot pass for a fixed one.
        entry |= {f"{name}_" if name in entry else name: value for name, value in extra.items()}
        return json.dumps(entry | ({"traceback": trace} if trace else {}))

    def _clean(self, value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, Mapping):
            return {
                self._redact(str(key)): HIDDEN if names_a_secret(str(key)) else self._clean(item)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [self._clean(item) for item in value]
        return self._redact(str(value))


def redis_passwords(url: str) -> list[str]:
    parts = urlsplit(url)
    return [parts.password or "", unquote(parts.password or ""), *parse_qs(parts.query).get("password", [])]


def setup_logging(role: str, secrets: Iterable[str], level: str = "info") -> None:
    """Routes every log record, warning and uncaught exception of this process through the formatter."""
    logging.raiseExceptions = False  # a handler that fails would print the record's arguments with their secrets
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(role, secrets, as_json=not sys.stderr.isatty()))
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.root.level))
    sys.excepthook = _log_uncaught
    sys.unraisablehook = lambda event: _log_uncaught(event.exc_type, event.exc_value, event.exc_traceback)
    threading.excepthook = lambda event: _log_uncaught(event.exc_type, event.exc_value, event.exc_traceback)


def _log_uncaught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
    logging.getLogger(__name__).critical("Uncaught exception", exc_info=(kind, error or kind(), trace))
