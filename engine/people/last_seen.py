"""Who has used the bot, and when they last did."""

from typing import cast

from engine.people.model import Chat, User, is_inline_chat
from engine.store import Transaction, keys


def note_seen(tx: Transaction, seen: User | Chat | None, at: float) -> None:
    """Records a visit. It is to the minute, so that most moves change nothing and cost the disk nothing."""
    if isinstance(seen, User):
        tx.command("ZADD", keys.PEOPLE, "GT", at // 60 * 60, seen.id)
    elif seen and seen.id < 0 and seen.same_as is None and not is_inline_chat(seen.id):
        tx.command("ZADD", keys.GROUPS, "GT", at // 60 * 60, seen.id)


def latest(tx: Transaction, key: str, skip: int, most: int) -> list[int]:
    """The ids in `keys.PEOPLE`, `keys.GROUPS` or `keys.BANS`, the newest first. The commit does not depend on it."""
    return [int(each) for each in cast(list[bytes], tx.redis.zrevrange(key, skip, skip + most - 1))]


def all_groups(tx: Transaction) -> list[int]:
    """The ids of all groups. The commit does not depend on them."""
    return [int(each) for each in cast(list[bytes], tx.redis.zrange(keys.GROUPS, 0, -1))]


def last_seen(tx: Transaction, chat_id: int) -> float | None:
    """When a person or a group last used the bot, if that is known."""
    return tx.redis.zscore(keys.PEOPLE if chat_id > 0 else keys.GROUPS, chat_id) or None
