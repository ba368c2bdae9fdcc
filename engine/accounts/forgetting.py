"""Forgetting a person: at once in all that can still be shown, and then, by a job, in the records of the past."""

import hashlib

from engine.document import Document
from engine.features import features
from engine.people.departures import depart, erase_each
from engine.people.model import Chat, Departure, User
from engine.store import keys
from engine.store.effects import BATCH, Forgetting, Notice, Posted, Work
from engine.store.redis_store import Store
from engine.store.transaction import Transaction


def forget_work(user_id: int) -> Work:
    return Work(BATCH, "forget", str(user_id))


def mark_of(user_id: int) -> str:
    """A digest of a forgotten person's id. It is all that stays, so that a restore does not bring them back."""
    return hashlib.sha256(f"forgotten:{user_id}".encode()).hexdigest()[:16]


def forget(tx: Transaction, user_id: int, farewell: Notice | None) -> None:
    depart(tx, Departure(user_id, "forgotten"))
    for notice in tx.mentioning(Notice, user_id):
        tx.delete(Notice, notice.id)
    for model in (User, Chat):
        tx.delete(model, user_id)
    tx.command("ZREM", keys.PEOPLE, user_id)
    tx.command("ZADD", keys.FORGOTTEN, tx.now, mark_of(user_id))
    tx.put(Forgetting(id=user_id, asked_at=tx.now, farewell=farewell))
    tx.set_due(forget_work(user_id), tx.now)


def remove_mentions(store: Store, ref: str) -> None:
    """The job that erases the rest, and then says farewell. It is safe to run again from the start."""
    user_id = int(ref)

    def delete_unless_back(tx: Transaction, document: Document) -> None:
        if tx.get(User, user_id) is None:
            tx.delete(type(document), document.id)

    def finish(tx: Transaction) -> None:
        if tx.get(Forgetting, user_id) != request:
            return  # asked again meanwhile, so the work stays due
        tx.clear_due(forget_work(user_id))
        if request is not None:
            tx.delete(Forgetting, user_id)
            if request.farewell:
                tx.notify(request.farewell)

    if request := store.begin().get(Forgetting, user_id):
        for feature in features():
            feature.erase_traces(store, request)
        for model in (Notice, Posted):
            erase_each(store, model, user_id, delete_unless_back)
    store.transact(finish)
