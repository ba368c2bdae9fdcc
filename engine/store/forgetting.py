"""Forgetting a person: their own documents at once, and then every mention of them.

Mentions are searched for, not indexed. A search is slow but rare, and an index would cost every game.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import ClassVar, cast

from engine.document import Document
from engine.people import Chat, User
from engine.stats import Roster, Stats
from engine.store import keys
from engine.store.effects import BATCH, Notice, Posted, Work
from engine.store.redis_store import Store
from engine.store.tables import find_table, leave_table, save_table, screen_of
from engine.store.tournaments import forget_entrant
from engine.store.transaction import Transaction
from engine.tables.model import PastTable, Table

_KEYS_AT_ONCE = 200
_SEARCHED = (PastTable.kind, Chat.kind, Roster.kind, Notice.kind, Posted.kind)


class Forgetting(Document):
    """A person whose mentions are still being removed. It goes with the last of them."""

    kind: ClassVar[str] = "forgetting"

    id: int
    asked_at: float
    farewell: Notice  # sent once all is gone

    def covers(self, table: Table) -> bool:
        """They may have come back since, and a game begun after they asked is theirs to keep."""
        return table.started_at is None or table.started_at <= self.asked_at


def forget_work(user_id: int) -> Work:
    return Work(BATCH, "forget", str(user_id))


def forget(tx: Transaction, user_id: int, farewell: Notice) -> None:
    forget_entrant(tx, user_id)
    user = tx.get(User, user_id)
    for table in tx.get_all(Table, user.tables if user else []):
        table.own_seat(user_id)[1].panel = False
        if panel := tx.get(Posted, screen_of(table, user_id).name):
            tx.mark_stale(panel.deletion)
            tx.delete(Posted, panel.id)
        leave_table(tx, table, user_id)
    for model in (User, Chat, Stats):
        tx.delete(model, user_id)
    tx.put(Forgetting(id=user_id, asked_at=tx.now, farewell=farewell))
    tx.set_due(forget_work(user_id), tx.now)


def remove_mentions(store: Store, user_id: int) -> None:
    """One small commit for each mention, so that no game waits. Safe to run again from the start."""
    request = store.begin().get(Forgetting, user_id)
    if request is not None:
        # Open tables go first: one that ends meanwhile is then found among the past ones.
        open_ids = cast(set[bytes], store.redis.smembers(keys.TABLES))
        open_tables = (keys.document(Table.kind, each.decode()) for each in open_ids)
        for candidates in (open_tables, _searched_keys(store)):
            for key in _mentioning(store, candidates, user_id):
                kind, _, document_id = key.removeprefix(keys.PREFIX).partition(":")
                store.transact(partial(_remove_mention, request=request, kind=kind, document_id=document_id))

    def finish(tx: Transaction) -> None:
        if tx.get(Forgetting, user_id) != request:
            return  # asked again meanwhile, so the work stays due
        tx.clear_due(forget_work(user_id))
        if request is not None:
            tx.delete(Forgetting, user_id)
            tx.notify(request.farewell)

    store.transact(finish)


def _searched_keys(store: Store) -> Iterator[str]:
    prefixes = tuple(keys.document(kind, "") for kind in _SEARCHED)
    found = (key.decode() for key in store.redis.scan_iter(f"{keys.PREFIX}*", count=_KEYS_AT_ONCE))
    return (key for key in found if key.startswith(prefixes))


def _mentioning(store: Store, candidates: Iterator[str], user_id: int) -> Iterator[str]:
    digits = b"%d" % user_id
    whole_number = re.compile(rb"(?<![\d.-])%b(?![\d.])" % digits)
    while batch := list(islice(candidates, _KEYS_AT_ONCE)):
        for key, raw in zip(batch, cast(list[bytes | None], store.redis.mget(batch)), strict=True):
            if raw and digits in raw and whole_number.search(raw):
                yield key


def _remove_mention(tx: Transaction, request: Forgetting, kind: str, document_id: str) -> None:
    user_id = request.id
    if kind in (Table.kind, PastTable.kind):
        _remove_from_table(tx, request, document_id)
    elif kind == Chat.kind and (chat := tx.get(Chat, document_id)) and user_id in chat.watchers:
        chat.watchers.remove(user_id)
        tx.put(chat)
    elif kind == Roster.kind and (roster := tx.get(Roster, document_id)):
        roster.remove(user_id)
        tx.put(roster)
    elif kind == Notice.kind and not _is_back(tx, user_id):
        tx.delete(Notice, document_id)
    elif kind == Posted.kind and document_id.startswith(f"{user_id}|") and not _is_back(tx, user_id):
        tx.delete(Posted, document_id)


def _is_back(tx: Transaction, user_id: int) -> bool:
    return tx.get(User, user_id) is not None


def _remove_from_table(tx: Transaction, request: Forgetting, table_id: str) -> None:
    table = find_table(tx, table_id)
    if table is None or not request.covers(table):
        return
    user_id = request.id
    if table.chat_id == user_id:
        # A game in their DM is nobody else's.
        if isinstance(table, PastTable):
            tx.delete(PastTable, table.id)
        return
    # They left every lobby when they asked, so a seat in one is new.
    for seat in table.last_seats + ([] if table.in_lobby else table.seats):
        if seat.user_id == user_id:
            seat.name, seat.user_id, seat.panel = "", None, False
    if table.opener_id == user_id and not table.in_lobby:
        table.opener_id = None
    if isinstance(table, PastTable):
        tx.put(table)
        # A rematch may have copied the name since the open tables were searched.
        if table.rematch_id is not None and tx.get(Table, table.rematch_id):
            _remove_from_table(tx, request, table.rematch_id)
    else:
        table.touch_all(urgent=False)
        save_table(tx, table)
