"""Going through all the keys of a store, or all its documents of one kind."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import cast

from redis import Redis

from engine.document import Document
from engine.store import keys
from engine.store.effects import Work
from engine.store.priority import in_background
from engine.store.redis_store import CONFLICT, Attempt, Store
from engine.store.transaction import Transaction

_KEYS_AT_ONCE = 1000
_LEFT_BY_A_START = tuple(key.encode() for key in (keys.FORMAT, keys.ABOUT, keys.BOT, keys.EXPIRING))
log = logging.getLogger(__name__)

_AT_ONCE = 50


def scan(redis: Redis, prefix: str = keys.PREFIX) -> Iterator[list[bytes]]:
    cursor = 0
    while True:
        cursor, page = cast(tuple[int, list[bytes]], redis.scan(cursor, f"{prefix}*", _KEYS_AT_ONCE))
        yield page
        if not cursor:
            return


def holds_data(redis: Redis) -> bool:
    """Whether it has anything that somebody would miss."""
    return any(is_data(key) for page in scan(redis) for key in page)


def is_data(key: bytes) -> bool:
    return keys.is_durable(key) and key not in _LEFT_BY_A_START and not key.startswith(keys.RECEIPT_PREFIX.encode())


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


def job_for_all(
    model: type[Document], change: Callable[[Transaction, str], None], work: Work
) -> Callable[[Store, str], None]:
    """Makes the job of `work`, which commits `change` for every stored id of a model, in the background."""

    def job(store: Store, _: str) -> None:
        with in_background():
            for_each(store, change, stored_ids(store, model))
        store.transact(lambda tx: tx.clear_due(work))

    return job


def _bound(change: Callable[[Transaction, str], object], document_id: str) -> Callable[[Transaction], object]:
    return lambda tx: change(tx, document_id)
