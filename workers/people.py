"""The job that forgets a person."""

from engine.store import forgetting
from engine.store.redis_store import Store


def forget(store: Store, user_id: str) -> None:
    forgetting.remove_mentions(store, int(user_id))
