"""Changing many documents, each in a commit of its own."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from engine.document import Document
from engine.store import keys
from engine.store.contents import scan
from engine.store.redis_store import CONFLICT, Attempt, Store
from engine.store.transaction import Transaction

log = logging.getLogger(__name__)

_AT_ONCE = 50


def stored_ids(store: Store, model: type[Document]) -> Iterator[str]:
    prefix = keys.document(model.kind, "")
    found = {key.decode(errors="replace") for page in scan(store.redis, prefix) for key in page}
    return (key.removeprefix(prefix) for key in sorted(found))


def for_each(store: Store, change: Callable[[Transaction, str], bool | None], ids: Iterable[str]) -> int:
    """Commits `change` for each id, and returns how often it returned True. Logs and skips a damaged document."""
    waiting, count = iter(ids), 0
    batch: list[str] = []
    while batch := batch + list(islice(waiting, _AT_ONCE - len(batch))):
        outcomes = store.attempt([Attempt(_bound(change, each), ()) for each in batch])
        for error in (each for each in outcomes if isinstance(each, Exception)):
            log.warning("A document cannot be read, and is left as it is", extra={"error": type(error).__name__})
        count += outcomes.count(True)
        batch = [each for each, outcome in zip(batch, outcomes, strict=True) if outcome is CONFLICT]
    return count


def _bound(change: Callable[[Transaction, str], object], document_id: str) -> Callable[[Transaction], object]:
    return lambda tx: change(tx, document_id)
