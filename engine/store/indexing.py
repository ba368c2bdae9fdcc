"""Entering what an earlier release stored in the index of mentions, in histories, archives and the owners' lists, once.

The keys are first listed in a set, as a SCAN's cursor means nothing after a restart of Redis or a restore. Each small
commit then takes a few out of that set, so the work goes on from wherever it was stopped.
"""

import logging
from typing import cast

from redis import Redis

from engine.document import Document
from engine.people import Chat, User
from engine.store import keys
from engine.store.contents import holds_data, scan
from engine.store.effects import BATCH, Work
from engine.store.history import enter_in_histories
from engine.store.mentions import MENTIONING, mentioned_in
from engine.store.past_events import list_past_event
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.store.usage import note_seen
from engine.tables.model import PastTable
from engine.tournaments.event import PastEvent

log = logging.getLogger(__name__)

INDEXING = Work(BATCH, "index", "")
KEYS_AT_ONCE = 25
_COMMITS_IN_A_JOB = 20  # then other work has its turn
_MODELS: dict[str, type[Document]] = {**MENTIONING, PastEvent.kind: PastEvent, User.kind: User}
_PREFIXES = tuple(keys.document(kind, "").encode() for kind in _MODELS)


def is_indexed(tx: Transaction) -> bool:
    # In this order, as the set is filled before the mark is made.
    return bool(tx.redis.exists(keys.INDEXED)) and not tx.redis.exists(keys.UNINDEXED)


def plan_indexing(store: Store) -> None:
    def plan(tx: Transaction) -> None:
        if is_indexed(tx) or store.is_due(INDEXING) or tx.raw(keys.FORMAT) == keys.RESTORING.encode():
            return
        if holds_data(tx.redis):
            tx.set_due(INDEXING, tx.now)
        else:
            tx.command("SET", keys.INDEXED, 1)

    store.transact(plan)


def index_some(store: Store) -> None:
    if not store.redis.exists(keys.INDEXED):
        _list_documents(store.redis)
    for _ in range(_COMMITS_IN_A_JOB):
        if not store.transact(_index_a_few):
            return
    store.extend_claim(INDEXING, store.clock.now())


def _list_documents(redis: Redis) -> None:
    """Whatever is written meanwhile indexes itself. The watch fails if Redis restarts, or a restore begins."""
    with redis.pipeline() as watching:
        watching.watch(keys.FORMAT)  # type: ignore[no-untyped-call]
        for page in scan(watching):
            if found := [key for key in page if key.startswith(_PREFIXES)]:
                watching.sadd(keys.UNINDEXED, *found)
        watching.multi()
        watching.set(keys.INDEXED, 1)
        watching.execute()


def _index_a_few(tx: Transaction) -> bool:
    """Says whether there were any."""
    chosen = [key.decode() for key in cast(list[bytes], tx.redis.srandmember(keys.UNINDEXED, KEYS_AT_ONCE))]
    if not chosen:
        tx.clear_due(INDEXING)
        return False
    tx.fetch(*chosen)
    for key in chosen:
        try:
            kind, _, document_id = key.removeprefix(keys.PREFIX).partition(":")
            document = tx.get(_MODELS[kind], document_id)
        except (ValueError, LookupError):
            log.warning("A document cannot be read, and is left out of the index", extra={"key": key})
            continue
        for user_id in mentioned_in(document):
            tx.index(user_id, key, mentioned=True)
        if isinstance(document, User | Chat):
            note_seen(tx, document, at=0)
        if isinstance(document, PastTable) and not document.listed:
            enter_in_histories(tx, document)
            tx.put(document)
        elif isinstance(document, PastEvent):
            list_past_event(tx, document)
    tx.command("SREM", keys.UNINDEXED, *chosen)
    return True
