"""Whoever was forgotten after a backup was taken stays forgotten when it is restored."""

from collections.abc import Iterator

from engine.accounts.forgetting import forget, mark_of
from engine.accounts.history import History
from engine.people.model import User
from engine.store import keys
from engine.store.backup import Backup
from engine.store.batches import for_each
from engine.store.effects import Forgetting
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.tables.model import PastTable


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
