"""The jobs that keep people's stats, and that forget people."""

from engine.store import forgetting, stats
from engine.store.redis_store import Store


def settle(store: Store, table_id: str) -> None:
    store.transact(lambda tx: stats.settle(tx, table_id))


def forget(store: Store, user_id: str) -> None:
    forgetting.remove_mentions(store, int(user_id))
