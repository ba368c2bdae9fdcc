"""Updates out of JSON text, so that one which cannot be read costs no other."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from aiogram.exceptions import ClientDecodeError

from bot import metrics

log = logging.getLogger(__name__)

# No text can hold this, as its quotes would be escaped.
_UPDATE = re.compile(r'\{\s*"update_id"\s*:\s*(\d{1,18})')


@contextmanager
def skipping_unreadable() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        metrics.UNREADABLE_UPDATES.inc()
        log.warning("Skipped an update that could not be decoded", extra={"error": type(error).__name__})


def salvaged(error: Exception) -> list[Any]:
    """The updates in a poll's reply that could not be read as a whole. Of an unreadable one only the id is left."""
    if isinstance(error, ClientDecodeError) and isinstance(error.data, str):
        return _one_by_one(error.data, error.original)
    if isinstance(cause := error.__context__, UnicodeDecodeError):
        return _one_by_one(cause.object.decode(errors="replace"), cause)
    return []


def _one_by_one(reply: str, error: Exception) -> list[Any]:
    if _is_cut_short(reply, error):
        return []
    updates = []
    for found in _UPDATE.finditer(reply):
        updates.append({"update_id": int(found[1])})
        with skipping_unreadable():
            updates[-1] = json.JSONDecoder().raw_decode(reply, found.start())[0]
    return updates


def _is_cut_short(reply: str, error: Exception) -> bool:
    """Whether the network has cut a reply short, so that the next poll will bring its updates whole."""
    ran_out = isinstance(error, json.JSONDecodeError) and (error.pos == len(reply) or "Unterminated" in error.msg)
    return ran_out or not reply.rstrip().endswith("]}")
