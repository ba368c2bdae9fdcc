"""The jobs that keep people's stats, that index their mentions, and that forget them."""

from engine.store import forgetting, indexing, stats
from engine.store.effects import LIVE, Work
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.tables.model import PastTable


def settle(store: Store, table_id: str) -> None:
    """Only for work that format 1 left due: a game is entered by the commit that ends it."""

    def enter(tx: Transaction) -> None:
        tx.clear_due(Work(LIVE, "settle", table_id))
        if table := tx.get(PastTable, table_id):
            stats.settle(tx, table)
            tx.put(table)

    store.transact(enter)


def forget(store: Store, user_id: str) -> None:
    forgetting.remove_mentions(store, int(user_id))


def index(store: Store, _: str) -> None:
    indexing.index_some(store)
