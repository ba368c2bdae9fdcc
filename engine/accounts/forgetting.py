"""Forgetting a person: at once in all that can still be shown, then by a job in the past, and again after a restore."""

from collections.abc import Iterator

from engine.accounts.history import History
from engine.document import Document
from engine.features import features
from engine.people.departures import depart, erase_each, mark_of
from engine.people.model import Chat, Departure, User
from engine.store import BATCH, Forgetting, Notice, Posted, Store, Transaction, Work, for_each, keys
from engine.store.backup import Backup
from engine.tables import PastTable


def forget_work(user_id: int) -> Work:
    return Work(BATCH, "forget", str(user_id))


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


def keep_forgetting(store: Store, restored: Backup, replaced: Backup) -> int:
    theirs, ours = replaced.scores(keys.FORGOTTEN), restored.scores(keys.FORGOTTEN)
    last_seen = restored.scores(keys.PEOPLE)

    def forget_again(tx: Transaction, user_id: str) -> bool:
        mark = mark_of(int(user_id))
        asked_since = theirs.get(mark, 0) > max(ours.get(mark, 0), last_seen.get(user_id, 0) - 1)
        if asked := asked_since or any(_traces_of_forgetting(tx, int(user_id), replaced)):
            forget(tx, int(user_id), farewell=None)
        return asked

    count = for_each(store, forget_again, restored.ids_of(User))
    for mark, asked_at in theirs.items():
        store.redis.zadd(keys.FORGOTTEN, {mark: max(asked_at, ours.get(mark, 0))})
    return count


def _traces_of_forgetting(tx: Transaction, user_id: int, replaced: Backup) -> Iterator[bool]:
    """Looks for signs that a person was forgotten before marks were kept. Mere absence may be a wiped store."""
    if replaced.document(User, user_id) is None and (history := tx.get(History, user_id)):
        yield replaced.document(Forgetting, user_id) is not None
        for _, table_id in history.games:
            yield (game := replaced.document(PastTable, table_id)) is not None and game.seat_number(user_id) is None
