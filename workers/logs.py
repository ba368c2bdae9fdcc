"""Logs on standard error: JSON lines, or plain ones on a terminal. Secrets are struck out of them."""

import json
import logging
import re
import sys
import threading
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from types import TracebackType
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from engine.plain_text import printable, without_piles

HIDDEN = "[hidden]"

_TOKEN = re.compile(r"\d+:[\w-]+")
# A weak password: short, or made of words and numbers. Hiding it in every sentence would tell the reader what it is.
_ORDINARY = re.compile(r".{,9}|(?=.{,23}$)([^\W\d_]*\d*([-_.:/ ]|$))+")
_LABEL = r"(?i:password|passwd|secret|secret[_-]token)"
# Secrets that nobody has declared, known by their shape. The first group is the text that stays.
_SHAPES = (
    r"()\d{5,16}(?::|%3[Aa])[\w-]{30,}",
    r"(://)[^/\s@:]*:[^/\s]*(?=@)",
    r"((?i:authorization)\W{1,6}(?i:basic|bearer) )[\w+/=.-]+",
    rf"({_LABEL}=)[^\s&'\"]+",
)
# The places in which a weak password is hidden, each as the patterns before it and after it.
_PLACES = (
    (r":", r"@"),
    (r"['\"]", r"['\"]"),
    (rf"{_LABEL}[\s'\":=]{{1,6}}", r"(?!\w)"),
    (r"^(?=.{10})", r"$"),  # a whole field, if it is too long to be a game's name or the like
    (r"\bAUTH (?:\S+ )?", r"(?!\w)"),
)
_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_CHATTY = ("rq", "rq.worker", "aiogram", "aiohttp.access", "asyncio", "matplotlib", "numba", "PIL", "redis")


class Redactor:
    """Hides a token or a strong password anywhere, and a weak one where it stands as a password."""

    def __init__(self, secrets: Iterable[str]) -> None:
        patterns = []
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            spellings = {secret, quote(secret, safe=""), repr(secret)[1:-1], repr(secret.encode())[2:-1]}
            spelled = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
            places = _PLACES if _ORDINARY.fullmatch(secret) and not _TOKEN.fullmatch(secret) else [("", "")]
            # A word in the middle of a sentence is prose, as in "password authentication failed".
            prose = rf"(?!{_LABEL} (?:{spelled}) \w)" if secret.isalpha() and places is _PLACES else ""
            patterns += [f"{prose}({before})(?:{spelled})(?={after})" for before, after in places]
        self._patterns = [re.compile(pattern) for pattern in (*patterns, *_SHAPES)]

    def __call__(self, text: str) -> str:
        for pattern in self._patterns:
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


def names_a_secret(field: str) -> bool:
    return re.search(rf"({_LABEL}|(?i:authorization))$", field) is not None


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
