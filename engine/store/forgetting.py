"""Forgetting a person: their own documents and all that is about to be shown at once, and then every other mention."""

import hashlib
from functools import partial

from engine.history import History
from engine.people import Chat, User
from engine.stats import Roster, Stats
from engine.store import keys
from engine.store.daily import forget_daily
from engine.store.effects import BATCH, Forgetting, Notice, Posted, ScreenId, Work
from engine.store.history import remove_rival
from engine.store.leagues import forget_in_leagues
from engine.store.mentions import mentioned_in
from engine.store.redis_store import Store
from engine.store.searches import forget_searches
from engine.store.tables import find_table, leave_table, save_table
from engine.store.tournaments import forget_entrant
from engine.store.transaction import Transaction
from engine.store.usage import forget_seen
from engine.tables.model import PastTable, Table

_URGENT = tuple(keys.document(model.kind, "") for model in (Table, Notice))


def forget_work(user_id: int) -> Work:
    return Work(BATCH, "forget", str(user_id))


def mark_of(user_id: int) -> str:
    """All that stays of someone who is forgotten, so that a restore does not bring them back."""
    return hashlib.sha256(f"forgotten:{user_id}".encode()).hexdigest()[:16]


def forget(tx: Transaction, user_id: int, farewell: Notice | None) -> None:
    user = tx.get(User, user_id)
    for table in tx.get_all(Table, user.tables if user else []):
        table.audience.remove_panel(user_id)
        tx.take_down(ScreenId(user_id, "panel", table.id))
        leave_table(tx, table, user_id)
    forget_in_leagues(tx, user_id)
    forget_entrant(tx, user_id)
    forget_daily(tx, user_id)
    forget_searches(tx, user_id)
    forget_seen(tx, user_id)
    for model in (User, Chat, Stats, History):
        tx.delete(model, user_id)
    request = Forgetting(id=user_id, asked_at=tx.now, farewell=farewell)
    tx.put(request)
    tx.command("ZADD", keys.FORGOTTEN, tx.now, mark_of(user_id))
    tx.set_due(forget_work(user_id), tx.now)
    # These cannot wait for the job: a result is shown once and never edited again.
    for key in tx.mentions_of(user_id):
        if key.startswith(_URGENT):
            _remove_mention(tx, request, key)


def remove_forgotten(tx: Transaction, table: Table) -> None:
    """For an ended table that is about to be shown or copied, as the job may not have reached it yet."""
    if isinstance(table, PastTable):
        for request in tx.get_all(Forgetting, mentioned_in(table)):
            _remove_from_table(tx, request, table.id)


def table_to_show(tx: Transaction, table_id: str) -> Table | None:
    """Without anyone who is being forgotten, and None if it was theirs alone."""
    if table := find_table(tx, table_id):
        remove_forgotten(tx, table)
    return find_table(tx, table_id)


def remove_mentions(store: Store, user_id: int) -> None:
    """One small commit for each mention, so that no game waits. Safe to run again from the start."""
    request = store.begin().get(Forgetting, user_id)
    if request is not None:
        # Open tables go first: one that ends meanwhile is then found among the past ones.
        for wanted in (_URGENT, keys.PREFIX):
            for key in store.begin().mentions_of(user_id):
                if key.startswith(wanted):
                    store.transact(partial(_remove_mention, request=request, key=key))

    def finish(tx: Transaction) -> None:
        if tx.get(Forgetting, user_id) != request:
            return  # asked again meanwhile, so the work stays due
        tx.clear_due(forget_work(user_id))
        if request is not None:
            tx.delete(Forgetting, user_id)
            if request.farewell:
                tx.notify(request.farewell)

    store.transact(finish)


def _remove_mention(tx: Transaction, request: Forgetting, key: str) -> None:
    user_id, document = request.id, tx.mentioning(key)
    if user_id not in mentioned_in(document):
        tx.index(user_id, key, mentioned=False)
    elif isinstance(document, Table):
        _remove_from_table(tx, request, document.id)
    elif isinstance(document, Chat):
        document.drop_person(user_id)
        tx.put(document)
    elif isinstance(document, Roster):
        document.remove(user_id)
        tx.put(document)
    elif isinstance(document, History):
        remove_rival(document, request)
        tx.put(document)
    elif isinstance(document, Notice | Posted) and not _is_back(tx, user_id):
        tx.delete(type(document), document.id)


def _is_back(tx: Transaction, user_id: int) -> bool:
    return tx.get(User, user_id) is not None


def _remove_from_table(tx: Transaction, request: Forgetting, table_id: str) -> None:
    table = find_table(tx, table_id)
    user_id = request.id
    # A later game of a series may have carried their name over with their wins.
    if table is None or not (request.covers(table) or any(seat.user_id == user_id for seat in table.last_seats)):
        return
    if table.chat_id == user_id:
        # A game in their DM is nobody else's.
        if isinstance(table, PastTable):
            tx.delete(PastTable, table.id)
        return
    # They left every lobby when they asked, so a seat in one is new.
    for seat in table.last_seats + (table.seats if request.covers(table) and not table.in_lobby else []):
        if seat.user_id == user_id:
            seat.name, seat.user_id, seat.rating = "", None, None
    if table.seat_number(user_id) is None:
        table.audience.remove_panel(user_id)
    table.barred = [each for each in table.barred if each != user_id]
    if table.opener_id == user_id and table.seat_number(user_id) is None:
        table.opener_id = None
    if isinstance(table, PastTable):
        tx.put(table)
        # A rematch may have copied the name since the open tables were searched.
        if table.rematch_id is not None and tx.get(Table, table.rematch_id):
            _remove_from_table(tx, request, table.rematch_id)
    else:
        save_table(tx, table)
